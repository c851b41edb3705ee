import { flushSync } from 'react-dom';
import type { Input, KeyInput } from '../ui/host/input.js';
import type { KeyRouter } from '../ui/host/key-router.js';
import { isForeign } from '../ui/host/keyboard-layouts.js';

const NAMED_KEYS: Readonly<Record<string, string>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Enter: 'enter',
  Escape: 'escape',
  Backspace: 'backspace',
  Delete: 'delete',
  Home: 'home',
  End: 'end',
  PageUp: 'page-up',
  PageDown: 'page-down',
};

/** Null for the browser's own: Tab, the function keys, and whatever comes with a modifier. */
function keyOf(event: KeyboardEvent): KeyInput | null {
  const { key, code, ctrlKey, metaKey, altKey, isComposing } = event;
  if (ctrlKey || metaKey || altKey || isComposing) return null;
  if (NAMED_KEYS[key]) return { kind: 'key', name: NAMED_KEYS[key] };
  if (!/^.$/u.test(key)) return null;
  if (key === ' ') return { kind: 'key', name: 'space', text: key };
  // A command goes by the key's place where it types another alphabet, or a top row has no digits.
  const placed = (isForeign(key) ? /^Key(.)/ : /^Digit(.)/).exec(code)?.[1];
  const name = (key === '?' || key === '/' ? key : (placed ?? key)).toLowerCase();
  return { kind: 'key', name, text: key, ...(isForeign(key) && { foreign: true }) };
}

const FIELD = 'input:not([type=range])';

/** Whether the control with the focus has its own use for the key. */
function isTakenBy(control: HTMLElement, { name }: KeyInput): boolean {
  if (control.matches(FIELD))
    return !['enter', 'escape', ...(control.dataset.leaves?.split(' ') ?? [])].includes(name);
  return control.matches('button, a, summary') && (name === 'enter' || name === 'space');
}

const showKeys = (): void => document.documentElement.classList.add('has-keys');

/** Whether the player is known to have a keyboard. */
export const hasKeys = (): boolean => document.documentElement.classList.contains('has-keys');

/** Gives keys and pastes to the screens in their order, each once the one before has been drawn. */
export function listenToKeys(keyboard: KeyRouter): void {
  if (matchMedia('(pointer: fine)').matches) showKeys();
  const waiting: Input[] = [];
  const work = (): boolean => {
    const taken = flushSync(() => keyboard.press(waiting[0]!));
    if (taken instanceof Promise) void taken.then(work);
    else if (waiting.shift() && waiting.length > 0) work();
    return taken !== false;
  };
  const give = (event: Event, input: Input): void => {
    if (waiting.push(input) > 1 || work()) event.preventDefault();
  };
  addEventListener('keydown', (event) => {
    const [key, control] = [keyOf(event), event.target as HTMLElement];
    if (!control.matches(FIELD)) showKeys();
    if (!key || isTakenBy(control, key)) return;
    // Enter is now for what the arrows have chosen, and no longer for what Tab did.
    if (control.matches('button')) control.blur();
    give(event, key);
  });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (text && !(event.target as HTMLElement).matches(FIELD)) give(event, { kind: 'paste', text });
  });
}

const DOUBLE_TAP = { ms: 450, pixels: 24 };

/** The second half of a double tap is dropped, unless both are on one thing that `repeats`. */
export function dropDoubleTaps(): void {
  let last: { click: MouseEvent; repeater: Element | null } | undefined;
  const filter = (click: MouseEvent): void => {
    // A key or a screen reader clicks with no count, and a label clicks its field for itself.
    if (click.detail === 0 || click.target instanceof HTMLInputElement) return;
    const repeater = (click.target as Element).closest('[data-repeats]');
    const isDouble =
      last &&
      click.timeStamp - last.click.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(click.x - last.click.x, click.y - last.click.y) < DOUBLE_TAP.pixels;
    if (!isDouble || (repeater && repeater === last!.repeater))
      return void (last = { click, repeater });
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener('click', filter, { capture: true });
}

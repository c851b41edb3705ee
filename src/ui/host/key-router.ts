import type { RefObject } from 'react';
import { printable } from '../../text/printable.js';
import { ANY_KEY, ANY_TEXT, isActive, type Action } from '../actions.js';
import { HeldKeyGuard } from './held-key-guard.js';
import type { Input, PointerInput } from './input.js';

/** What the input is called in an action's `keys`, the closest name first. */
function namesOf(input: Input): string[] {
  if (input.kind === 'paste') return [ANY_TEXT, 'paste'];
  if (input.kind === 'pointer') return ['click', ANY_KEY];
  return [input.name, ANY_KEY, ...(input.text === undefined ? [] : [ANY_TEXT])];
}

/** Hands keys and clicks to the components of the screen on top, which sign up through hooks. */
export class KeyRouter {
  /** Those of a part of the screen, such as a field, come before the screen's own. */
  readonly partActions = new Set<RefObject<readonly Action[]>>();
  readonly screenActions = new Set<RefObject<readonly Action[]>>();
  /** The last key, if it was a letter of another alphabet that did nothing. */
  strayLetter: string | null = null;

  readonly guard = new HeldKeyGuard();

  /** Is offered each paste before any screen, and returns whether it took it. */
  onPaste: ((text: string) => boolean) | null = null;

  private awaited: Promise<unknown> | null = null;
  private readonly holds = new Set<Promise<void>>();

  /** Keys wait in their order until the function that this returns is called. */
  hold(): () => void {
    let resolve = (): void => {};
    const held = new Promise<void>((done) => (resolve = done));
    this.holds.add(held);
    return () => {
      this.holds.delete(held);
      resolve();
    };
  }

  /** For an action to call: its key came too soon, and is to be pressed again after this. */
  retryAfter(awaited: Promise<unknown>): void {
    this.awaited = awaited;
  }

  /**
   * Returns whether an action took it, or else what to wait for before it is given again. A click
   * that none takes goes to `onClick`.
   */
  press(input: Input, onClick?: (click: PointerInput) => void): boolean | Promise<unknown> {
    // A click was aimed at what is on show now, and must not land on what comes next.
    if (this.holds.size > 0) return input.kind !== 'pointer' && Promise.all(this.holds);
    this.awaited = this.strayLetter = null;
    if (input.kind === 'paste' && this.onPaste?.(printable(input.text))) return true;
    if (this.guard.swallows(input)) return false;
    if (this.runActions(input)) return this.awaited ?? true;
    if (input.kind === 'pointer') onClick?.(input);
    else if (input.kind === 'key' && input.foreign) this.strayLetter = input.text ?? null;
    return this.awaited ?? false;
  }

  /** For a tap, which has found its own target. Only the actions that watch every key hear of it. */
  tap(run: () => unknown): void {
    if (this.holds.size > 0) return;
    this.guard.lower();
    const watching = this.actions.filter(({ keys, passes }) => passes && keys.includes(ANY_KEY));
    for (const action of watching) action.run('click', '');
    run();
  }

  /** Those that apply just now. */
  get actions(): Action[] {
    const lists = [...this.partActions, ...this.screenActions];
    return lists.flatMap((list) => list.current).filter(isActive);
  }

  private runActions(input: Input): boolean {
    const names = namesOf(input);
    const text = 'text' in input ? printable(input.text ?? '') : '';
    const isForeign = input.kind === 'key' && input.foreign;
    for (const action of this.actions) {
      if (!names.some((name) => action.keys.includes(name))) continue;
      if (action.except?.includes(names[0]!)) continue;
      if (isForeign && action.latinOnly) return false;
      action.run(names[0]!, text);
      if (!action.passes) return true;
    }
    return false;
  }
}

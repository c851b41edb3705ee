import type { DOMElement } from 'ink';
import type { RefObject } from 'react';
import { printable } from '../../text/printable.js';
import { ANY_KEY, ANY_TEXT, isActive, type Action } from '../actions.js';
import { contains, placeOf } from './geometry.js';
import { HeldKeyGuard } from './held-key-guard.js';
import type { Input, PointerInput } from './input.js';

export interface ClickTarget {
  readonly box: RefObject<DOMElement | null>;
  /** The click is counted from the box's own corner. */
  readonly onClick: (click: PointerInput) => void;
}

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
  readonly clickTargets = new Set<RefObject<ClickTarget>>();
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

  /** Returns whether an action took it, or else what to wait for before it is given again. */
  press(input: Input): boolean | Promise<unknown> {
    // A click was aimed at what is on show now, and must not land on what comes next.
    if (this.holds.size > 0) return input.kind !== 'pointer' && Promise.all(this.holds);
    this.awaited = this.strayLetter = null;
    if (input.kind === 'paste' && this.onPaste?.(printable(input.text))) return true;
    if (this.guard.swallows(input)) return false;
    if (this.runActions(input)) return this.awaited ?? true;
    if (input.kind === 'pointer') this.click(input);
    else if (input.kind === 'key' && input.foreign) this.strayLetter = input.text ?? null;
    return this.awaited ?? false;
  }

  private runActions(input: Input): boolean {
    const names = namesOf(input);
    const text = 'text' in input ? printable(input.text ?? '') : '';
    const isForeign = input.kind === 'key' && input.foreign;
    const actions = [...this.partActions, ...this.screenActions].flatMap((list) => list.current);
    for (const action of actions) {
      if (!isActive(action) || !names.some((name) => action.keys.includes(name))) continue;
      if (action.except?.includes(names[0]!)) continue;
      if (isForeign && action.latinOnly) return false;
      action.run(names[0]!, text);
      if (!action.passes) return true;
    }
    return false;
  }

  /** What is mounted later is drawn on top. */
  private click(click: PointerInput): void {
    for (const { current: target } of [...this.clickTargets].reverse()) {
      const place = placeOf(target.box.current);
      if (!place || !contains(place, click)) continue;
      return target.onClick({ ...click, x: click.x - place.x, y: click.y - place.y });
    }
  }
}

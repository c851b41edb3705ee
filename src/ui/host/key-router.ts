import type { DOMElement } from 'ink';
import type { RefObject } from 'react';
import { printable } from '../../text/printable.js';
import { ANY_KEY, ANY_TEXT, isActive, TYPED_CELL, type Binding } from '../keys.js';
import { contains, placeOf } from './geometry.js';
import { HeldKeyGuard } from './held-key-guard.js';
import type { Input, PointerInput } from './input.js';
import { TypedCellGuard } from './typed-cell-guard.js';

export interface ClickTarget {
  readonly box: RefObject<DOMElement | null>;
  /** The click is counted from the box's own corner. */
  readonly onClick: (click: PointerInput) => void;
}

/** What the input is called in a binding's `keys`, the closest name first. */
function namesOf(input: Input): string[] {
  if (input.kind === 'paste') return [ANY_TEXT, 'paste'];
  if (input.kind === 'pointer') return ['click', ANY_KEY];
  return [input.name, ANY_KEY, ...(input.text === undefined ? [] : [ANY_TEXT])];
}

/** Hands keys and clicks to the components of the screen on top, which sign up through hooks. */
export class KeyRouter {
  readonly bindings = new Set<RefObject<readonly Binding[]>>();
  readonly clickTargets = new Set<RefObject<ClickTarget>>();
  /** The last key, if it was a letter of another alphabet that did nothing. */
  strayLetter: string | null = null;

  readonly guard = new HeldKeyGuard();
  readonly cells = new TypedCellGuard();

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

  /** For a binding to call: its key came too soon, and is to be pressed again after this. */
  retryAfter(awaited: Promise<unknown>): void {
    this.awaited = awaited;
  }

  /** Returns whether a binding took it, or else what to wait for before it is given again. */
  press(input: Input): boolean | Promise<unknown> {
    // A click was aimed at what is on show now, and must not land on what comes next.
    if (this.holds.size > 0) return input.kind !== 'pointer' && Promise.all(this.holds);
    this.awaited = this.strayLetter = null;
    if (input.kind === 'paste' && this.onPaste?.(printable(input.text))) return true;
    const cell = this.cells.cellEndingIn(input);
    // The input is for the screen that the command before it leads to.
    if (this.cells.release()) return Promise.resolve();
    if (this.guard.swallows(input)) return false;
    const lists = [...this.bindings];
    const isTaken = this.runBindings(input, cell);
    if (input.kind === 'key')
      this.cells.note(input, isTaken, () => lists.some((list) => this.bindings.has(list)));
    if (isTaken) return this.awaited ?? true;
    if (input.kind === 'pointer') this.click(input);
    else if (input.kind === 'key' && input.foreign) this.strayLetter = input.text ?? null;
    return this.awaited ?? false;
  }

  private runBindings(input: Input, cell: string | null): boolean {
    const [name = '', ...others] = namesOf(input);
    const names = [cell ? TYPED_CELL : name, ...others];
    const text = 'text' in input ? printable(input.text ?? '') : '';
    const isForeign = input.kind === 'key' && input.foreign;
    for (const binding of [...this.bindings].flatMap((list) => list.current)) {
      if (!isActive(binding) || !names.some((one) => binding.keys.includes(one))) continue;
      if (isForeign && binding.latinOnly) return false;
      const run = (): unknown =>
        binding.run(name, cell && binding.keys.includes(TYPED_CELL) ? cell : text);
      if (input.kind === 'key' && this.cells.holds(input, binding, run)) return true;
      run();
      if (!binding.passes) return true;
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

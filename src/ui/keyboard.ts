import type { DOMElement } from 'ink';
import type { RefObject } from 'react';
import { printable } from '../text/printable.js';
import { contains, placeOf } from './geometry.js';
import type { Input, PointerInput } from './host/input.js';
import { ANY_KEY, ANY_TEXT, isActive, type Binding } from './keys.js';

const KEY_REST_MS = 600;

export interface ClickTarget {
  readonly box: RefObject<DOMElement | null>;
  /** The click is counted from the box's own corner. */
  readonly onClick: (click: PointerInput) => void;
}

function isTrigger(input: Input | null): boolean {
  return input?.kind === 'key' && (input.name === 'enter' || input.name === 'space');
}

/** What the input is called in a binding's `keys`, the closest name first. */
function namesOf(input: Input): string[] {
  if (input.kind === 'paste') return [ANY_TEXT];
  if (input.kind === 'pointer') return ['click', ANY_KEY];
  return [input.name, ANY_KEY, ...(input.text === undefined ? [] : [ANY_TEXT])];
}

/** Hands keys and clicks to the components of the screen on top, which sign up through hooks. */
export class KeyRouter {
  readonly bindings = new Set<RefObject<readonly Binding[]>>();
  readonly clickTargets = new Set<RefObject<ClickTarget>>();
  /** The last key, if it was a letter of another alphabet that did nothing. */
  strayLetter: string | null = null;

  private last: Input | null = null;
  private guardedUntil = 0;
  private awaited: Promise<unknown> | null = null;

  /** The keyboard changes hands: a held Enter or Space must not act for the next player. */
  handOver(): void {
    // Before any key, none can be held.
    if (this.last) this.guardedUntil = performance.now() + KEY_REST_MS;
  }

  /** If Enter or Space led here, it must not act again by being held. */
  guardHeldKey(): void {
    if (isTrigger(this.last)) this.handOver();
  }

  /** For a binding to call: its key came too soon, and is to be pressed again after this. */
  retryAfter(awaited: Promise<unknown>): void {
    this.awaited = awaited;
  }

  /** Returns whether a binding took it, or else what to wait for before it is given again. */
  press(input: Input): boolean | Promise<unknown> {
    // The second half of a double click is as unmeant as a held key.
    const isSameClick =
      input.kind === 'pointer' && JSON.stringify(input) === JSON.stringify(this.last);
    const isHeld = (isTrigger(input) || isSameClick) && performance.now() < this.guardedUntil;
    this.last = input;
    this.awaited = this.strayLetter = null;
    this.guardedUntil = 0;
    if (isHeld) this.handOver();
    else if (this.runBindings(input)) return this.awaited ?? true;
    else if (input.kind === 'pointer') this.click(input);
    else if (input.kind === 'key' && input.foreign) this.strayLetter = input.text ?? null;
    return this.awaited ?? false;
  }

  private runBindings(input: Input): boolean {
    const names = namesOf(input);
    const text = 'text' in input ? printable(input.text ?? '') : '';
    const isForeign = input.kind === 'key' && input.foreign;
    for (const binding of [...this.bindings].flatMap((list) => list.current)) {
      if (!isActive(binding) || !names.some((name) => binding.keys.includes(name))) continue;
      if (isForeign && binding.latinOnly) return false;
      binding.run(names[0]!, text);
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

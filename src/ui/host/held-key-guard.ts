import { isKey, type Input } from './input.js';

const KEY_REST_MS = 600;

const isTrigger = (input: Input | null): boolean => isKey(input, 'enter', 'space');

/**
 * A terminal does not say when a key is let go, and a held Enter or Space repeats into whatever
 * comes next, where it might fire a shot. Once raised, the guard swallows those keys until they
 * have rested, or another key is pressed.
 */
export class HeldKeyGuard {
  private last: Input | null = null;
  private raisedUntil = 0;
  private letsKeysBy = false;

  /** For when the keyboard changes hands, whichever key led to that. */
  raise(): void {
    // Before any key, none can be held.
    if (this.last) this.raisedUntil = performance.now() + KEY_REST_MS;
    this.letsKeysBy = false;
  }

  /** For a click that a second one would undo. */
  raiseAfterClick(): void {
    this.raise();
    this.letsKeysBy = true;
  }

  /** If Enter or Space led here, it must not act again by being held. */
  raiseAfterEnter(): void {
    if (isTrigger(this.last)) this.raise();
  }

  /** For a host that tells a double tap by itself. */
  lower(): void {
    this.last = null;
    this.raisedUntil = 0;
  }

  /** Every input passes through here first. */
  swallows(input: Input): boolean {
    // The second half of a double click is as unmeant as a held key.
    const isSameClick =
      input.kind === 'pointer' && JSON.stringify(input) === JSON.stringify(this.last);
    const isRepeat = isSameClick || (isTrigger(input) && !this.letsKeysBy);
    const isHeld = isRepeat && performance.now() < this.raisedUntil;
    this.last = input;
    this.raisedUntil = 0;
    if (isHeld && !this.letsKeysBy) this.raise();
    return isHeld;
  }
}

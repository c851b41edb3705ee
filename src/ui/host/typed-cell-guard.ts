import type { RefObject } from 'react';
import type { Size } from '../../game/cell.js';
import { DIGITS, LETTERS, type Binding } from '../keys.js';
import type { Input, KeyInput } from './input.js';

/** A digit this soon after a letter is taken for its row. */
const SPELLING_MS = 2000;
/** How long a command that cannot be taken back waits to see whether a digit follows. */
const HOLD_MS = 600;
const USUAL_COLUMNS = 10;

/** The start of a cell, such as `j` or `j1`. */
interface Spelling {
  readonly text: string;
  readonly at: number;
  /** Whether the digits are still meant for the screen that got the letter. */
  readonly isCurrent: () => boolean;
}

/**
 * People type `j4` wherever they see a grid, and many letters and digits are commands. The guard
 * knows a digit that belongs to a cell, and holds back a letter whose command is final.
 */
export class TypedCellGuard {
  /** Those on show. */
  readonly grids = new Set<RefObject<Size>>();
  private spelling: Spelling | null = null;
  private followsLetter = false;
  private held: { run: () => void; timer: ReturnType<typeof setTimeout> } | null = null;

  /** Every input passes through here. For a digit of a cell, returns the cell so far. */
  cellEndingIn(input: Input): string | null {
    const { spelling } = this;
    const isRecent = spelling !== null && performance.now() - spelling.at < SPELLING_MS;
    this.spelling = null;
    this.followsLetter = isRecent && spelling.text.length === 1;
    if (!isRecent || !spelling.isCurrent()) return null;
    if (input.kind !== 'key' || !DIGITS.includes(input.name)) return null;
    this.drop();
    const text = spelling.text + input.name;
    if (text.length < 3) this.spelling = { ...spelling, text };
    return text;
  }

  /** After any key. A letter may begin a cell if it names a column, or else did nothing. */
  note(key: KeyInput, wasTaken: boolean, isSameScreen: () => boolean): void {
    if (!LETTERS.includes(key.name) || this.held) return;
    const mayBeginCell = !wasTaken || this.namesColumn(key);
    // It may have led from one grid to another, as to the review. A dialog's digits are its own.
    const isFromGrid = this.grids.size > 0 && !this.followsLetter;
    const isCurrent = (): boolean =>
      mayBeginCell && (isSameScreen() || (isFromGrid && this.grids.size > 0));
    this.spelling = { text: key.name, at: performance.now(), isCurrent };
  }

  /** Returns whether it will run the binding later. The last of several letters begins no cell. */
  holds(key: KeyInput, binding: Binding, run: () => void): boolean {
    if (!binding.isFinal || !this.namesColumn(key) || this.followsLetter) return false;
    // A slow digit is dropped too, on whatever screen the command has led to.
    this.spelling = { text: key.name, at: performance.now(), isCurrent: () => true };
    this.held = { run, timer: setTimeout(() => this.release(), HOLD_MS) };
    return true;
  }

  /** Runs the command that is held back. Returns whether there was one. */
  release(): boolean {
    const { held } = this;
    this.drop();
    held?.run();
    return held !== null;
  }

  drop(): void {
    clearTimeout(this.held?.timer);
    this.held = null;
  }

  private namesColumn({ name, foreign }: KeyInput): boolean {
    const columns = Math.max(USUAL_COLUMNS, ...[...this.grids].map(({ current }) => current.width));
    return !foreign && LETTERS.slice(0, columns).includes(name);
  }
}

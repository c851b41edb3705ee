import type { ReactNode } from 'react';
import type { Size } from '../game/cell.js';
import type { Library } from '../library/library.js';
import type { Match } from '../match/match.js';
import type { Binding } from './keys.js';

/** A screen keeps interface state, says what the keys do, and draws itself with components. */
export interface Screen {
  /** Drawn over the screen below, rather than in its place. */
  readonly floats?: boolean;
  /** The game that it shows. */
  readonly match?: Match;
  bindings(): readonly Binding[];
  view(size: Size): ReactNode;
  /** Offered typed and pasted text ahead of the bindings. Returns whether it took it. */
  type?(text: string): boolean;
  /** Hears each key or click first, a click as no key. Returns whether that used it up. */
  notice?(key: string | null): boolean;
  /** False leaves the mouse to the terminal, so that text can be selected. */
  wantsMouse?(): boolean;
  /** It is on top again. */
  uncovered?(): void;
  close?(): void;
}

/** What a screen may ask of the application around it. */
export interface Shell {
  readonly library: Library;
  readonly size: Size;
  open(screen: Screen): void;
  /** Closes the top screen. */
  back(): void;
  /** Closes every screen above home. */
  home(): void;
  quit(): void;
  /** Draws again soon. After a key or a click that happens anyway. */
  refresh(): void;
  /** The keyboard changes hands: a held Enter or Space must not act for the next player. */
  handOver(): void;
  /** If Enter or Space led here, it must not act again by being held. */
  guardHeldKey(): void;
  ring(): void;
}

export function quitKey(shell: Shell, keys: readonly string[] = ['q']): Binding {
  const help = 'quit; the game is saved';
  return { keys: [...keys, 'ctrl-c'], label: 'quit', help, run: () => shell.quit() };
}

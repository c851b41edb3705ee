import type { Size } from '../../game/cell.js';
import type { ColorDepth } from '../theme/colors.js';

export interface TerminalListener {
  /** What arrived together, as the terminal sent it. */
  onData(text: string): void;
  /** The game is asked to quit by other means than a key. */
  onInterrupt(): void;
  /** The screen's contents can no longer be trusted: it was resized, or used by the shell. */
  onDisturbed(): void;
}

/** All that the full screen needs of the place where it runs. */
export interface Terminal {
  readonly size: Size;
  readonly depth: ColorDepth;
  /** Such as `fr_FR.UTF-8`. It gives the first guess at the keyboard's layout. */
  readonly locale: string;
  /** Over a slow link, the bytes of one key may arrive apart. */
  readonly isRemote: boolean;
  /** Writes `ENTER` and starts to listen. `close` undoes both. */
  open(listener: TerminalListener): void;
  close(): void;
  write(text: string): void;
  captureMouse(isWanted: boolean): void;
  ring(): void;
  /** Resolves with whether the text is known to be on the player's clipboard. */
  copy(text: string): Promise<boolean>;
  /** Answers Ctrl+Z, where there is a shell to go back to. */
  suspend?(): void;
}

// The alternate screen, no cursor, no wrapping at the edge, and pastes marked as such.
export const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
export const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l';
export const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

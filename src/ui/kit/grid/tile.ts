import type { Size } from '../../../game/cell.js';
import type { Color } from '../../theme/colors.js';

/** The columns and rows of text in a cell. */
export interface TileShape extends Size {
  /** Drawn in half blocks, and not in symbols. */
  readonly isPixelArt: boolean;
  /** Letters run down the side, so a ship that lies across is drawn down. */
  readonly turned: boolean;
}

export interface StyledCharacter {
  readonly char: string;
  readonly foreground: Color;
  readonly background: Color;
  readonly bold?: boolean;
}

/** In two to four columns. Of two, 100 takes the margin on the right as well. */
export function percentLabel(percent: number, columns: number): string {
  const digits = String(percent);
  return (digits.length < columns && columns > 2 ? `${digits}%` : digits).padStart(columns);
}

import type { Size } from '../../../game/cell.js';
import type { Heading } from '../../../game/weapons.js';
import type { HullPart } from '../../board/cell-style.js';
import type { Color } from '../../theme/colors.js';

/** The columns and rows of text in a cell. */
export interface TileShape extends Size {
  /** Drawn in half blocks, and not in symbols. */
  readonly isPixelArt: boolean;
  /** Letters run down the side, so a ship that lies across is drawn down. */
  readonly turned: boolean;
}

const TURNED: Record<Heading, Heading> = { down: 'right', right: 'down', up: 'left', left: 'up' };

/** A heading on the grid as it looks on the screen. */
export function drawnHeading(heading: Heading, turned: boolean): Heading {
  return turned ? TURNED[heading] : heading;
}

export function isDrawnAcross({ direction, length }: HullPart, { turned }: TileShape): boolean {
  return length === 1 || (direction === 'across') !== turned;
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

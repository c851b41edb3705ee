import { BATTLESHIP, SUBMARINE, type ShipClass } from '../../game/rules.js';
import type { Direction } from '../../game/ship.js';
import type { Heading } from '../../game/weapons.js';
import { heatLevel } from '../../text/grids.js';
import type { Color } from '../theme/colors.js';

export type HullKind = 'carrier' | 'battleship' | 'submarine' | 'destroyer' | 'boat';

/** One cell's worth of a ship. `fits` and `clash` are the ship being placed, and `gilded` picks one out. */
export interface HullPart {
  readonly state: 'afloat' | 'gilded' | 'wreck' | 'fits' | 'clash';
  readonly kind: HullKind;
  readonly length: number;
  readonly direction: Direction;
  /** Counted from the top left end. */
  readonly step: number;
}

/** All that is drawn in one cell, from the water up. It is plain data: tiles are kept by it. */
export interface CellStyle {
  /** From 0 to 3. The odd ones are the darker squares of the sea. */
  readonly wave: number;
  /** There is no water under it, as in a list of ships or beside the grid. */
  readonly dry?: boolean;
  /** It must be empty. */
  readonly calm?: boolean;
  /** A level from 1 to 9, and the chance in percent. */
  readonly heat?: { readonly level: number; readonly percent: number };
  readonly hull?: HullPart;
  /**
   * `splash` is the latest miss. `debris` is of a wreck whose whole place is not known. `certain`
   * has not been fired at, and is proven to hold a ship. `path` is where a missile is aimed.
   */
  readonly mark?: 'miss' | 'splash' | 'hit' | 'debris' | 'marked' | 'certain' | 'path';
  /** One frame of an animation, counted from 0. */
  readonly effect?: {
    readonly name: 'plume' | 'blast' | 'ring' | 'falling' | 'missile';
    readonly frame: number;
  };
  /** Which way a `path` or a `missile` points, on the grid. */
  readonly heading?: Heading;
  /** The cursor, a cell that is recommended, one that is poor or in doubt, and one that explains. */
  readonly sight?: 'cursor' | 'advice' | 'warning' | 'clue';
  /** Cells two columns wide share their gaps, and so the next cell's bracket. */
  readonly nextSight?: CellStyle['sight'];
}

/** Most ships are told apart by their length. Saves know a class only by what the presets call it. */
export function hullKindOf({ name, length }: ShipClass): HullKind {
  if (name === SUBMARINE) return 'submarine';
  if (length > 4 && name !== BATTLESHIP) return 'carrier';
  return length > 3 ? 'battleship' : length === 3 ? 'destroyer' : 'boat';
}

export function isDrawnAcross({ direction, length }: HullPart, turned: boolean): boolean {
  return length === 1 || (direction === 'across') !== turned;
}

export const HEAT_LEVELS = 9;

/** `largest` is the greatest chance on show. The levels are those of plain mode. */
export function heatOf(chance: number, largest: number): NonNullable<CellStyle['heat']> {
  return {
    level: heatLevel(chance, largest),
    percent: chance > 1 - 1e-9 ? 100 : Math.max(1, Math.min(99, Math.round(chance * 100))),
  };
}

export function heatColors(level: number): { foreground: Color; background: Color } {
  return {
    foreground: level > 5 ? 'onHighHeat' : 'onLowHeat',
    background: `heat${level}` as Color,
  };
}

/** What something means, and the cells that show it. */
export type LegendEntry = readonly [string, readonly Partial<CellStyle>[]];

const boat = (state: HullPart['state']): Partial<CellStyle>[] =>
  [0, 1].map((step) => ({ hull: { state, kind: 'boat', length: 2, direction: 'across', step } }));

export const ALL_CELLS: readonly LegendEntry[] = [
  ['untried', [{}]],
  ['miss', [{ mark: 'miss' }]],
  ['hit', [{ mark: 'hit' }]],
  ['ship', boat('afloat')],
  ['sunk', boat('wreck')],
  ['must be empty', [{ calm: true }]],
  ['in the salvo', [{ mark: 'marked' }]],
  ['aim', [{ sight: 'cursor' }]],
];

/** The shades that a key to a heat map shows. */
export const SHADES_SHOWN = [1, 4, 6, HEAT_LEVELS];

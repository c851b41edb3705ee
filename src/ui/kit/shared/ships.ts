import type { ShipClass } from '../../../game/rules.js';
import { hullKindOf, type CellStyle, type HullPart } from '../../board/cell-style.js';
import type { Piece } from '../text.js';

export interface ShownShip {
  readonly ship: ShipClass;
  readonly state: HullPart['state'];
  /** Whether each cell is hit. */
  readonly damage?: readonly boolean[];
  /** Stands before its name. */
  readonly mark?: Piece;
  /** Stands after it, where there is room. */
  readonly note?: Piece | undefined;
}

/** A ship out of the water, lying across. */
export function cellsOfShip({ ship, state, damage }: ShownShip): CellStyle[] {
  const hull = { state, kind: hullKindOf(ship), length: ship.length, direction: 'across' } as const;
  return Array.from({ length: ship.length }, (_, step) => ({
    wave: 0,
    dry: true,
    hull: { ...hull, step },
    ...(damage?.[step] && state === 'afloat' && { mark: 'hit' }),
  }));
}

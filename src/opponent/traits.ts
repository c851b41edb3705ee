import type { Size } from '../game/cell.js';
import type { Placement } from './placements.js';

/** A way to sort placements into kinds, some of which a player may favour. */
export interface Trait {
  readonly name: 'depth' | 'direction' | 'quarter' | 'place';
  readonly kindOf: (placement: Placement) => number;
  /** Whether ships of each length have a habit of their own, or all share one. */
  readonly byLength: boolean;
}

export function isAlongEdge(
  { width, height }: Size,
  { top, left, bottom, right }: Placement,
): boolean {
  return bottom === 0 || right === 0 || top === height - 1 || left === width - 1;
}

// Further from the edge than this, it is all just the middle.
const DEEPEST = 2;

/** The broadest habits first. */
export function traitsOf(size: Size): Trait[] {
  const { width, height } = size;
  const depth = (placement: Placement): number => {
    const { top, left, bottom, right } = placement;
    if (isAlongEdge(size, placement)) return -1;
    return Math.min(top, left, height - 1 - bottom, width - 1 - right, DEEPEST);
  };
  const quarter = ({ top, left, bottom, right }: Placement): number =>
    (top + bottom < height ? 0 : 2) + (left + right < width ? 0 : 1);
  return [
    { name: 'depth', kindOf: depth, byLength: false },
    {
      name: 'direction',
      kindOf: ({ ship }) => (ship.direction === 'across' ? 0 : 1),
      byLength: false,
    },
    { name: 'quarter', kindOf: quarter, byLength: false },
    { name: 'depth', kindOf: depth, byLength: true },
    { name: 'place', kindOf: ({ id }) => id, byLength: true },
  ];
}

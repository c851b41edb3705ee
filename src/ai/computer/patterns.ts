import { cellAt, type Size } from '../../game/cell.js';
import type { Evidence } from './evidence.js';
import { isAlongEdge, placementTable, type Extent, type Placement } from './placements.js';

/** How well a place suits a pattern, up to 1, given what is known of the rest of the fleet. */
type Fit = (place: Extent, size: Size, known: readonly Extent[]) => number;

// A ship out of pattern is rare but possible, so that a chance of 0 still proves a cell empty.
const STRAY = 0.001;
// The side of the square that a huddled fleet keeps within.
const HUDDLE = 6;
// The middle reaches this share of the grid's width from its centre.
const MIDDLE = 0.2;
// A channel runs from top to bottom, with a bank of so many columns on each side.
const BANK = 2;
// What is left of a liking with each row further down.
const NEXT_ROW = 0.2;

const only = (fits: boolean): number => (fits ? 1 : STRAY);

function overflow(
  extents: readonly Extent[],
  from: 'top' | 'left',
  to: 'bottom' | 'right',
): number {
  const first = Math.min(...extents.map((extent) => extent[from]));
  const last = Math.max(...extents.map((extent) => extent[to]));
  return Math.max(0, last - first + 1 - HUDDLE);
}

/** Ways in which a fleet may lie. One can hide by a pattern, or hunt as if the enemy had. */
export const PATTERNS = {
  coast: (place, size) => only(isAlongEdge(size, place)),
  offshore: ({ top, left, bottom, right }, { width, height }) =>
    only(top > 0 && left > 0 && bottom < height - 1 && right < width - 1),
  across: ({ top, bottom }) => only(top === bottom),
  channel: ({ left, right }, { width }) =>
    only(left === right && left >= BANK && left < width - BANK),
  'south-east': ({ top, left }, { width, height }) =>
    only(top >= height / 2 - 1 && left >= width / 2 - 1),
  north: ({ bottom }) => NEXT_ROW ** bottom,
  middle: ({ top, left, bottom, right }, { width, height }) => {
    const [row, col] = [height / 2, width / 2];
    const reach = Math.max(row - top, bottom + 1 - row, col - left, right + 1 - col);
    return STRAY ** Math.sqrt(Math.max(0, reach - width * MIDDLE));
  },
  huddle: (place, _, known) => {
    const all = [place, ...known];
    return STRAY ** Math.sqrt(overflow(all, 'top', 'bottom') + overflow(all, 'left', 'right'));
  },
} satisfies Record<string, Fit>;

export type Pattern = keyof typeof PATTERNS;

export function isPattern(name: string | undefined): name is Pattern {
  return name !== undefined && name in PATTERNS;
}

/** For each placement, how well it suits the pattern, given the hits on the chart. */
export function patternPrior({ rules, chart }: Evidence, pattern: Pattern): Float64Array {
  const fit: Fit = PATTERNS[pattern];
  const struck = chart.marks.flatMap((mark, cell) =>
    mark === 'hit' || mark === 'sunk' ? cellAt(rules, cell) : [],
  );
  const [rows, cols] = [struck.map(({ row }) => row), struck.map(({ col }) => col)];
  const around = {
    top: Math.min(...rows),
    left: Math.min(...cols),
    bottom: Math.max(...rows),
    right: Math.max(...cols),
  };
  const known = struck.length > 0 ? [around] : [];
  return Float64Array.from(placementTable(rules).all, (place) => fit(place, rules, known));
}

/** Whether a ship that keeps to the pattern could lie on the cell: one already hit, if there is one. */
export function followsPattern(evidence: Evidence, pattern: Pattern, cell: number): boolean {
  const prior = patternPrior(evidence, pattern);
  return placesSought(evidence).some(({ id, cells }) => prior[id] === 1 && cells.includes(cell));
}

/** Where the ships that have been hit may lie or, with none, those still hidden. */
export function placesSought({ groups }: Evidence): Placement[] {
  const struck = groups.flatMap((group) => group.struck);
  return struck.length > 0 ? struck : groups.flatMap((group) => group.hidden);
}

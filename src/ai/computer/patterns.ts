import { cellAt, type Size } from '../../game/cell.js';
import type { Evidence } from './evidence.js';
import { isAlongEdge, placementTable, type Extent, type Placement } from './placements.js';

/** How well a place suits a posture, up to 1, given what is known of the rest of the fleet. */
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

/** From one share of the grid's side to another. */
type Band = readonly [from: number, to: number];

const isWithin = (first: number, last: number, side: number, bands: readonly Band[]): boolean =>
  bands.some(([from, to]) => first >= from * side && last < to * side);

function rows(...bands: Band[]): Fit {
  return ({ top, bottom }, { height }) => only(isWithin(top, bottom, height, bands));
}

function columns(...bands: Band[]): Fit {
  return ({ left, right }, { width }) => only(isWithin(left, right, width, bands));
}

/** A quarter of the grid, and one more row and column. */
function quarter(way: 'north' | 'south', side: 'west' | 'east'): Fit {
  return ({ top, left, bottom, right }, { width, height }) =>
    only(
      (way === 'north' ? bottom <= height / 2 : top >= height / 2 - 1) &&
        (side === 'west' ? right <= width / 2 : left >= width / 2 - 1),
    );
}

const INNER: Band = [1 / 4, 3 / 4];
const [innerRows, innerColumns] = [rows(INNER), columns(INNER)];
const OUTER: Band[] = [
  [0, 1 / 4],
  [3 / 4, 1],
];

/** Ways in which a ship may lie. Saves hold their names, so none may change its meaning. */
const POSTURES = {
  coast: (place, size) => only(isAlongEdge(size, place)),
  offshore: ({ top, left, bottom, right }, { width, height }) =>
    only(top > 0 && left > 0 && bottom < height - 1 && right < width - 1),
  across: ({ top, bottom }) => only(top === bottom),
  down: ({ left, right }) => only(left === right),
  channel: ({ left, right }, { width }) =>
    only(left === right && left >= BANK && left < width - BANK),
  'north-half': rows([0, 1 / 2]),
  'south-half': rows([1 / 2, 1]),
  'west-half': columns([0, 1 / 2]),
  'east-half': columns([1 / 2, 1]),
  'inner-rows': innerRows,
  'inner-columns': innerColumns,
  'outer-rows': rows(...OUTER),
  'outer-columns': columns(...OUTER),
  'north-west': quarter('north', 'west'),
  'north-east': quarter('north', 'east'),
  'south-west': quarter('south', 'west'),
  'south-east': quarter('south', 'east'),
  centre: (...ship) => Math.min(innerRows(...ship), innerColumns(...ship)),
  corners: ({ top, left, bottom, right }, { width, height }) =>
    only((top === 0 || bottom === height - 1) && (left === 0 || right === width - 1)),
  diagonal: ({ top, left, bottom, right }) => only(top <= right && left <= bottom),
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

type Posture = keyof typeof POSTURES;

/** A ship of this length or more is long. */
export const LONG = 3;

/** The postures of a fleet's ships. One can hide by a pattern, or hunt as if the enemy had. */
export interface Pattern<T extends Posture = Posture> {
  readonly long: readonly T[];
  readonly short: readonly T[];
}

export function allShips<T extends Posture>(...postures: T[]): Pattern<T> {
  return { long: postures, short: postures };
}

export function isPattern(expected: string | Pattern | undefined): expected is Pattern {
  return typeof expected === 'object';
}

/** 1 for a place that keeps to the pattern. */
export function patternFit(pattern: Pattern, ...ship: Parameters<Fit>): number {
  const [{ top, left, bottom, right }] = ship;
  const postures = bottom - top + right - left + 1 >= LONG ? pattern.long : pattern.short;
  return postures.reduce((fit, posture) => fit * POSTURES[posture](...ship), 1);
}

/** For each placement, how well it suits the pattern, given the hits on the chart. */
export function patternPrior({ rules, chart }: Evidence, pattern: Pattern): Float64Array {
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
  return Float64Array.from(placementTable(rules).all, (place) =>
    patternFit(pattern, place, rules, known),
  );
}

/** Where a ship that keeps to the pattern could lie: one already hit, if there is one. */
export function cellsByPattern(evidence: Evidence, pattern: Pattern): Set<number> {
  const prior = patternPrior(evidence, pattern);
  return new Set(placesSought(evidence).flatMap(({ id, cells }) => (prior[id] === 1 ? cells : [])));
}

/** Where the ships that have been hit may lie or, with none, those still hidden. */
export function placesSought({ groups }: Evidence): Placement[] {
  const struck = groups.flatMap((group) => group.struck);
  return struck.length > 0 ? struck : groups.flatMap((group) => group.hidden);
}

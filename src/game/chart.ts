import { indexOf, sameCell, type Cell } from './cell.js';
import { reportOf, type Shot } from './events.js';
import { Prover, type Clue } from './fleet-search.js';
import { emptyDraft, placementsOver, type Draft, type Fleet } from './fleet.js';
import type { Rules } from './rules.js';
import { cellsOf, covers, isNear, sameShip, type Ship } from './ship.js';

/** `sunk` is a cell that is certainly of a wreck; any other that was struck is a `hit`. */
export type Mark = 'unknown' | 'miss' | 'hit' | 'sunk';

/** What one player has learned of the enemy's waters by firing. It holds no hidden ship. */
export interface Chart {
  /** One for each cell; see `indexOf`. */
  readonly marks: readonly Mark[];
  readonly shots: readonly Shot[];
  /** The ships sunk whose place is certain. */
  readonly wrecks: Draft;
  /** For each ship, where its wreck can lie: nowhere while it is afloat. */
  readonly wreckPlaces: readonly (readonly Ship[])[];
}

interface Score {
  readonly shots: number;
  readonly hits: number;
  readonly misses: number;
  readonly sunk: number;
}

export function emptyChart(rules: Rules): Chart {
  const marks = new Array<Mark>(rules.width * rules.height).fill('unknown');
  return { marks, shots: [], wrecks: emptyDraft(rules), wreckPlaces: rules.fleet.map(() => []) };
}

export function markAt(rules: Rules, chart: Chart, cell: Cell): Mark {
  return chart.marks[indexOf(rules, cell)] ?? 'unknown';
}

/** The shot must be one that `isPossible` accepts. */
export function withShot(rules: Rules, chart: Chart, shot: Shot): Chart {
  const marks = chart.marks.with(indexOf(rules, shot.cell), shot.result);
  const shots = [...chart.shots, shot];
  if (shot.result === 'sunk') {
    const wreckPlaces = chart.wreckPlaces.with(shot.ship, placesForWreck(rules, chart, shot));
    return withCertainWrecks(rules, { ...chart, marks, shots, wreckPlaces });
  }
  // Any shot may settle where an earlier wreck lies.
  const next = { ...chart, marks, shots };
  return hasOpenWreck(chart) ? withCertainWrecks(rules, next) : next;
}

export function isSunk(chart: Chart, ship: number): boolean {
  return Boolean(chart.wreckPlaces[ship]?.length);
}

export function shipsAfloat(chart: Chart): number {
  return chart.wreckPlaces.filter((places) => places.length === 0).length;
}

export function cellsLeft(chart: Chart): number {
  return chart.marks.length - chart.shots.length;
}

/** The hits that are not yet known to be part of a wreck. */
export function countOpenHits(chart: Chart): number {
  return chart.marks.filter((mark) => mark === 'hit').length;
}

export function scoreOf(chart: Chart): Score {
  const shots = chart.shots.length;
  const hits = chart.shots.reduce((sum, shot) => sum + (shot.result === 'miss' ? 0 : 1), 0);
  const sunk = chart.shots.reduce((sum, shot) => sum + Number(shot.result === 'sunk'), 0);
  return { shots, hits, misses: shots - hits, sunk };
}

/** Under `apart`, the water around a wreck must be empty. */
export function isBesideWreck(rules: Rules, chart: Chart, cell: Cell): boolean {
  return rules.spacing === 'apart' && chart.wrecks.some((wreck) => wreck && isNear(wreck, cell));
}

/** All the water that `apart` rules out: round a wreck, and at the corners of any hit. */
export function mustBeEmpty(rules: Rules, chart: Chart, cell: Cell): boolean {
  const isAtCorner = ({ cell: { col, row }, result }: Shot): boolean =>
    result !== 'miss' && Math.abs(col - cell.col) === 1 && Math.abs(row - cell.row) === 1;
  return (
    rules.spacing === 'apart' && (isBesideWreck(rules, chart, cell) || chart.shots.some(isAtCorner))
  );
}

// A few milliseconds. A real game needs a few thousand; past it, what is not yet proven stays open.
const MOST_STEPS = 200_000;

/** Where the ship that this shot sinks can lie: over the shot, and otherwise on earlier hits. */
export function placesForWreck(
  rules: Rules,
  before: Chart,
  shot: Shot & { result: 'sunk' },
): Ship[] {
  if (shot.wreck) return [shot.wreck];
  return placementsOver(rules, shot.cell, rules.fleet[shot.ship]!.length).filter((ship) =>
    cellsOf(ship).every(
      (cell) => sameCell(cell, shot.cell) || before.marks[indexOf(rules, cell)] === 'hit',
    ),
  );
}

/** Whether some ship has been sunk and its place is not yet certain. */
export function hasOpenWreck(chart: Chart): boolean {
  return chart.wreckPlaces.some((places) => places.length > 1);
}

/** Draws as wreck all that is so in every fleet that fits the chart, and no more. */
function withCertainWrecks(rules: Rules, chart: Chart): Chart {
  const { wreckPlaces, marks } = (hasOpenWreck(chart) && narrowed(rules, chart)) || chart;
  const drawn = [...marks];
  const wrecks = wreckPlaces.map((places) => (places.length === 1 ? places[0]! : null));
  for (const wreck of wrecks) {
    if (wreck) for (const cell of cellsOf(wreck)) drawn[indexOf(rules, cell)] = 'sunk';
  }
  return { ...chart, marks: drawn, wrecks, wreckPlaces };
}

/** Null if no fleet fits at all: a lie proves nothing, and is for the audit to find. */
function narrowed(rules: Rules, chart: Chart): Pick<Chart, 'wreckPlaces' | 'marks'> | null {
  const { shots } = chart;
  const clues: readonly Clue[] = shots.map(reportOf);
  const prover = new Prover(rules, MOST_STEPS);
  const mayBe = (order: number, change: Partial<Clue>, shows: (fleet: Fleet) => boolean): boolean =>
    prover.mayFit(clues.with(order, { ...clues[order]!, ...change }), shows);

  const wreckPlaces = chart.wreckPlaces.map((places, ship) => {
    if (places.length < 2) return places;
    const sinking = shots.findIndex((shot) => shot.result === 'sunk' && shot.ship === ship);
    return places.filter((wreck) =>
      mayBe(sinking, { wreck }, (fleet) => sameShip(fleet[ship]!, wreck)),
    );
  });
  const afloat = [...wreckPlaces.keys()].filter((ship) => wreckPlaces[ship]!.length === 0);
  if (afloat.some((ship) => chart.wreckPlaces[ship]!.length > 0)) return null;

  const marks = [...chart.marks];
  const inDoubt = wreckPlaces.filter((places) => places.length > 1).flat();
  for (const [order, { cell }] of shots.entries()) {
    const at = indexOf(rules, cell);
    if (marks[at] !== 'hit' || !inDoubt.some((place) => covers(place, cell))) continue;
    const ships = afloat.filter((ship) => clues[order]!.ships?.includes(ship) ?? true);
    const isAfloatIn = (fleet: Fleet): boolean => afloat.some((ship) => covers(fleet[ship]!, cell));
    if (!mayBe(order, { ships }, isAfloatIn)) marks[at] = 'sunk';
  }
  return { wreckPlaces, marks };
}

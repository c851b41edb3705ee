import { indexOf, type Cell } from './cell.js';
import type { Answer } from './events.js';
import { emptyDraft, type Draft } from './fleet.js';
import type { Rules } from './rules.js';
import { isNear, type Ship } from './ship.js';
import { hasOpenWreck, placesForWreck, withCertainWrecks } from './wrecks.js';

/** `sunk` is a cell that is certainly of a wreck; any other that was struck is a `hit`. */
export type Mark = 'unknown' | 'miss' | 'hit' | 'sunk';

export type Shot = Answer & { readonly cell: Cell };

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

export interface Score {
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

export function scoreOf(chart: Chart): Score {
  const shots = chart.shots.length;
  const hits = chart.shots.reduce((sum, shot) => sum + (shot.result === 'miss' ? 0 : 1), 0);
  return { shots, hits, misses: shots - hits, sunk: chart.wrecks.length - shipsAfloat(chart) };
}

/** Under `apart`, the water around a wreck must be empty. */
export function isBesideWreck(rules: Rules, chart: Chart, cell: Cell): boolean {
  return rules.spacing === 'apart' && chart.wrecks.some((wreck) => wreck && isNear(wreck, cell));
}

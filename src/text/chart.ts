import { allCells, formatCell, sameCell, type Cell } from '../game/cell.js';
import {
  isBesideWreck,
  isSunk,
  markAt,
  mustBeEmpty,
  scoreOf,
  shipsAfloat,
  type Chart,
} from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import { covers, formatShip } from '../game/ship.js';
import { shipName } from './refusals.js';
import { capitalized, tallied } from './words.js';

// What a grid shows, in sentences: for a player who listens.

const STATES = ['hit', 'sunk', 'miss', 'must be empty', 'not fired at'] as const;

type State = (typeof STATES)[number];

function stateAt(rules: Rules, chart: Chart, cell: Cell): State {
  const mark = markAt(rules, chart, cell);
  if (mark !== 'unknown') return mark;
  return mustBeEmpty(rules, chart, cell) ? 'must be empty' : 'not fired at';
}

function listCells(cells: readonly Cell[]): string {
  return cells.map(formatCell).join(', ');
}

/** Some cells of a line. Three or more together are named by their ends: `A5, C5 to J5`. */
function listRuns(cells: readonly Cell[], line: readonly Cell[]): string {
  const runs: Cell[][] = [[]];
  for (const cell of line) {
    if (cells.includes(cell)) runs.at(-1)!.push(cell);
    else runs.push([]);
  }
  return runs
    .map((run) => run.map(formatCell))
    .flatMap((names) => (names.length > 2 ? `${names[0]} to ${names.at(-1)}` : names))
    .join(', ');
}

function cellsThatAre(state: State, rules: Rules, chart: Chart, cells = allCells(rules)): Cell[] {
  return cells.filter((cell) => stateAt(rules, chart, cell) === state);
}

/** A row or a column, as `hit C5; miss A5; not fired at B5, D5 to J5`. */
export function describeLine(rules: Rules, chart: Chart, line: Cell[]): string {
  return STATES.flatMap((state) => {
    const cells = cellsThatAre(state, rules, chart, line);
    const isWater = state === 'not fired at' || state === 'must be empty';
    return cells.length > 0 ? `${state} ${isWater ? listRuns(cells, line) : listCells(cells)}` : [];
  }).join('; ');
}

export function describeCell(rules: Rules, chart: Chart, cell: Cell): string {
  const state = stateAt(rules, chart, cell);
  const shot = chart.shots.find((one) => sameCell(one.cell, cell));
  const wreck = chart.wrecks.findIndex((ship) => ship && covers(ship, cell));
  const ship = wreck >= 0 ? wreck : shot?.result === 'miss' ? undefined : shot?.ship;
  const named = ship === undefined ? '' : ` (${shipName(rules, ship)})`;
  const words = state === 'sunk' ? 'hit and sunk' : state;
  const where = isBesideWreck(rules, chart, cell) ? 'beside a wreck' : 'at the corner of a hit';
  return `${words}${named}${state === 'must be empty' ? `, as it lies ${where}` : ''}`;
}

/** On a real board, how many of the ships that the chart shows afloat sank with no name given. */
export function sunkUnknown(chart: Chart): number {
  return scoreOf(chart).sunk - (chart.wrecks.length - shipsAfloat(chart));
}

/** Follows a list of the ships left, and is nearly always empty. */
export function describeUnknownSunk(chart: Chart): string {
  const sunk = sunkUnknown(chart);
  return sunk > 0 ? ` ${sunk} of these sank, but it is not known which.` : '';
}

/** The ships afloat, with their lengths, and the hits that belong to no certain wreck. */
export function describeWhatIsLeft(rules: Rules, chart: Chart): string {
  const kinds = rules.fleet.flatMap(({ name, length }, ship) =>
    isSunk(chart, ship) ? [] : `${name} ${length}`,
  );
  const hits = listCells(cellsThatAre('hit', rules, chart));
  if (kinds.length === 0) return 'No ships left.';
  return `Ships left: ${tallied(kinds)}; ${hits ? `unfinished hits: ${hits}` : 'no unfinished hits'}.${describeUnknownSunk(chart)}`;
}

/** The whole grid: its wrecks, its hits and its misses. */
export function describeChart(rules: Rules, chart: Chart): string {
  const wrecks = chart.wrecks.flatMap((wreck, ship) =>
    isSunk(chart, ship) ? `${shipName(rules, ship)}${wreck ? ` ${formatShip(wreck)}` : ''}` : [],
  );
  const lists = {
    'unfinished hits': listCells(cellsThatAre('hit', rules, chart)),
    sunk: wrecks.join(', '),
    misses: listCells(cellsThatAre('miss', rules, chart)),
  };
  const sentences = Object.entries(lists).filter(([, list]) => list);
  return (
    sentences.map(([title, list]) => `${capitalized(title)}: ${list}.`).join(' ') || 'None yet.'
  );
}

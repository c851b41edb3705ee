import { indexOf, sameCell } from './cell.js';
import type { Chart, Shot } from './chart.js';
import { findFleet, type Clue } from './fleet-search.js';
import { placementsOver, type Fleet } from './fleet.js';
import { reportOf } from './report.js';
import type { Rules } from './rules.js';
import { cellsOf, covers, sameShip, type Ship } from './ship.js';

// A few milliseconds. A real game needs a few thousand; past it, what is not yet proven stays open.
const STEPS = 200_000;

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
export function withCertainWrecks(rules: Rules, chart: Chart): Chart {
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
  const budget = { steps: STEPS };
  const found: Fleet[] = [];
  const mayBe = (
    order: number,
    change: Partial<Clue>,
    shows: (fleet: Fleet) => boolean,
  ): boolean => {
    if (found.some(shows)) return true;
    const fleet = findFleet(rules, clues.with(order, { ...clues[order]!, ...change }), budget);
    if (typeof fleet !== 'string') found.push(fleet);
    return fleet !== 'none';
  };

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

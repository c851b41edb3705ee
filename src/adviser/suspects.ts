import { answerVolley } from '../game/answer.js';
import { sameCell, type Cell } from '../game/cell.js';
import { emptyChart } from '../game/chart.js';
import type { Answer } from '../game/events.js';
import { findFleet, type Clue } from '../game/fleet-search.js';
import type { Report } from '../game/report.js';
import type { Rules } from '../game/rules.js';

/** A report that may be the wrong one: with another answer there, all the others fit. */
export interface Suspect {
  /** Its place among the reports. */
  readonly index: number;
  readonly cell: Cell;
  readonly instead: Answer;
}

export interface Suspects {
  readonly suspects: readonly Suspect[];
  /** False if the search gave up on some report, so that there may be more. */
  readonly proven: boolean;
}

// For each report. All together stay within a second on the largest grid.
const STEPS = 60_000;

/** Takes reports that no fleet fits, and leaves each one open in turn, but for that of `except`. */
export function suspectsOf(rules: Rules, reports: readonly Report[], except?: Cell): Suspects {
  const clues: readonly Clue[] = reports;
  const suspects: Suspect[] = [];
  let proven = true;
  for (const [index, { cell }] of reports.entries()) {
    if (except && sameCell(cell, except)) continue;
    const fleet = findFleet(rules, clues.with(index, { cell, result: 'any' }), { steps: STEPS });
    if (fleet === 'gave-up') proven = false;
    if (typeof fleet === 'string') continue;
    const fired = reports.slice(0, index + 1).map((report) => report.cell);
    const instead = answerVolley(rules, fleet, emptyChart(rules), fired)[index]!;
    suspects.push({ index, cell, instead });
  }
  return { suspects, proven };
}

import { answerVolley } from './answer.js';
import { emptyChart, type Chart } from './chart.js';
import type { Answer, Shot } from './events.js';
import { draftError, type Fleet, type FleetError } from './fleet.js';
import type { Rules } from './rules.js';
import { formatShip } from './ship.js';

interface FalseAnswer {
  readonly code: 'false-answer';
  /** The shot as it was answered, and its place in the shooter's list, counted from 1. */
  readonly shot: Shot;
  readonly number: number;
  readonly truth: Answer;
}

export type AuditError = FleetError | FalseAnswer;

function answerKey(answer: Answer): string {
  if (answer.result === 'miss') return 'miss';
  const wreck = answer.result === 'sunk' && answer.wreck && formatShip(answer.wreck);
  return `${answer.result} ${answer.ship} ${wreck}`;
}

/** Checks that a fleet is legal, and that it gives every answer on the chart of the shots at it. */
export function audit(rules: Rules, fleet: Fleet, chart: Chart): AuditError | null {
  const illegal = draftError(rules, fleet);
  if (illegal) return illegal;
  const cells = chart.shots.map((shot) => shot.cell);
  const truths = answerVolley(rules, fleet, emptyChart(rules), cells);
  for (const [order, shot] of chart.shots.entries()) {
    const truth = truths[order]!;
    if (answerKey(truth) !== answerKey(shot)) {
      return { code: 'false-answer', shot, number: order + 1, truth };
    }
  }
  return null;
}

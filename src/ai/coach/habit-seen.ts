import { indexOf } from '../../game/cell.js';
import { emptyChart, withShot, type Chart } from '../../game/chart.js';
import type { Rules } from '../../game/rules.js';
import { readChart } from '../computer/evidence.js';
import { cellsByPattern, placesSought, type Pattern } from '../computer/patterns.js';

/** Whether a player fired as one who had seen the pattern. */
interface HabitSeen {
  readonly verdict: 'read' | 'half-read' | 'unread' | 'unknown';
  /** The misses that the pattern would have ruled out. */
  readonly strays: number;
}

// Shares of the strays that a player would make who knew nothing of the pattern.
const READ_UP_TO = 0.3;
const HALF_READ_UP_TO = 0.6;
// With fewer to be expected, luck could avoid them all.
const LEAST_EXPECTED = 3;

export function habitSeenIn(rules: Rules, { shots }: Chart, pattern: Pattern): HabitSeen {
  let [chart, strays, expected] = [emptyChart(rules), 0, 0];
  const allowed = cellsByPattern(readChart(rules, chart), pattern);
  for (const shot of shots) {
    const evidence = readChart(rules, chart);
    const kept = cellsByPattern(evidence, pattern);
    const open = placesSought(evidence)
      .flatMap(({ cells }) => cells)
      .filter((cell) => chart.marks[cell] === 'unknown');
    expected += open.filter((cell) => !kept.has(cell)).length / open.length;
    // A shot away from the ship that is sought may still keep to the pattern.
    const cell = indexOf(rules, shot.cell);
    const isStray = open.includes(cell) ? !kept.has(cell) : !allowed.has(cell);
    if (isStray && shot.result === 'miss') strays++;
    chart = withShot(rules, chart, shot);
  }
  if (expected < LEAST_EXPECTED) return { verdict: 'unknown', strays };
  const share = strays / expected;
  return {
    verdict: share <= READ_UP_TO ? 'read' : share <= HALF_READ_UP_TO ? 'half-read' : 'unread',
    strays,
  };
}

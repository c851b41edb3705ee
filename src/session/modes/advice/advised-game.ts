import type { GameEvent, Report, Shot } from '../../../game/events.js';
import { volleySize } from '../../../game/game.js';
import { replay } from '../../../game/reducer.js';
import type { GameWithRecord } from '../../record.js';
import type { AdviceRecord } from './save.js';

// What is saved of a game on a real board. The person has the first seat.

export function adviceOf({ record }: GameWithRecord): AdviceRecord {
  if (!record.advice) throw new Error(`Game ${record.id} is not on a real board.`);
  return record.advice;
}

export function withAdvice(saved: GameWithRecord, changes: Partial<AdviceRecord>): GameWithRecord {
  return { ...saved, record: { ...saved.record, advice: { ...adviceOf(saved), ...changes } } };
}

/** How many shots of the volley under way have been reported, and how many are still to come. */
export function volleyUnderWay(saved: GameWithRecord): { answered: number; count: number } {
  const { game } = saved;
  const { shots } = game.rules;
  const fixedSize = typeof shots === 'number' ? shots : 1;
  const size = shots === 'salvo' ? adviceOf(saved).ownShips : fixedSize;
  const last = game.volleys.at(-1)?.shots.length ?? size;
  const answered = last < size ? last : 0;
  return { answered, count: Math.min(size - answered, volleySize(game, 0)) };
}

/** Earlier volleys keep their sizes, and a new shot joins the one under way. */
function inVolleys(saved: GameWithRecord, shots: readonly Shot[]): Shot[][] {
  const sizes = saved.game.volleys.map((volley) => volley.shots.length);
  if (volleyUnderWay(saved).answered > 0) sizes.pop();
  const rest = [...shots];
  return [...sizes.map((size) => rest.splice(0, size)), rest].filter((volley) => volley.length > 0);
}

function eventsOf(volley: readonly Shot[]): GameEvent[] {
  return [
    { type: 'fire', seat: 0, cells: volley.map(({ cell }) => cell) },
    { type: 'answer', seat: 1, answers: volley.map(({ cell: _cell, ...answer }) => answer) },
  ];
}

/** The game in which these were the reports, and `shots` what they mean. It undoes a resignation. */
export function withReports(
  saved: GameWithRecord,
  reports: readonly Report[],
  shots: readonly Shot[],
): GameWithRecord {
  const { record } = saved;
  // A correction may show that the game was over sooner.
  const sinkings = shots.flatMap((shot, at) => (shot.result === 'sunk' ? [at + 1] : []));
  const length = sinkings[record.rules.fleet.length - 1] ?? shots.length;
  const events = [
    ...record.events.filter(({ type }) => type === 'ready'),
    ...inVolleys(saved, shots.slice(0, length)).flatMap(eventsOf),
  ];
  const game = replay(record.rules, 0, events, true);
  if (!game.ok) throw new Error(`A report that fits was refused: ${game.error.error.code}.`);
  const next = { game: game.value, record: { ...record, events } };
  return withAdvice(next, { reports: reports.slice(0, length) });
}

/** Takes back the resignation, or else the last report. */
export function withoutLast(saved: GameWithRecord): GameWithRecord {
  const { game } = saved;
  const { reports, ownShips } = adviceOf(saved);
  if (game.outcome?.reason === 'resigned') return withReports(saved, reports, game.charts[0].shots);
  const undone = withReports(saved, reports.slice(0, -1), game.charts[0].shots.slice(0, -1));
  if (game.rules.shots !== 'salvo') return undone;
  // The salvo that this reopens may be from before a ship was lost.
  return withAdvice(undone, {
    ownShips: Math.max(ownShips, game.volleys.at(-1)?.shots.length ?? 0),
  });
}

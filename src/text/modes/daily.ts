import type { GameState } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import type { DailyResult } from '../../session/modes/daily/dailies.js';
import { minutesToMidnight, weeksUpTo } from '../../session/dates.js';
import type { Daily } from '../../session/modes/daily/save.js';
import {
  attemptOf,
  type DailyAttempt,
  type DailyProgress,
} from '../../session/modes/daily/streak.js';
import { capitalized, count } from '../words.js';
import type { ModeText } from './mode-text.js';

export const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'] as const;

export const CALENDAR_WEEKS = 5;

const RUN_MARKS = {
  emoji: { miss: '🟦', hit: '🟧', sunk: '💥' },
  ascii: { miss: '.', hit: 'x', sunk: '#' },
} as const;

const RUN_WIDTH = 10;

export function dailyTitle({ date, scored }: Daily): string {
  return `${date}${scored ? '' : ' (practice)'}`;
}

export function describeDailyGoal(scored: boolean): string {
  const stakes = scored ? 'One try, and no hints.' : 'This is only practice.';
  return `Sink the hidden fleet in as few shots as you can. ${stakes}`;
}

function describeDailyRules({ scored }: Daily, rules: Rules): string[] {
  const ships = rules.fleet.map(({ name, length }) => `${name} (${length})`).join(', ');
  const grid = `The grid is ${rules.width}x${rules.height}. Ships never touch, not even at a corner.`;
  return [describeDailyGoal(scored), grid, `The fleet: ${ships}.`];
}

export function introduceDaily(id: string, daily: Daily, { rules, outcome }: GameState): string[] {
  const title = `Daily challenge ${dailyTitle(daily)}, game ${id}.`;
  return outcome ? [`${title} You have played it.`] : [title, ...describeDailyRules(daily, rules)];
}

function attemptPhrase({ status, shots, par }: DailyAttempt): string {
  const fired = count(shots, 'shot');
  if (status === 'playing') return `${fired} so far`;
  const ending = status === 'sunk' ? `sunk in ${fired}` : `gave up after ${fired}`;
  return par === null ? ending : `${ending}; par ${par}`;
}

/** Without its full stop. */
export function describeAttempt(attempt: DailyAttempt): string {
  return capitalized(attemptPhrase(attempt));
}

function againstPar(shots: number, par: number): string {
  if (shots === par) return 'level with par';
  return `${Math.abs(shots - par)} ${shots < par ? 'under' : 'over'} par`;
}

/** What par is, and how a finished try stands to it. Empty until par is known. */
export function describePar(attempt: Pick<DailyAttempt, 'status' | 'shots' | 'par'>): string {
  const { status, shots, par } = attempt;
  if (par === null) return '';
  if (status !== 'sunk') return `Par is ${par}, the shots that the best computer needs.`;
  return `That is ${againstPar(shots, par)}: the best computer needs about ${par}.`;
}

export function describeNextDaily({ today, scored }: DailyProgress, now: Date): string {
  const status = scored.get(today)?.status ?? 'playing';
  if (status === 'playing') return "Today's challenge is waiting for you.";
  const minutes = minutesToMidnight(now);
  const wait =
    minutes < 60 ? count(minutes, 'minute') : `about ${count(Math.round(minutes / 60), 'hour')}`;
  return `The next challenge comes at midnight, in ${wait}.`;
}

export function describeToday({ today: date, scored }: DailyProgress): string {
  const today = scored.get(date);
  if (!today) return 'Not played yet: one fleet for everyone';
  return `${today.status === 'playing' ? 'Begun' : 'Done'} today. ${describeAttempt(today)}`;
}

export function streakTitle({ streak, bestStreak }: DailyProgress): string {
  return `Streak: ${count(streak, 'day')} (best ${bestStreak})`;
}

export function describeStreak(progress: DailyProgress): string {
  return `${streakTitle(progress)}.`;
}

/** What to paste into a chat. It tells the order of hits and misses, and no position. */
export function dailyToShare(result: DailyResult, streak: number, ascii = false): string[] {
  const { status, shots, par, run } = result;
  const { score } = result.appraisal;
  const marks = run.map(({ result }) => RUN_MARKS[ascii ? 'ascii' : 'emoji'][result]);
  return [
    `Battleship daily ${dailyTitle(result)}`,
    status === 'sunk'
      ? `${count(shots, 'shot')}, ${againstPar(shots, par)} (${par})`
      : describeAttempt(result),
    ...Array.from({ length: Math.ceil(marks.length / RUN_WIDTH) }, (_, row) =>
      marks.slice(row * RUN_WIDTH, (row + 1) * RUN_WIDTH).join(''),
    ),
    score === null ? `Streak ${streak}` : `Skill ${Math.round(score)}, streak ${streak}`,
  ];
}

/** The latest weeks, a line each, with a day's shots in its place. */
export function calendarLines({ today, scored }: DailyProgress): string[] {
  const day = (date: string): string => {
    const one = scored.get(date);
    if (!one) return date > today ? '' : '.';
    return { sunk: String(one.shots), playing: '?', resigned: 'x' }[one.status];
  };
  const row = (label: string, cells: readonly string[]): string =>
    `${label.padEnd(10)}${cells.map((cell) => cell.padStart(4)).join('')}`.trimEnd();
  return [
    'Shots by day; . is not played, ? unfinished, x given up:',
    row('Week of', WEEKDAYS),
    ...weeksUpTo(today, CALENDAR_WEEKS).map((week) => row(week[0]!, week.map(day))),
  ];
}

export const DAILY_TEXT: ModeText = {
  title: ({ daily }) => `Daily ${dailyTitle(daily!)}`,
  progress: (save) => attemptPhrase(attemptOf(save)!),
  reviewTitle: ([{ name }]) => `${name}'s daily challenge`,
  againstYardstick: ({ daily, game }) =>
    describePar({
      status: game.outcome?.winner === 0 ? 'sunk' : 'resigned',
      shots: game.charts[0].shots.length,
      par: daily!.par,
    }),
  rules: ({ daily, game }) => describeDailyRules(daily!, game.rules),
  resignQuestion: ({ daily }) =>
    `Give up, and see the fleet?${daily!.scored ? ' It ends your streak, and there is no second try.' : ''}`,
  damage: 'Its rules, players or fleet are not those of a daily challenge on its date.',
};

import { inMatches } from '../bench/describe.js';
import { SEATS } from '../game/seat.js';
import { table } from '../text/columns.js';
import { printable } from '../text/printable.js';
import { count } from '../text/words.js';
import type { Forfeited } from './play.js';
import type { DuelReport } from './report.js';

const LETTERS = ['A', 'B'] as const;

export function describeDuel(report: DuelReport): string[] {
  const { sides, games, match, seed, wins, draws, forfeits, winRate, standardError } = report;
  const rules = report.rules === 'custom' ? report.options : report.rules;
  const points = (share: number): string => (share * 100).toFixed(1);
  const rows = SEATS.map((seat) => [
    LETTERS[seat],
    `${wins[seat]}`,
    `${forfeits[seat]}`,
    printable(sides[seat]),
  ]);
  return [
    `Duel on ${rules}: ${count(games, 'game')}${inMatches(match)}, seed ${seed}`,
    ...table([['Side', 'Wins', 'Forfeits', 'Player'], ...rows]),
    ...(draws > 0 ? [`${count(draws, 'game')} drawn.`] : []),
    `A wins ${points(winRate)}% of the games, standard error ${points(standardError)}.`,
  ];
}

export function describeForfeit(number: number, { seat, cause, errors }: Forfeited): string[] {
  return [
    `${LETTERS[seat]} forfeits game ${number + 1}. ${cause}`,
    ...errors.map((line) => `  | ${line}`),
  ];
}

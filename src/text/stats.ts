import { OPPONENTS, type Stats, type Results } from '../analysis/stats.js';
import { presetOf } from '../game/presets.js';
import { heatLevel, textGrid } from './grids.js';
import { rulesFlags, rulesTitle } from './rules.js';
import { count, percent } from './words.js';
import { table } from './columns.js';

export const NO_STATS = 'No finished game yet: stats start with the first one.';

function describeResults({ wins, losses, draws }: Results): string {
  return `${wins} won, ${losses} lost${draws > 0 ? `, ${draws} drawn` : ''}`;
}

/** Label and value, for each figure that this record has. */
export function statsFigures(stats: Stats): (readonly [string, string])[] {
  const { accuracy, fewestShotsToWin, meanShotsToWin } = stats;
  const figures: (readonly [string, string | false])[] = [
    ['Games', `${stats.games}: ${describeResults(stats)}`],
    ['Streak', `${count(stats.streak, 'win')} (best ${stats.bestStreak})`],
    ['Accuracy', accuracy !== null && percent(accuracy)],
    [
      'Shots to win',
      meanShotsToWin !== null && `fewest ${fewestShotsToWin}, mean ${meanShotsToWin.toFixed(1)}`,
    ],
    ...OPPONENTS.map((opponent) => {
      const record = stats.against[opponent];
      return [`vs ${opponent}`, record.games > 0 && describeResults(record)] as const;
    }),
    ['Hinted', stats.hinted > 0 && count(stats.hinted, 'game')],
    ['Unverified', stats.unverified > 0 && count(stats.unverified, 'game')],
  ];
  return figures.flatMap(([label, value]) => (value === false ? [] : [[label, value] as const]));
}

function describeRecord(stats: Stats): string[] {
  const { player, rules, trend, hiding } = stats;
  const largest = Math.max(...hiding.flat());
  const custom = presetOf(rules) === 'custom' ? ` (${rulesFlags(rules)})` : '';
  return [
    `${player}, ${rulesTitle(rules)}${custom}`,
    ...table(statsFigures(stats)),
    ...(trend.length > 1
      ? [`Accuracy by game, oldest first: ${trend.map(percent).join(' ')}`]
      : []),
    `Where ${player} hides ships, from 1 (seldom) to 9 (most often):`,
    ...textGrid(rules, ({ col, row }) => ` ${heatLevel(hiding[row]?.[col] ?? 0, largest) || '.'} `),
  ];
}

export function describeStats(records: readonly Stats[]): string[] {
  if (records.length === 0) return [NO_STATS];
  return records.flatMap((stats, at) => [...(at > 0 ? [''] : []), ...describeRecord(stats)]);
}

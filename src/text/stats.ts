import { skillTrend, type Skills } from '../analysis/skill-trend.js';
import { OPPONENTS, type Stats, type Results } from '../analysis/stats.js';
import { presetOf } from '../game/presets.js';
import { heatLevel, textGrid } from './grids.js';
import { rulesFlags, rulesTitle } from './rules.js';
import { describeSkillTrend } from './skill-trend.js';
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

function hidingLines({ player, rules, hiding }: Stats): string[] {
  const largest = Math.max(...hiding.flat());
  return [
    `Where ${player} hides ships, from 1 (seldom) to 9 (most often):`,
    ...textGrid(rules, ({ col, row }) => ` ${heatLevel(hiding[row]?.[col] ?? 0, largest) || '.'} `),
  ];
}

function describeRecord(stats: Stats, skills: Skills, brief: boolean): string[] {
  const { player, rules, trend } = stats;
  const skill = skillTrend(stats, skills);
  const custom = presetOf(rules) === 'custom' ? ` (${rulesFlags(rules)})` : '';
  return [
    `${player}, ${rulesTitle(rules)}${custom}`,
    ...table(statsFigures(stats)),
    ...(trend.length > 1
      ? [`Accuracy by game, oldest first: ${trend.map(percent).join(' ')}`]
      : []),
    ...(brief ? [] : hidingLines(stats)),
    ...(skill ? describeSkillTrend(rules, skill, brief) : []),
  ];
}

export function describeStats(records: readonly Stats[], skills: Skills, brief: boolean): string[] {
  if (records.length === 0) return [NO_STATS];
  return records.flatMap((stats, at) => [
    ...(at > 0 ? [''] : []),
    ...describeRecord(stats, skills, brief),
  ]);
}

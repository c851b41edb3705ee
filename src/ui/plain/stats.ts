import { presetOf } from '../../game/presets.js';
import type { Rules } from '../../game/rules.js';
import { skillTrend, type SkillTrend } from '../../session/skill-trend.js';
import type { Skills, Stats } from '../../session/stats.js';
import type { SaveIndex } from '../../session/summary.js';
import { describeCommonest } from '../../text/coach/reasons.js';
import { describeScale } from '../../text/coach/summary.js';
import { table } from '../../text/columns.js';
import { heatLevel, textGrid } from '../../text/grids.js';
import { rulesOfSave } from '../../text/listing.js';
import { describeNoStats, recordFigures } from '../../text/records.js';
import { rulesFlags, rulesTitle } from '../../text/rules.js';
import { percent } from '../../text/words.js';

function hidingLines({ player, rules, hiding }: Stats): string[] {
  const largest = Math.max(...hiding.flat());
  return [
    `Where ${player} hides ships, from 1 (seldom) to 9 (most often):`,
    ...textGrid(rules, ({ col, row }) => ` ${heatLevel(hiding[row]?.[col] ?? 0, largest) || '.'} `),
  ];
}

function skillLines(rules: Rules, trend: SkillTrend): string[] {
  const { games, mean } = trend;
  const over = games.length === 1 ? 'in the last game' : `over the last ${games.length} games`;
  return [
    `Skill: ${Math.round(mean)} ${over}. ${describeScale(rules)}`,
    `Skill by game, oldest first: ${games.map(({ score }) => Math.round(score)).join(', ')}.`,
    describeCommonest(trend),
  ].filter(Boolean);
}

function describeRecord(stats: Stats, skills: Skills, brief: boolean): string[] {
  const { player, rules, trend, played } = stats;
  const skill = skillTrend(stats, skills);
  const title =
    presetOf(rules) === 'custom'
      ? `${rulesOfSave(played[0]!)} (${rulesFlags(rules)})`
      : rulesTitle(rules);
  return [
    `${player}, ${title}`,
    ...table(recordFigures(stats)),
    ...(trend.length > 1
      ? [`Shots that hit by game, oldest first: ${trend.map(percent).join(' ')}`]
      : []),
    ...(brief ? [] : hidingLines(stats)),
    ...(skill ? skillLines(rules, skill) : []),
  ];
}

export function describeStats(
  records: readonly Stats[],
  skills: Skills,
  brief: boolean,
  saves: SaveIndex,
): string[] {
  if (records.length === 0) return [describeNoStats(saves)];
  return records.flatMap((stats, at) => [
    ...(at > 0 ? [''] : []),
    ...describeRecord(stats, skills, brief),
  ]);
}

import { scaleFor } from '../analysis/scale.js';
import type { SkillTrend } from '../analysis/skill-trend.js';
import { LEVELS } from '../game/player.js';
import type { Rules } from '../game/rules.js';
import { formatMoment } from './listing.js';
import { MISTAKE_WORDS } from './reasons.js';
import { allOf, count } from './words.js';

const POINTS_A_COLUMN = 2;

function describeMeanSkill({ games, mean }: SkillTrend): string {
  const over = games.length === 1 ? 'in the last game' : `over the last ${games.length} games`;
  return `${Math.round(mean)} ${over}`;
}

/** The mistake with its count, and what to do about it. Null with none. */
export function describeCommonestMistake(
  trend: SkillTrend,
): { name: string; advice: string } | null {
  if (!trend.commonestMistake) return null;
  const { label, advice } = MISTAKE_WORDS[trend.commonestMistake];
  return { name: `${label} (${count(trend.mistakes[trend.commonestMistake], 'shot')})`, advice };
}

/** A bar for each game, across a scale on which the computer's levels are marked. */
function skillChart(rules: Rules, { games }: SkillTrend): string[] {
  const columnOf = (score: number): number => Math.round(score / POINTS_A_COLUMN);
  const { marks } = scaleFor(rules);
  const marked = LEVELS.map((level) => columnOf(marks[level]));
  // Each name ends on its mark, or as soon after as there is room.
  const names = LEVELS.reduce(
    (line, level, at) => `${line} `.padEnd(marked[at]! - level.length) + level,
    '',
  );
  const bar = (score: number): string =>
    Array.from({ length: columnOf(100) }, (_, at) =>
      marked.includes(at + 1) ? '|' : at < columnOf(score) ? '=' : ' ',
    ).join('');
  const row = (label: string, text: string): string => `${label.padEnd(15)} ${text}`.trimEnd();
  return [
    row('', names),
    ...games.map(({ playedAt, score }) =>
      row(`${formatMoment(playedAt).slice(0, 10)} ${score.toFixed(0).padStart(4)}`, bar(score)),
    ),
  ];
}

export function describeSkillTrend(rules: Rules, trend: SkillTrend, brief: boolean): string[] {
  const { marks } = scaleFor(rules);
  const scale = allOf(LEVELS.map((level) => `${level} scores ${marks[level]}`));
  const scores = trend.games.map(({ score }) => Math.round(score)).join(', ');
  const mistake = describeCommonestMistake(trend);
  return [
    `Skill: ${describeMeanSkill(trend)}, where ${scale}.`,
    ...(brief ? [`By game, oldest first: ${scores}.`] : skillChart(rules, trend)),
    ...(mistake ? [`Commonest mistake: ${mistake.name}. ${mistake.advice}`] : []),
  ];
}

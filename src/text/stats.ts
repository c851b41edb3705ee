import type { Mistake } from '../ai/coach/reasons.js';
import { scaleFor } from '../ai/coach/skill.js';
import { LEVELS } from '../game/player.js';
import { presetOf } from '../game/presets.js';
import { WEAPONS, type Rules } from '../game/rules.js';
import { skillTrend, type SkillTrend } from '../session/skill-trend.js';
import {
  OPPONENTS,
  type Results,
  type Stats,
  type WeaponStats,
  type Skills,
} from '../session/stats.js';
import { MISTAKE_WORDS } from './coach/reasons.js';
import { table } from './columns.js';
import { heatLevel, textGrid } from './grids.js';
import { formatMoment } from './listing.js';
import { rulesFlags, rulesTitle } from './rules.js';
import { allOf, count, percent } from './words.js';

export const NO_STATS = 'No finished game yet: stats start with the first one.';

function describeResults({ wins, losses, draws }: Results): string {
  return `${wins} won, ${losses} lost${draws > 0 ? `, ${draws} drawn` : ''}`;
}

function weaponFigures(stats: WeaponStats): (readonly [string, string | false])[] {
  const { uses, meanChargeLeft, fewestTurnsToWin, meanTurnsToWin } = stats;
  const turns =
    meanTurnsToWin !== null && `fewest ${fewestTurnsToWin}, mean ${meanTurnsToWin.toFixed(1)}`;
  return [
    ['Turns to win', turns],
    ['Weapons', WEAPONS.map((weapon) => count(uses[weapon], weapon)).join(', ')],
    ['Charge left', `mean ${meanChargeLeft.toFixed(1)}`],
  ];
}

/** Label and value, for each figure that this record has. */
function statsFigures(stats: Stats): (readonly [string, string])[] {
  const { accuracy, fewestShotsToWin, meanShotsToWin } = stats;
  const figures: (readonly [string, string | false])[] = [
    ['Games', `${stats.games}: ${describeResults(stats)}`],
    ['Streak', `${count(stats.streak, 'win')} (best ${stats.bestStreak})`],
    ['Accuracy', accuracy !== null && percent(accuracy)],
    [
      'Shots to win',
      meanShotsToWin !== null && `fewest ${fewestShotsToWin}, mean ${meanShotsToWin.toFixed(1)}`,
    ],
    ...(stats.weapons ? weaponFigures(stats.weapons) : []),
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

const POINTS_A_COLUMN = 2;

function describeMeanSkill({ games, mean }: SkillTrend): string {
  const over = games.length === 1 ? 'in the last game' : `over the last ${games.length} games`;
  return `${Math.round(mean)} ${over}`;
}

/** Scripts read these, so they stay as they are when the coach's own words change. */
const MISTAKE_NAMES: Record<Mistake, string> = {
  'beside-wreck': 'beside a wreck',
  'no-ship-fits': 'no ship fits',
  'left-the-line': 'left the line',
  'left-a-hit': 'left a hit',
  covered: 'already covered',
  'long-odds': 'little room',
};

/** The mistake with its count, and what to do about it. Null with none. */
function describeCommonestMistake(trend: SkillTrend): { name: string; advice: string } | null {
  const { commonestMistake: kind, mistakes } = trend;
  if (!kind) return null;
  const name = `${MISTAKE_NAMES[kind]} (${count(mistakes[kind], 'shot')})`;
  return { name, advice: MISTAKE_WORDS[kind].advice };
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

function describeSkillTrend(rules: Rules, trend: SkillTrend, brief: boolean): string[] {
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

import type { Grade } from '../../ai/coach/grade.js';
import type { Mistake, Place, Reason } from '../../ai/coach/reasons.js';
import type { WeaponGrade } from '../../ai/coach/weapon-grade.js';
import type { Odds } from '../../ai/odds.js';
import { cellAt, formatCell, sameCell, type Cell } from '../../game/cell.js';
import type { Rules } from '../../game/rules.js';
import type { Letters } from '../../session/settings.js';
import type { SkillTrend } from '../../session/skill-trend.js';
import { describeMove } from '../weapons.js';
import { allOf, capitalized, count, percent } from '../words.js';

const MISTAKE_NAMES: Record<Mistake, string> = {
  'beside-wreck': 'firing next to a sunk ship',
  'no-ship-fits': 'firing where no ship fits',
  'left-the-line': 'firing off the line of hits',
  'left-a-hit': 'not following up a hit',
  covered: 'firing too near a miss',
  'long-odds': 'firing where a ship was unlikely',
};

/** Over many games, whose rules may differ, it can only be counted. Empty if there is none. */
export function describeCommonest({ commonestMistake: kind, mistakes }: SkillTrend): string {
  return kind
    ? `Commonest mistake: ${MISTAKE_NAMES[kind]} (${count(mistakes[kind], 'shot')}).`
    : '';
}

export const PLACE_WORDS: Record<Place, string> = {
  edges: 'along the edges',
  middle: 'nearer the middle',
  'clear-water': 'further from your misses',
  'roomy-side': 'the side of a hit where the ship has more room',
};

function named(cells: readonly Cell[], one: string, many?: string): string {
  return `${cells.length === 1 ? one : (many ?? `${one}s`)} at ${allOf(cells.map(formatCell))}`;
}

/** Whether a person could make any use of the difference between two chances. */
function isClearlyLikelier(chance: number, than: number): boolean {
  return chance - than >= 0.04 && chance >= than * 1.25;
}

/** What was wrong with firing at the cell. */
export function describeOversight(cell: Cell, reason: Reason): string {
  const [at, { cells }] = [formatCell(cell), reason];
  switch (reason.kind) {
    case 'beside-wreck':
      return `${at} touches a sunk ship, so no ship can be there.`;
    case 'no-ship-fits':
      if (reason.cause === 'gap')
        return `No ship fits at ${at}: the gap is ${count(reason.gap, 'cell')} long, and the smallest ship left needs ${reason.length}.`;
      return reason.cause === 'touches-hit'
        ? `No ship can be at ${at}: it would touch the corner of the ${named(cells, 'hit')}.`
        : `No ship can be at ${at}: it would leave no room for the others.`;
    case 'left-the-line':
      return `The hits from ${formatCell(cells[0]!)} to ${formatCell(cells.at(-1)!)} make a line, and ${at} is not on it.`;
    case 'left-a-hit':
      return `${at} does not follow up the ${named(cells, 'hit')}.`;
    case 'covered':
      return `The ${named(cells, 'miss', 'misses')} left little room for a ship at ${at}.`;
    case 'long-odds':
      if (!reason.isCramped) return `There were likelier cells than ${at}.`;
      return reason.place === 'roomy-side'
        ? `The ship that was hit had less room to go through ${at}.`
        : `Few ships could fit over ${at}.`;
  }
}

function describeBetter({ chance, best, bestChance }: Grade): string {
  const there = formatCell(best);
  if (chance === 0) return `${there} had a chance of ${percent(bestChance)}.`;
  return percent(chance) === percent(bestChance)
    ? `${there} had a better chance.`
    : `${there} had a better chance: ${percent(bestChance)} against ${percent(chance)}.`;
}

export type Rating = 'good' | 'fair' | 'mistake' | 'wasted';

export const RATING_WORDS: Record<Rating, string> = {
  good: 'Good shot.',
  fair: 'Not bad.',
  mistake: 'A mistake.',
  wasted: 'A wasted shot.',
};

/** A shot is simply good unless a person could have seen that another was better. */
export function ratingOf({ chance, bestChance, reason, earnsStrike }: Grade): Rating {
  if (reason) return chance === 0 ? 'wasted' : 'mistake';
  return earnsStrike || isClearlyLikelier(bestChance, chance) ? 'fair' : 'good';
}

/** What was better than a shot, and why. Empty for a good one. */
export function describeReason(grade: Grade): string {
  const { cell, reason, earnsStrike } = grade;
  if (reason) return `${describeOversight(cell, reason)} ${describeBetter(grade)}`;
  if (earnsStrike) return 'It did not follow up the hit, but a miss here would charge a strike.';
  return ratingOf(grade) === 'fair' ? describeBetter(grade) : '';
}

/** The verdict on a weapon, or on a shot taken where `hard` would have used one. */
export function describeWeaponGrade(
  { move, best, quality }: WeaponGrade,
  letters: Letters,
): string {
  if (quality === 1) return 'That was a good use of the charge.';
  const better = describeMove(best, letters);
  if (!best.weapon) return `It was better to save the charge, and take ${better}.`;
  return `${move.weapon ? '' : 'A weapon was ready. '}${capitalized(better)} promised a quicker win.`;
}

/** The chance that a shot had, against the shot that `hard` would have taken. */
export function describeChoice({ cell, chance, best, bestChance }: Grade): string {
  const had = `${formatCell(cell)} had a chance of ${percent(chance)}`;
  return sameCell(best, cell)
    ? `${had}; hard might fire there too.`
    : `${had}; hard would fire at ${formatCell(best)} (${percent(bestChance)}).`;
}

export function describeOdds(rules: Rules, { chances, exact }: Odds): string {
  const cells = [...chances.entries()]
    .filter(([, chance]) => chance > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, 3)
    .map(([index, chance]) => `${formatCell(cellAt(rules, index))} ${percent(chance)}`);
  return `Likeliest${exact ? '' : ' (estimated)'}: ${cells.join(', ')}.`;
}

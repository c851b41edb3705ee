import type { Grade } from '../../ai/coach/grade.js';
import type { Mistake, Reason } from '../../ai/coach/reasons.js';
import type { Odds } from '../../ai/odds.js';
import { cellAt, formatCell, sameCell, type Cell } from '../../game/cell.js';
import type { Rules } from '../../game/rules.js';
import { allOf, count, percent } from '../words.js';

/** Each kind of mistake by name, and what to do next time. */
export const MISTAKE_WORDS: Record<Mistake, { readonly label: string; readonly advice: string }> = {
  'beside-wreck': {
    label: 'firing next to a sunk ship',
    advice: 'Skip the water around a sunk ship, because ships never touch.',
  },
  'no-ship-fits': {
    label: 'firing where no ship fits',
    advice: 'Before you fire, check that a ship could still fit there.',
  },
  'left-the-line': {
    label: 'firing off the line of hits',
    advice: 'When two hits make a line, fire at the ends of that line.',
  },
  'left-a-hit': {
    label: 'not following up a hit',
    advice: 'After a hit, fire next to it until the ship sinks.',
  },
  covered: {
    label: 'firing too near a miss',
    advice: 'Spread your shots out, away from your misses.',
  },
  'long-odds': {
    label: 'firing into a tight spot',
    advice: 'Aim for open water, where more ships can fit.',
  },
};

function named(cells: readonly Cell[], one: string, many?: string): string {
  return `${cells.length === 1 ? one : (many ?? `${one}s`)} at ${allOf(cells.map(formatCell))}`;
}

// With a smaller lead than this in ways to lie, it is the chances that tell the story.
const FAR_MORE = 1.5;

/** Whether a person could make any use of the difference between two chances. */
function isClearlyLikelier(chance: number, than: number): boolean {
  return chance - than >= 0.04 && chance >= than * 1.25;
}

/** What was wrong with firing at the cell. */
function describeOversight(at: string, reason: Reason): string {
  const { cells } = reason;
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
    case 'long-odds': {
      const [here, better] = reason.ways;
      if (here === 0 || better < here * FAR_MORE) return `A ship was not likely at ${at}.`;
      return reason.throughHit
        ? `The ship that was hit had little room to go through ${at}.`
        : `There is little room for a ship at ${at}.`;
    }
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
export function ratingOf({ chance, bestChance, reason }: Grade): Rating {
  if (reason) return chance === 0 ? 'wasted' : 'mistake';
  return isClearlyLikelier(bestChance, chance) ? 'fair' : 'good';
}

/** What was better than a shot, and why. Empty for a good one. */
export function describeReason(grade: Grade): string {
  const { cell, reason } = grade;
  if (reason) return `${describeOversight(formatCell(cell), reason)} ${describeBetter(grade)}`;
  return ratingOf(grade) === 'fair' ? describeBetter(grade) : '';
}

/** Why the shot that is called better is not the likeliest cell. Empty unless that would puzzle. */
export function describePreference(grade: Grade): string {
  const { best, bestChance, preference } = grade;
  if (!preference || preference.kind === 'level' || ratingOf(grade) === 'good') return '';
  if (!isClearlyLikelier(preference.chance, bestChance)) return '';
  const there = formatCell(best);
  const why = {
    'finishes-hit': `${there} follows up a hit`,
    'smallest-ship': `${there} is a better place to look for the smallest ship`,
    'spreads-salvo': 'another shot of the salvo was already looking there',
    'plays-out': `${there} finds the last ships sooner`,
    'fewer-gaps': `${there} leaves less water to search later`,
  }[preference.kind];
  return `${formatCell(preference.likeliest)} was even likelier to hit, but ${why}.`;
}

/** The chance that a shot had, against the shot that `hard` would have taken. */
export function describeChoice({ cell, chance, best, bestChance }: Grade): string {
  const had = `${formatCell(cell)} had a chance of ${percent(chance)}`;
  return sameCell(best, cell)
    ? `${had}; hard might fire there too.`
    : `${had}; hard would fire at ${formatCell(best)} (${percent(bestChance)}).`;
}

function likeliestCells(rules: Rules, { chances }: Odds, most: number): [Cell, number][] {
  return [...chances.entries()]
    .filter(([, chance]) => chance > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([index, chance]) => [cellAt(rules, index), chance]);
}

export function describeOdds(rules: Rules, odds: Odds): string {
  const cells = likeliestCells(rules, odds, 3).map(
    ([cell, chance]) => `${formatCell(cell)} ${percent(chance)}`,
  );
  return `Likeliest${odds.exact ? '' : ' (estimated)'}: ${cells.join(', ')}.`;
}

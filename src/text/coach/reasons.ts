import type { Grade } from '../../ai/coach/grade.js';
import type { Mistake, Reason } from '../../ai/coach/reasons.js';
import type { RetryError } from '../../ai/coach/review.js';
import { formatCell, type Cell } from '../../game/cell.js';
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

/** Two chances, with a decimal if they are small or would otherwise read alike. */
function percents(a: number, b: number): [string, string] {
  const fine = (share: number): string =>
    share > 0 && share < 0.0005 ? '<0.1%' : `${Number((share * 100).toFixed(1))}%`;
  return percent(a) === percent(b) || Math.max(a, b) < 0.05
    ? [fine(a), fine(b)]
    : [percent(a), percent(b)];
}

function describeNoFit(at: string, reason: Reason & { kind: 'no-ship-fits' }): string {
  switch (reason.cause) {
    case 'gap':
      return (
        `No ship fits at ${at}: the gap is ${count(reason.gap, 'cell')} long, ` +
        `and the smallest ship afloat needs ${reason.length}.`
      );
    case 'touches-hit':
      return `No ship fits at ${at}: it would touch the ${named(reason.cells, 'hit')} by a corner.`;
    case 'other-ships':
      return `No ship fits at ${at}: the answers so far leave no way to lay the fleet over it.`;
  }
}

// With a smaller lead than this in ways to lie, it is the chances that tell the story.
const FAR_MORE = 1.5;

/** Why a shot was costly, and what was better. Empty for any other shot. */
export function describeReason({ cell, chance, best, bestChance, reason }: Grade): string {
  if (!reason) return '';
  const [at, there] = [formatCell(cell), formatCell(best)];
  const [had, bestHad] = percents(chance, bestChance);
  switch (reason.kind) {
    case 'beside-wreck':
      return `${at} touches a wreck, and ships may not touch. ${there} had ${bestHad}.`;
    case 'no-ship-fits':
      return `${describeNoFit(at, reason)} ${there} had ${bestHad}.`;
    case 'left-the-line': {
      const line = `${formatCell(reason.cells[0]!)}-${formatCell(reason.cells.at(-1)!)}`;
      return `${at} (${had}) left the line of hits ${line}. ${there} (${bestHad}) carries it on.`;
    }
    case 'left-a-hit':
      return `${at} (${had}) left the ${named(reason.cells, 'hit')} unfinished. ${there} (${bestHad}) follows up.`;
    case 'covered':
      return (
        `The ${named(reason.cells, 'miss', 'misses')} had already covered ${at}: the smallest ship ` +
        `(${count(reason.length, 'cell')}) fits there ${count(reason.ways[0], 'way')}, and ${reason.ways[1]} at ${there}.`
      );
    case 'long-odds': {
      const [here, better] = reason.ways;
      if (here === 0 || better < here * FAR_MORE) {
        return `A ship was far likelier at ${there} (${bestHad}) than at ${at} (${had}).`;
      }
      const how = reason.throughHit ? ', through a hit' : '';
      return `Far more ships fit at ${there}${how}: ${better} ways (${bestHad}), to ${here} at ${at} (${had}).`;
    }
  }
}

export function gradeName({ chance, quality, reason }: Grade): string {
  if (reason) return chance === 0 ? 'Wasted' : 'Costly';
  return quality === 1 ? 'Best' : 'Good';
}

export function describeCost({ cost }: Grade): string {
  return count(Math.max(Math.round(cost * 10) / 10, 0.1), 'shot');
}

/** Any shot. One that is as good as the best is compared with no other. */
export function describeGrade(grade: Grade): string {
  const { cell, chance, best, bestChance, quality, reason } = grade;
  if (reason) return describeReason(grade);
  const had = `${formatCell(cell)} had a chance of ${percent(chance)}`;
  return quality === 1
    ? `${had}, and is as good as any shot.`
    : `${had}; ${formatCell(best)} (${percent(bestChance)}) was a little better.`;
}

/** Why the best shot is not the likeliest cell. Empty if it is. */
export function describePreference({ best, preference }: Grade): string {
  if (!preference) return '';
  const there = formatCell(best);
  const but = `${formatCell(preference.likeliest)} is likelier (${percent(preference.chance)}), but`;
  switch (preference.kind) {
    case 'finishes-hit':
      return `${but} ${there} follows up a hit.`;
    case 'smallest-ship': {
      const [better, worse] = percents(...preference.chances);
      return `${but} ${there} is better for the smallest ship (${better} to ${worse}), the hardest to find.`;
    }
    case 'spreads-salvo':
      return `${but} another shot of the salvo already tries for ships there.`;
    case 'plays-out':
      return `${but} ${there} misses less, played out against every fleet left.`;
    case 'fewer-gaps':
      return `${but} ${there} leaves less to search later.`;
    case 'level':
      return `${but} over the whole game ${there} is about as good.`;
  }
}

export const NOTHING_TO_RETRY = 'There is no costly shot of yours to try again.';

export function describeRetryError(cell: Cell, error: RetryError): string {
  const why = {
    'off-grid': 'is off the grid',
    'fired-at': 'had been fired at already',
    'in-salvo': 'is another shot of this salvo',
  }[error];
  return `${formatCell(cell)} ${why}.`;
}

export function describeRetryScore(solved: number, tried: number): string {
  if (tried === 0) return 'That was the last of them.';
  return `You found a good shot at the first try in ${solved} of ${count(tried, 'position')}.`;
}

/** The verdict on a second try. For a costly one it keeps the best shot secret. */
export function describeRetry({ cell, chance, quality, reason, best, bestChance }: Grade): string {
  const at = `${formatCell(cell)} (${percent(chance)})`;
  if (reason) {
    const { label, advice } = MISTAKE_WORDS[reason.kind];
    return `${at} is costly: ${label}. ${advice}`;
  }
  return quality === 1
    ? `Right: ${at} is as good as any shot.`
    : `Good: ${at} is close to the best, ${formatCell(best)} (${percent(bestChance)}).`;
}

import type { Grade } from '../analysis/grade.js';
import type { RetryError } from '../analysis/retry.js';
import { formatCell, type Cell } from '../game/cell.js';
import { MISTAKE_WORDS } from './reasons.js';
import { count, percent } from './words.js';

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

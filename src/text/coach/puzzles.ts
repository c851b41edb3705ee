import type { Grade } from '../../ai/coach/grade.js';
import type { Puzzle, RetryError } from '../../ai/coach/puzzles.js';
import { formatCell, type Cell } from '../../game/cell.js';
import type { SaveIndex } from '../../session/summary.js';
import { allOf, percent } from '../words.js';
import { describePreference, describeReason, MISTAKE_WORDS } from './reasons.js';

export const NOTHING_TO_RETRY = 'You made no mistakes to try again.';

export function describePuzzle({ shooter, mistake }: Puzzle): string {
  const who = shooter.isYou ? 'You' : shooter.name;
  return `${who} fired at ${formatCell(mistake.cell)} here. Find a better shot.`;
}

export function describeSolution({ mistake }: Puzzle): string {
  return [describeReason(mistake), describePreference(mistake)].filter(Boolean).join(' ');
}

export function describeRetryError(cell: Cell, error: RetryError): string {
  const why = {
    'off-grid': 'is off the grid',
    'fired-at': 'had been fired at already',
    'in-salvo': 'is another shot of this salvo',
  }[error];
  return `${formatCell(cell)} ${why}.`;
}

/** The verdict on a second try. For a mistake it keeps the best shot secret. */
export function describeRetry({ cell, chance, reason }: Grade): string {
  const at = formatCell(cell);
  if (!reason) return `Good shot. ${at} has a chance of ${percent(chance)}.`;
  const isBesideHit = reason.kind === 'long-odds' && reason.throughHit;
  const advice = isBesideHit
    ? 'Try the side of the hit where the ship has most room.'
    : MISTAKE_WORDS[reason.kind].advice;
  return `Not ${at}. ${advice}`;
}

export function describeRetryScore(solved: number, tried: number): string {
  if (tried === 0) return 'That was the last one.';
  return `You got ${solved} of ${tried} right the first time.`;
}

/** Empty if there is none. */
export function describePassedOver(saves: SaveIndex): string {
  const ids = allOf(saves.flatMap((save) => ('damage' in save ? save.id : [])));
  return ids && `Passed over as damaged: ${ids}.`;
}

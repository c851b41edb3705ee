import type { Grade } from '../../ai/coach/grade.js';
import type { Puzzle } from '../../ai/coach/puzzles.js';
import { formatCell, onGrid, sameCell, type Cell } from '../../game/cell.js';
import { markAt } from '../../game/chart.js';
import type { SaveIndex } from '../../session/summary.js';
import { allOf, percent } from '../words.js';
import { describeOversight, describeReason, PLACE_WORDS } from './reasons.js';

export const NOTHING_TO_RETRY = 'You made no mistakes to try again.';

export function describePuzzle({ shooter, mistake }: Puzzle): string {
  const who = shooter.isYou ? 'You' : shooter.name;
  return `${who} fired at ${formatCell(mistake.cell)} here. Find a better shot.`;
}

export function describeSolution({ mistake }: Puzzle): string {
  return `The shot in the game was ${formatCell(mistake.cell)}. ${describeReason(mistake)}`;
}

/** Why the cell cannot be tried in place of the mistake, or null if it can. */
export function refuseRetry(puzzle: Puzzle, cell: Cell): string | null {
  const { rules, chart } = puzzle.position;
  const at = formatCell(cell);
  if (!onGrid(rules, cell)) return `${at} is off the grid.`;
  if (markAt(rules, chart, cell) !== 'unknown') return `${at} had been fired at already.`;
  if (sameCell(cell, puzzle.mistake.cell)) return `${at} was the shot in the game.`;
  const isInSalvo = puzzle.cells.some((other) => sameCell(other, cell));
  return isInSalvo ? `${at} is another shot of this salvo.` : null;
}

/** The verdict on a second try. For a mistake it keeps the best shot secret. */
export function describeRetry({ cell, chance, reason }: Grade): string {
  if (!reason) return `Good shot. ${formatCell(cell)} has a chance of ${percent(chance)}.`;
  const where = reason.place ? `Try ${PLACE_WORDS[reason.place]}.` : 'Try another cell.';
  return `${describeOversight(cell, reason)} ${where}`;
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

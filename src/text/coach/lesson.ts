import type { ReviewedShot } from '../../ai/coach/grade.js';
import type { Lesson } from '../../ai/coach/lesson.js';
import type { Appraisal } from '../../ai/coach/review.js';
import { formatCell } from '../../game/cell.js';
import type { Letters } from '../../session/settings.js';
import { describeMove } from '../weapons.js';
import { allOf, percent } from '../words.js';
import { PLACE_WORDS } from './reasons.js';

/** One thing done well. Empty if nothing stood out. */
export function describeHighlight({ highlight }: Appraisal): string {
  if (!highlight) return '';
  if (highlight.kind === 'find') {
    const { cell, chance, usual } = highlight;
    return `You found a ship at ${formatCell(cell)}, where the chance was ${percent(chance)} and the average ${percent(usual)}.`;
  }
  if (highlight.kind === 'volley') {
    const { weapon = 'salvo', cells } = highlight;
    return `One ${weapon} of yours hit at ${allOf(cells.map(formatCell))}.`;
  }
  const { length } = highlight.cells;
  const [first, last] = [0, -1].map((at) => formatCell(highlight.cells.at(at)!));
  return highlight.kind === 'hits-running'
    ? `You hit ${length} times in a row, from ${first} to ${last}.`
    : `You fired ${length} shots in a row with no mistake, from ${first} to ${last}.`;
}

function describeShotLesson(worst: ReviewedShot): string {
  const { reason, chance, bestChance } = worst;
  const [at, best] = [worst.cell, worst.best].map(formatCell);
  const clues = allOf(reason!.cells.map(formatCell));
  switch (reason!.kind) {
    case 'beside-wreck':
      return `Skip the water round a sunk ship: you fired at ${at}, but ships never touch.`;
    case 'no-ship-fits':
      return `Check that a ship still fits: none could be at ${at}, where you fired.`;
    case 'left-the-line':
      return `Keep to a line of hits: after ${clues}, you fired at ${at} instead of ${best}.`;
    case 'left-a-hit':
      return `Fire next to a hit: after ${clues}, you went to ${at} instead of ${best}.`;
    default: {
      const advice = reason!.place
        ? `Try ${PLACE_WORDS[reason!.place]}`
        : 'Look for the likeliest cell';
      return `${advice}: your shot at ${at} had a chance of ${percent(chance)} to hit, and ${best} had ${percent(bestChance)}.`;
    }
  }
}

/** One thing to do next time, with the case that shows it. Empty if there is no lesson. */
export function describeLesson(lesson: Lesson | null, letters: Letters): string {
  if (!lesson) return '';
  if (lesson.kind === 'shot') return describeShotLesson(lesson.worst);
  if (lesson.kind === 'unspent')
    return `Use your weapons: you still had ${lesson.charge} charge at the end.`;
  const [made, best] = [lesson.worst.move, lesson.worst.best].map((move) =>
    describeMove(move, letters),
  );
  return `Spend your charge with care: ${best} promised a quicker win than ${made}.`;
}

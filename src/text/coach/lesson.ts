import type { Appraisal } from '../../ai/coach/review.js';
import type { Strength } from '../../ai/coach/strength.js';
import { count } from '../words.js';
import { MISTAKE_WORDS } from './reasons.js';
import { weaponAdvice } from './weapons.js';

const PRAISE: Record<Strength['kind'], (shots: number) => string> = {
  'no-mistake': (shots) => `You aimed all ${shots} shots sensibly.`,
  'good-run': (shots) => `You fired ${shots} sensible shots in a row.`,
  'followed-hits': () => 'When you hit a ship, you kept after it.',
  'no-waste': () => 'You never fired where no ship could be.',
  'good-shots': (shots) => `You aimed ${count(shots, 'shot')} well.`,
  hits: (shots) => `You scored ${count(shots, 'hit')}.`,
};

/** One thing done well. Empty if there was none. */
export function describeStrength({ strength }: Appraisal): string {
  return strength ? PRAISE[strength.kind](strength.count) : '';
}

/** One thing to do next time: the cure for whatever cost most. */
export function describeNextTime(appraisal: Appraisal): string {
  const { lesson } = appraisal;
  return (
    weaponAdvice(appraisal)?.advice ??
    (lesson ? MISTAKE_WORDS[lesson.mistake].advice : 'Keep aiming where ships have the most room.')
  );
}

/** The advice, and what it was worth if that is a whole shot or more. */
export function describeLesson(appraisal: Appraisal): string {
  const cost = (weaponAdvice(appraisal) ?? appraisal.lesson)?.cost ?? 0;
  // A cost is an average, and a lucky game may not have had so many misses to save.
  const shots = Math.min(Math.round(cost), appraisal.misses);
  const saved = shots > 0 ? ` That would have saved about ${count(shots, 'shot')}.` : '';
  return describeNextTime(appraisal) + saved;
}

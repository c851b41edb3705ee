import type { Grade } from './grade.js';
import { MISTAKES, type Mistake } from './reasons.js';

/** The kind of mistake that cost a player most. */
export interface Lesson {
  readonly mistake: Mistake;
  readonly count: number;
  /** In shots. */
  readonly cost: number;
}

/** How well one player shot in one game. It is small, plain JSON. */
export interface Skill {
  /** From 0 to 100; null with no shots. */
  readonly score: number | null;
  /** How many shots their choices added to the game, on average. */
  readonly cost: number;
  readonly mistakes: Readonly<Record<Mistake, number>>;
  /** Null with no costly shot. */
  readonly lesson: Lesson | null;
}

export function sumOf(grades: readonly Grade[], figure: 'quality' | 'chance' | 'cost'): number {
  return grades.reduce((sum, grade) => sum + grade[figure], 0);
}

export function skillOf(grades: readonly Grade[]): Skill {
  const lessons = MISTAKES.map((mistake): Lesson => {
    const made = grades.filter(({ reason }) => reason?.kind === mistake);
    return { mistake, count: made.length, cost: sumOf(made, 'cost') };
  });
  const costliest = lessons.reduce((most, one) => (one.cost > most.cost ? one : most));
  const counts = lessons.map(({ mistake, count }) => [mistake, count]);
  return {
    score: grades.length > 0 ? (100 * sumOf(grades, 'quality')) / grades.length : null,
    cost: sumOf(grades, 'cost'),
    mistakes: Object.fromEntries(counts) as Skill['mistakes'],
    lesson: costliest.count > 0 ? costliest : null,
  };
}

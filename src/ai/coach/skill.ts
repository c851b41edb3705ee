import type { Level } from '../../game/player.js';
import { presetOf } from '../../game/presets.js';
import { isSalvo, type Rules } from '../../game/rules.js';
import type { Grade } from './grade.js';
import { MISTAKES, type Mistake } from './reasons.js';
import { spendingOf, type Spending, type WeaponGrade } from './weapon-grade.js';

/** The kind of mistake that cost a player most. */
interface Lesson {
  readonly mistake: Mistake;
  readonly count: number;
  /** In shots. */
  readonly cost: number;
}

/** How well one player shot in one game. It is small, plain JSON. */
export interface Skill {
  /** From 0 to 100; null with too few shots. */
  readonly score: number | null;
  /** How many shots their choices added to the game, on average. */
  readonly cost: number;
  readonly mistakes: Readonly<Record<Mistake, number>>;
  /** Null with no costly shot. */
  readonly lesson: Lesson | null;
  /** Only under rules with weapons. */
  readonly spending?: Spending;
}

export function sumOf(grades: readonly Grade[], figure: 'quality' | 'chance' | 'cost'): number {
  return grades.reduce((sum, grade) => sum + grade[figure], 0);
}

/** Fewer shots say more of where a game stopped than of how it was played. */
export const LEAST_SHOTS_SCORED = 10;

function meanScore(moves: readonly { readonly quality: number }[]): number | null {
  if (moves.length < LEAST_SHOTS_SCORED) return null;
  return (100 * moves.reduce((sum, { quality }) => sum + quality, 0)) / moves.length;
}

export function skillOf(grades: readonly Grade[]): Skill {
  const lessons = MISTAKES.map((mistake): Lesson => {
    const made = grades.filter(({ reason }) => reason?.kind === mistake);
    return { mistake, count: made.length, cost: sumOf(made, 'cost') };
  });
  const costliest = lessons.reduce((most, one) => (one.cost > most.cost ? one : most));
  const counts = lessons.map(({ mistake, count }) => [mistake, count]);
  return {
    score: meanScore(grades),
    cost: sumOf(grades, 'cost'),
    mistakes: Object.fromEntries(counts) as Skill['mistakes'],
    lesson: costliest.count > 0 ? costliest : null,
  };
}

/** Skill under rules with weapons, each use of which counts as much as one shot. */
export function withSpending(
  shots: readonly Grade[],
  weaponGrades: readonly WeaponGrade[],
  chargeLeft: number,
): Skill {
  const skill = skillOf(shots);
  const spending = spendingOf(weaponGrades, chargeLeft);
  const moves = [...shots, ...weaponGrades.filter(({ move }) => move.weapon)];

  return { ...skill, score: meanScore(moves), cost: skill.cost + spending.cost, spending };
}

/** Each level's mean skill score, from `npm run bench -- skill`, which fails if they drift. */
export const MEASURED = {
  classic: { easy: 59, medium: 82, hard: 100 },
  tabletop: { easy: 60, medium: 83, hard: 100 },
  salvo: { easy: 66, medium: 79, hard: 100 },
  russian: { easy: 71, medium: 85, hard: 100 },
  'sea-8': { easy: 70, medium: 85, hard: 100 },
  'sea-9': { easy: 63, medium: 82, hard: 100 },
  torpedo: { easy: 70, medium: 91, hard: 100 },
} as const satisfies Record<string, Record<Level, number>>;

type Measured = keyof typeof MEASURED;

interface Scale {
  readonly marks: Readonly<Record<Level, number>>;
  /** The preset that the marks were measured on, if it is not these very rules. */
  readonly borrowedFrom: string | null;
}

function nearestMeasured(rules: Rules): Measured {
  if (isSalvo(rules)) return 'salvo';
  if (rules.fleet.some(({ length }) => length === 1)) return 'russian';
  // A game that ends while the grid is still nearly empty has few poor cells to fire at.
  if (rules.turnLimit && rules.turnLimit.turns * 4 < rules.width * rules.height) return 'torpedo';
  return rules.spacing === 'apart' ? 'classic' : 'tabletop';
}

/** Where the computer's levels stand on the skill score. */
export function scaleFor(rules: Rules): Scale {
  const preset = presetOf(rules);
  if (preset in MEASURED) return { marks: MEASURED[preset as Measured], borrowedFrom: null };
  const nearest = nearestMeasured(rules);
  return { marks: MEASURED[nearest], borrowedFrom: nearest };
}

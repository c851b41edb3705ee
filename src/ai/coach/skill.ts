import type { Level } from '../../game/player.js';
import { presetOf } from '../../game/presets.js';
import { isSalvo, type Rules } from '../../game/rules.js';
import type { GradedVolley } from './grade.js';
import { MISTAKES, type Mistake } from './reasons.js';

/** How well one player shot in one game. It is small, plain JSON. */
export interface Skill {
  /** From 0 to 100; null with too few shots. */
  readonly score: number | null;
  readonly mistakes: Readonly<Record<Mistake, number>>;
}

export function sumOf<Figure extends string>(
  some: readonly Readonly<Record<NoInfer<Figure>, number>>[],
  figure: Figure,
): number {
  return some.reduce((sum, one) => sum + one[figure], 0);
}

/** Fewer shots say more of where a game stopped than of how it was played. */
export const LEAST_SHOTS_SCORED = 10;

/** The use of a weapon counts as much as one shot. */
export function skillOf(own: readonly GradedVolley[]): Skill {
  const shots = own.flatMap(({ grades }) => grades);
  const uses = own.flatMap(({ weaponGrade }) => (weaponGrade?.move.weapon ? weaponGrade : []));
  const moves = [...shots, ...uses];
  const countOf = (kind: Mistake): number =>
    shots.filter((one) => one.reason?.kind === kind).length;
  return {
    score:
      moves.length < LEAST_SHOTS_SCORED ? null : (100 * sumOf(moves, 'quality')) / moves.length,
    mistakes: Object.fromEntries(
      MISTAKES.map((kind) => [kind, countOf(kind)]),
    ) as Skill['mistakes'],
  };
}

/** Each level's mean skill score, from `npm run bench -- skill`, which fails if they drift. */
export const MEASURED = {
  classic: { easy: 59, medium: 82, hard: 100 },
  tabletop: { easy: 60, medium: 83, hard: 100 },
  arsenal: { easy: 60, medium: 81, hard: 100 },
  salvo: { easy: 66, medium: 79, hard: 100 },
  russian: { easy: 71, medium: 85, hard: 100 },
  'sea-8': { easy: 70, medium: 85, hard: 100 },
  'sea-9': { easy: 63, medium: 82, hard: 100 },
  torpedo: { easy: 70, medium: 91, hard: 100 },
} as const satisfies Record<string, Record<Level, number>>;

type Measured = keyof typeof MEASURED;

function nearestMeasured(rules: Rules): Measured {
  if (rules.weapons) return 'arsenal';
  if (isSalvo(rules)) return 'salvo';
  if (rules.fleet.some(({ length }) => length === 1)) return 'russian';
  // A game that ends while the grid is still nearly empty has few poor cells to fire at.
  if (rules.turnLimit && rules.turnLimit.turns * 4 < rules.width * rules.height) return 'torpedo';
  return rules.spacing === 'apart' ? 'classic' : 'tabletop';
}

/** Where the computer's levels stand on the skill score, under these rules or the nearest measured. */
export function scaleFor(rules: Rules): Readonly<Record<Level, number>> {
  const preset = presetOf(rules);
  return MEASURED[preset in MEASURED ? (preset as Measured) : nearestMeasured(rules)];
}

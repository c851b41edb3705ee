import { CHARGES } from '../../game/weapons.js';
import type { ReviewedShot, ReviewedVolley } from './grade.js';
import { sumOf } from './skill.js';
import { isMisuse, TURNS_A_CHARGE, type WeaponGrade } from './weapon-grade.js';

/** What cost a player most, shown by its worst case. `cost` is that of all its cases, in turns. */
export type Lesson = { readonly cost: number } & (
  | { readonly kind: 'shot'; readonly worst: ReviewedShot }
  | { readonly kind: 'weapon'; readonly worst: WeaponGrade }
  | { readonly kind: 'unspent'; readonly charge: number }
);

// About what one clear mistake costs.
const LEAST_COST = 0.3;
// A player who hits with this share of their shots needs no advice on odds.
const SHARP = 0.8;

function costliest<T extends { readonly cost: number }>(some: readonly T[]): T | undefined {
  return some.toSorted((a, b) => b.cost - a.cost)[0];
}

/** `own` are one player's moves, and `charge` what they ended with. Null if there is little to gain. */
export function lessonOf(own: readonly ReviewedVolley[], charge: number): Lesson | null {
  const shots = own.flatMap(({ grades }) => grades);
  const mistakes = shots.filter(({ reason }) => reason);
  const misuses = own.flatMap(({ weaponGrade }) => (isMisuse(weaponGrade) ? weaponGrade : []));
  // Charge that the game ended too soon for is no fault: a chance to spend it must have been missed.
  const lastChance = own.findLast(({ weaponGrade }) => weaponGrade)?.weaponGrade;
  const isHoarded = charge >= CHARGES.strike && lastChance && !lastChance.move.weapon;
  const unspent = isHoarded ? charge * TURNS_A_CHARGE : 0;
  if (unspent > sumOf([...mistakes, ...misuses], 'cost'))
    return { kind: 'unspent', charge, cost: unspent };
  // A weapon's cost is too rough to set against a shot's, so it is the lesson only by their number.
  if (misuses.length > 0 && misuses.length >= mistakes.length)
    return { kind: 'weapon', worst: costliest(misuses)!, cost: sumOf(misuses, 'cost') };

  const misses = shots.filter(({ shot }) => shot.result === 'miss');
  const isSharp = 1 - misses.length / shots.length >= SHARP;
  // Nobody would learn from being told to give up a shot that hit.
  const missed = misses.filter(({ reason, chance }) => reason && (chance === 0 || !isSharp));
  const topicOf = ({ reason }: ReviewedShot): string => reason!.place ?? reason!.kind;
  const lesson = costliest(
    [...new Set(missed.map(topicOf))].map((topic): Lesson => {
      const alike = missed.filter((shot) => topicOf(shot) === topic);
      return { kind: 'shot', worst: costliest(alike)!, cost: sumOf(alike, 'cost') };
    }),
  );
  return lesson && lesson.cost >= LEAST_COST ? lesson : null;
}

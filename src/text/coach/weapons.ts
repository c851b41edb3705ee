import type { Skill } from '../../ai/coach/skill.js';
import type { WeaponGrade } from '../../ai/coach/weapon-grade.js';
import { describeMove } from '../weapons.js';
import { capitalized } from '../words.js';

/** The verdict on a weapon, or on a shot taken where `hard` would have used one. */
export function describeWeaponGrade({ move, best, quality }: WeaponGrade): string {
  const better = capitalized(describeMove(best));
  if (quality === 1) return 'That was a good use of the charge.';
  if (!move.weapon) return `A weapon was ready. ${better} would have done more.`;
  return best.weapon
    ? `${better} would have done more.`
    : `It was better to save the charge, and take ${describeMove(best)}.`;
}

/** Null unless the use of charge cost more than any kind of poor shot did. */
export function weaponAdvice({ spending, lesson }: Skill): { advice: string; cost: number } | null {
  const own = spending?.lesson;
  if (!own || own.cost < (lesson?.cost ?? 0)) return null;
  const advice =
    own.kind === 'unspent'
      ? `Use your weapons: you still had ${own.charge} charge at the end.`
      : 'Aim a weapon where it covers lots of open water, or save it until you have a hit.';
  return { advice, cost: own.cost };
}

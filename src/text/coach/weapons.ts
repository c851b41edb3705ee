import type { Skill } from '../../ai/coach/skill.js';
import type { WeaponGrade } from '../../ai/coach/weapon-grade.js';
import { describeMove } from '../weapons.js';
import { capitalized, count } from '../words.js';

function describeTurns(turns: number): string {
  return turns < 0.75 ? 'under a turn' : `about ${count(Math.round(turns), 'turn')}`;
}

/** The verdict on a weapon, or on a shot taken where `hard` would have used one. */
export function describeWeaponGrade({ move, best, quality, cost }: WeaponGrade): string {
  if (quality === 1) return `${capitalized(describeMove(move))} was a good use of the charge.`;
  const better = best.weapon
    ? `used ${describeMove(best)}${move.weapon ? ' instead' : ' here'}`
    : `kept the charge, and taken ${describeMove(best)}`;
  return `Hard would have ${better}, to save ${describeTurns(cost)}.`;
}

/** Null unless the use of charge cost more than any kind of poor shot did. */
export function describeWeaponLesson({ spending, lesson }: Skill): string | null {
  const own = spending?.lesson;
  if (!own || own.cost < (lesson?.cost ?? 0)) return null;
  const advice =
    own.kind === 'unspent'
      ? `Spend your charge: ${own.charge} was left at the end.`
      : 'Aim a weapon where it covers many likely cells, or keep the charge for a hit.';
  return `${advice} That would have saved ${describeTurns(own.cost)}.`;
}

import { indexOf } from '../../game/cell.js';
import { moveOf, weaponsReady, type Move } from '../../game/weapons.js';
import { optionOf, worthOf } from '../computer/move-worth.js';
import { hardMove } from '../computer/moves.js';
import { COSTLY_BELOW, type Study } from './study.js';

/** The verdict on what a player did with their charge in one move. Luck plays no part in it. */
export interface WeaponGrade {
  readonly move: Move;
  /** What `hard` would have done: the same move if it is as good. */
  readonly best: Move;
  /** From 0 to 1. */
  readonly quality: number;
  /** About how many more turns a game takes for it. */
  readonly cost: number;
}

// All three are in turns. A smaller loss than the first is within the error of the estimate.
const AS_GOOD_WITHIN = 0.25;
// A weapon that loses this much has been thrown away.
const WORTHLESS_AT = 2;
/** What `hard` saves with each charge: its gain under `arsenal`, over the charge that it spends. */
export const TURNS_A_CHARGE = 0.44;

/**
 * Judges a weapon as one move against hard's choice. An ordinary shot has a grade of its own, and
 * gets one here only if `hard` would clearly have used a weapon.
 */
export function gradeWeapon(study: Study, charge: number, move: Move): WeaponGrade | null {
  const { rules, chart, strategy } = study;
  const ready = weaponsReady(rules, charge);
  if (ready.length === 0) return null;
  const aimed = indexOf(rules, move.cells[0]!);
  const hards = hardMove(strategy, { rules, chart, charge }, ready, (tied) =>
    tied.includes(aimed) ? aimed : tied[0]!,
  );
  const worth = worthOf(strategy, charge);
  // An ordinary shot is taken at its best, so that a poor aim is not counted twice.
  const rival = move.weapon ? move : hardMove(strategy, { rules, chart }, [], (tied) => tied[0]!);
  const loss = worth(optionOf(rules, hards)) - worth(optionOf(rules, rival));
  const made = moveOf(move);
  if (loss < AS_GOOD_WITHIN)
    return move.weapon ? { move: made, best: made, quality: 1, cost: 0 } : null;
  if (!move.weapon && !hards.weapon) return null;
  // A strike must have three cells, though fewer may be worth naming.
  const worthwhile = hards.cells.filter((cell) => study.odds.chances[indexOf(rules, cell)]! > 0);
  const best = hards.weapon === 'strike' ? { ...hards, cells: worthwhile } : hards;
  return { move: made, best, quality: Math.max(1 - loss / WORTHLESS_AT, 0), cost: loss };
}

/** Whether a weapon was used so poorly that it counts among the mistakes. */
export function isMisuse(grade: WeaponGrade | undefined): grade is WeaponGrade {
  return grade?.move.weapon !== undefined && grade.quality < COSTLY_BELOW;
}

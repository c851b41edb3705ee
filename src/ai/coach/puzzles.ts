import { sameCell, type Cell } from '../../game/cell.js';
import type { Odds } from '../odds.js';
import type { Grade, GradeRequest, ShotPlace } from './grade.js';
import { sumOf } from './skill.js';
import type { Position } from './study.js';

/** A position in which to find a better shot. It is plain data, and holds no hidden ship. */
export interface Puzzle {
  readonly position: Position;
  /** The volley that was fired there, of which the mistake is one shot. */
  readonly cells: readonly Cell[];
  readonly mistake: Grade & ShotPlace;
  readonly odds: Odds;
  readonly shooter: PuzzleShooter;
}

export interface PuzzleShooter {
  readonly name: string;
  /** Whether it is the one person here. */
  readonly isYou: boolean;
}

/** One oversight, however many shots it spoiled: the worst of them, and what they cost in all. */
export interface Slip<T extends Grade> {
  readonly worst: T;
  readonly shots: readonly T[];
  readonly cost: number;
}

/** Two mistakes of one kind that overlook the same clue, or have the same answer. */
function isSameSlip(a: Grade, b: Grade): boolean {
  const isShared = (clue: Cell): boolean => b.reason!.cells.some((other) => sameCell(clue, other));
  return sameCell(a.best, b.best) || a.reason!.cells.some(isShared);
}

/** The slips among one player's shots, costliest first. A run of like mistakes is one slip too. */
export function slipsAmong<T extends Grade>(shots: readonly T[]): Slip<T>[] {
  const groups: T[][] = [];
  for (const [at, shot] of shots.entries()) {
    const { reason } = shot;
    if (!reason) continue;
    const group = groups.find(
      (earlier) =>
        earlier[0]!.reason!.kind === reason.kind &&
        earlier.some((one) => one === shots[at - 1] || isSameSlip(one, shot)),
    );
    if (group) group.push(shot);
    else groups.push([shot]);
  }
  const slips = groups
    .map((group) => ({
      worst: group.reduce((worst, one) => (one.cost > worst.cost ? one : worst)),
      shots: group,
      cost: sumOf(group, 'cost'),
    }))
    .sort((a, b) => b.cost - a.cost);
  // A second position with the same answer would teach nothing.
  return slips.filter(
    ({ worst }, at) => slips.findIndex((one) => sameCell(one.worst.best, worst.best)) === at,
  );
}

/** The other shots of the same salvo, which stand while this one is tried again. */
export function restOfSalvo({ cells, mistake }: Puzzle): Cell[] {
  return cells.toSpliced(mistake.order, 1);
}

/** What to ask of the job `grade`, to judge this cell in place of the mistake. */
export function retryRequest({ position, cells, mistake }: Puzzle, cell: Cell): GradeRequest {
  return { ...position, cells: cells.with(mistake.order, cell) };
}

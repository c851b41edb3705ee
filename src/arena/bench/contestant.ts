import { densityVolley } from '../../ai/computer/density.js';
import { chooseFleet } from '../../ai/computer/hider.js';
import { REMEMBERED_HUNTS, type Hunt } from '../../ai/computer/hunts.js';
import { chooseMove, type MoveRequest, type PublicTurn } from '../../ai/computer/moves.js';
import { REMEMBERED_FLEETS } from '../../ai/computer/shooter.js';
import type { Fleet } from '../../game/fleet.js';
import { randomFleet } from '../../game/random-fleet.js';
import type { Random } from '../../game/random.js';
import type { Rules } from '../../game/rules.js';
import type { Move } from '../../game/weapons.js';
import type { SearchOptions, Shooter } from './plan.js';

export function moveBy(level: Shooter, request: MoveRequest, random: Random): Move {
  return level === 'density'
    ? { cells: densityVolley(request, random) }
    : chooseMove(level, request, random);
}

/** One of our own players through a match: it hides, shoots, and remembers the enemy. */
export class Contestant {
  private pastFleets: readonly Fleet[] = [];
  private pastHunts: readonly Hunt[] = [];

  constructor(
    readonly rules: Rules,
    private readonly level: Shooter,
    private readonly searchOptions: SearchOptions,
  ) {}

  fleet(random: Random): Fleet {
    const { level, rules, pastHunts } = this;
    return level === 'density'
      ? randomFleet(rules, random)
      : chooseFleet(level, rules, random, pastHunts);
  }

  move(turn: PublicTurn, random: Random): Move {
    const { level, pastFleets, searchOptions } = this;
    return moveBy(level, { ...searchOptions, ...turn, pastFleets }, random);
  }

  remember(enemyFleet: Fleet | null, hunt: Hunt): void {
    // Fleets that are dealt at random show no habit, and cannot be hidden.
    if (this.rules.placement === 'random') return;
    if (enemyFleet) this.pastFleets = [...this.pastFleets, enemyFleet].slice(-REMEMBERED_FLEETS);
    this.pastHunts = [...this.pastHunts, hunt].slice(-REMEMBERED_HUNTS);
  }
}

import { characterFleet, characterMove, type Character } from '../ai/computer/character.js';
import { densityVolley } from '../ai/computer/density.js';
import { REMEMBERED_FLEETS } from '../ai/computer/habits.js';
import { chooseFleet } from '../ai/computer/hider.js';
import { REMEMBERED_HUNTS, type Hunt } from '../ai/computer/hunts.js';
import { chooseMove, type MoveRequest, type PublicTurn } from '../ai/computer/moves.js';
import type { Fleet } from '../game/fleet.js';
import { randomFleet } from '../game/random-fleet.js';
import type { Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import type { Move } from '../game/weapons.js';
import type { SearchOptions, Shooter } from './plans.js';

export function moveBy(level: Shooter, request: MoveRequest, random: Random): Move {
  return level === 'density'
    ? { cells: densityVolley(request, random) }
    : chooseMove(level, request, random);
}

/** One of our own players through a match. A level learns from the enemy, and a character does not. */
export class Contestant {
  private pastFleets: readonly Fleet[] = [];
  private pastHunts: readonly Hunt[] = [];

  constructor(
    readonly rules: Rules,
    private readonly player: Shooter | Character,
    private readonly searchOptions: SearchOptions,
  ) {}

  fleet(random: Random): Fleet {
    const { player, rules, pastHunts } = this;
    if (typeof player === 'object') return characterFleet(player, rules, random);
    if (player === 'density') return randomFleet(rules, random);
    return chooseFleet(player, rules, random, pastHunts);
  }

  move(turn: PublicTurn, random: Random): Move {
    const { player, pastFleets } = this;
    const { expect, effort } = this.searchOptions;
    if (typeof player === 'object') return characterMove(player, { ...turn, effort }, random);
    return moveBy(player, { ...turn, pastFleets, expect, effort }, random);
  }

  remember(enemyFleet: Fleet | null, hunt: Hunt): void {
    // Fleets that are dealt at random show no habit, and cannot be hidden.
    if (this.rules.placement === 'random') return;
    if (enemyFleet) this.pastFleets = [...this.pastFleets, enemyFleet].slice(-REMEMBERED_FLEETS);
    this.pastHunts = [...this.pastHunts, hunt].slice(-REMEMBERED_HUNTS);
  }
}

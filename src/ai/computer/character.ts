import { cellAt } from '../../game/cell.js';
import type { Fleet } from '../../game/fleet.js';
import type { Level } from '../../game/player.js';
import { randomFleet } from '../../game/random-fleet.js';
import { shuffled, type Random } from '../../game/random.js';
import type { Rules } from '../../game/rules.js';
import type { Move } from '../../game/weapons.js';
import { chooseFleet, leaningFleet } from './hider.js';
import { chooseMove, type MoveRequest } from './moves.js';
import { patternFit, type Pattern } from './patterns.js';
import type { FleetPrior } from './priors.js';
import { unfiredCells } from './strategy.js';

/** A computer player with a strength between the levels, and perhaps a habit. */
export interface Character {
  readonly level: Level;
  /** The share of its moves that it makes as `easy` would. When `easy` slips, it fires anywhere. */
  readonly slips: number;
  /** Its fleet lies so. */
  readonly hides?: Pattern;
  /** It hunts as if the other fleet lay so. */
  readonly hunts?: Pattern;
}

/** A character expects what it always does, and remembers only the fleets that it is given. */
export type CharacterRequest = Omit<MoveRequest, 'pastFleets' | 'expect'> &
  Partial<Pick<MoveRequest, 'pastFleets'>>;

// A huddle takes this long to gather from ships that start all over the grid.
const ROUNDS = 20;

export function characterFleet(character: Character, rules: Rules, random: Random): Fleet {
  const { level, slips, hides } = character;
  if (!hides) return slips > 0 ? randomFleet(rules, random) : chooseFleet(level, rules, random);
  return leaningFleet(
    rules,
    random,
    (place, rest) => patternFit(hides, place, rules, rest),
    ROUNDS,
  );
}

export function expectedBy({ hunts }: Character): FleetPrior {
  return hunts ?? 'people';
}

export function characterMove(character: Character, turn: CharacterRequest, random: Random): Move {
  const { level, slips } = character;
  const request = { pastFleets: [], ...turn, expect: expectedBy(character) };
  if (random() >= slips) return chooseMove(level, request, random);
  if (level !== 'easy') return chooseMove('easy', request, random);
  const open = unfiredCells(turn.chart).map((cell) => cellAt(turn.rules, cell));
  return { cells: shuffled(random, open).slice(0, turn.count) };
}

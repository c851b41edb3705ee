import { isPerson, isRemote } from '../game/player.js';
import { other, type Seat } from '../game/seat.js';
import type { Expect } from '../opponent/people.js';
import type { GameRecord } from './record.js';

/** Whose kind of fleet the shooter in this seat should expect. */
export function expectOf(
  { rules, players, seed, advice }: Pick<GameRecord, 'rules' | 'players' | 'seed' | 'advice'>,
  seat: Seat,
): Expect {
  if (advice) return advice.expect;
  const enemy = players[other(seat)];
  const isByHand = (isPerson(enemy) || isRemote(enemy)) && rules.placement === 'manual';
  // A seeded game must repeat as the first release played it.
  return isByHand && seed === null ? 'people' : 'uniform';
}

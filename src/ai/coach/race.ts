import type { GameState } from '../../game/game.js';
import { pairOf, type Pair, type Seat } from '../../game/seat.js';

export interface Race {
  /** Each player's hits at the start, and after each turn. With one shooter, a turn is a volley. */
  readonly hits: Pair<readonly number[]>;
}

export function raceOf({ volleys, solo }: GameState): Race {
  const hits = pairOf(() => [0]);
  for (const [move, { seat, shots }] of volleys.entries()) {
    const own = hits[seat];
    if (solo || volleys[move - 1]?.seat !== seat) own.push(own.at(-1)!);
    own[own.length - 1]! += shots.filter(({ result }) => result !== 'miss').length;
  }
  return { hits };
}

export function lengthOf({ hits }: Race): number {
  return Math.max(...hits.map(({ length }) => length - 1));
}

export function hitsAfter({ hits }: Race, seat: Seat, turn: number): number {
  return hits[seat][turn] ?? hits[seat].at(-1)!;
}

/** Who ended with more hits, and the turn from which they always had more. Null if level. */
export function lastLead(race: Race): { seat: Seat; turn: number } | null {
  const leadAt = (turn: number): number =>
    Math.sign(hitsAfter(race, 0, turn) - hitsAfter(race, 1, turn));
  let turn = lengthOf(race);
  const lead = leadAt(turn);
  if (lead === 0) return null;
  while (leadAt(turn - 1) === lead) turn--;
  return { seat: lead > 0 ? 0 : 1, turn };
}

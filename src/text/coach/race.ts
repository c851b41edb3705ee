import type { GameState } from '../../game/game.js';
import { pairOf, type Pair, type Seat } from '../../game/seat.js';
import type { GameAndPlayers } from '../battle.js';

/** Each player's hits at the start, and after each turn. With one shooter, a turn is a volley. */
export function raceOf({ volleys, solo }: GameState): Pair<number[]> {
  const hits = pairOf(() => [0]);
  for (const [move, { seat, shots }] of volleys.entries()) {
    const own = hits[seat];
    if (solo || volleys[move - 1]?.seat !== seat) own.push(own.at(-1)!);
    own[own.length - 1]! += shots.filter(({ result }) => result !== 'miss').length;
  }
  const length = Math.max(hits[0].length, hits[1].length);
  for (const own of hits) while (own.length < length) own.push(own.at(-1)!);
  return hits;
}

/** Who ended with more hits, and the turn from which they always had more. */
export function describeLead({ game, players }: GameAndPlayers): string {
  const [first, second] = raceOf(game);
  const leads = first.map((hits, turn) => Math.sign(hits - second[turn]!));
  const last = leads.at(-1)!;
  if (last === 0) return 'Both ended with the same number of hits.';
  const turn = leads.findLastIndex((lead) => lead !== last) + 1;
  return `${players[last > 0 ? 0 : 1].name} had more hits from turn ${turn} to the end.`;
}

const STAGES = 10;

/** The race as a row of figures for each of these seats. */
export function raceTable({ game, players }: GameAndPlayers, seats: readonly Seat[]): string[] {
  const race = raceOf(game);
  const lastTurn = race[0].length - 1;
  const length = Math.min(lastTurn, STAGES);
  const turns = Array.from({ length }, (_, at) => Math.round(((at + 1) * lastTurn) / length));
  const row = (figures: readonly number[], label: string): string =>
    `${figures.map((figure) => String(figure).padStart(4)).join('')}  ${label}`;
  const hitsOf = (seat: Seat): number[] => turns.map((turn) => race[seat][turn]!);
  return [
    row(turns, 'turns'),
    ...seats.map((seat) => row(hitsOf(seat), `hits by ${players[seat].name}`)),
  ];
}

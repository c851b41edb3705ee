import {
  foldedName,
  isPerson,
  isGivenName,
  isAtKeyboard,
  isSolo,
  type Player,
} from '../game/player.js';
import { other, pairOf, type Pair, type Seat } from '../game/seat.js';
import type { GameSummary } from './summary.js';

/** How two people stand over all their games, under any rules and however they met. */
export interface Series {
  readonly names: Pair<string>;
  readonly wins: Pair<number>;
  readonly draws: number;
  /** Latest first. */
  readonly games: readonly GameSummary[];
}

const pairingOf = (names: readonly string[]): string => names.map(foldedName).sort().join('\n');

const namesOf = (players: Pair<Player>): Pair<string> => pairOf((seat) => players[seat].name);

/** Of two at one keyboard, the first is its owner. */
const ownSeat = (players: Pair<Player>): Seat => (isAtKeyboard(players[0]) ? 0 : 1);

/** Whether the opponent is a person who gave a name. */
export function hasRival(players: Pair<Player>): boolean {
  const opponent = players[other(ownSeat(players))];
  return !isSolo(players) && isPerson(opponent) && isGivenName(opponent.name);
}

/** Friends who share a folder each leave a save of their game there. Only one side's is kept. */
function withoutOtherSides(games: readonly GameSummary[]): GameSummary[] {
  const savedBy = new Map<string, string>();
  return games.filter(({ players, shots, hits, outcome }) => {
    if (players.every(isAtKeyboard)) return true;
    const sides = pairOf((seat) =>
      JSON.stringify([players[seat].name, shots[seat], hits[seat], outcome?.winner === seat]),
    );
    const [game, owner] = [sides.toSorted().join(), sides[ownSeat(players)]];
    if (!savedBy.has(game)) savedBy.set(game, owner);
    return savedBy.get(game) === owner;
  });
}

function seriesOf(games: readonly GameSummary[]): Series {
  const names = namesOf(games[0]!.players);
  const winners = games.flatMap(({ players, outcome }) => {
    const winner = outcome?.winner ?? null;
    return winner === null ? [] : foldedName(players[winner].name);
  });
  const first = winners.filter((winner) => winner === foldedName(names[0])).length;
  const wins = [first, winners.length - first] as const;
  return { names, wins, draws: games.length - winners.length, games };
}

/** A series for each pair of people. `games` holds each game once, latest first, as the result is. */
export function allSeries(games: readonly GameSummary[]): Series[] {
  const byPairing = new Map<string, GameSummary[]>();
  const results = games.filter(({ outcome, players }) => outcome && hasRival(players));
  for (const game of withoutOtherSides(results)) {
    const pairing = pairingOf(namesOf(game.players));
    if (!byPairing.has(pairing)) byPairing.set(pairing, []);
    byPairing.get(pairing)!.push(game);
  }
  return [...byPairing.values()].map(seriesOf);
}

export function seriesBetween(games: readonly GameSummary[], players: Pair<Player>): Series | null {
  const pairing = pairingOf(namesOf(players));
  return allSeries(games).find(({ names }) => pairingOf(names) === pairing) ?? null;
}

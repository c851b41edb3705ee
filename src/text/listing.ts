import { phaseOf, type Game } from '../game/game.js';
import type { Listing, ListedGame } from '../library/library.js';
import { versus } from './battle.js';
import { rulesTitle } from './rules.js';
import { count } from './words.js';

export const NO_SAVES = 'There is no saved game yet.';
export const NO_REPLAYS = 'There is no finished game to replay yet.';

export function describeDeletion(id: string): string {
  return `Delete game ${id} for good? It leaves the stats too.`;
}

export function statusOf(listing: Listing): 'placing' | 'playing' | 'finished' | 'damaged' {
  if ('damage' in listing) return 'damaged';
  const phase = phaseOf(listing.game);
  if (phase === 'over') return 'finished';
  return phase === 'placing' ? 'placing' : 'playing';
}

export function turnNumber(game: Game): number {
  const taken = game.turnsTaken[game.outcome ? game.first : game.turn];
  return game.outcome ? Math.max(1, taken) : taken + 1;
}

function describeProgress({ game, players, verdict }: ListedGame): string {
  const { outcome } = game;
  if (!outcome) return phaseOf(game) === 'placing' ? 'placing ships' : `turn ${turnNumber(game)}`;
  const result = outcome.winner === null ? 'drawn' : `${players[outcome.winner].name} won`;
  const note = verdict?.kind === 'unrevealed' ? ', unverified' : '';
  const length = game.volleys.length > 0 ? ` in ${count(turnNumber(game), 'turn')}` : '';
  return `${result}${length}${note}`;
}

/** Who, which rules and how far. */
export function describeListing(listing: Listing): string {
  if ('damage' in listing) return listing.damage;
  return `${versus(listing.players)}, ${rulesTitle(listing.game.rules)}, ${describeProgress(listing)}`;
}

/** Local time, to the minute. */
export function formatMoment(iso: string): string {
  const moment = new Date(iso);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

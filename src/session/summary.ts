import { indexOf } from '../game/cell.js';
import { scoreOf, type Chart } from '../game/chart.js';
import { phaseOf, type GameState, type Outcome } from '../game/game.js';
import type { Player } from '../game/player.js';
import type { Rules, Weapon } from '../game/rules.js';
import { pairOf, type Pair, type Seat } from '../game/seat.js';
import { cellsOf } from '../game/ship.js';
import { shownOf, type ModeShown } from './modes/saves.js';
import {
  identityOf,
  playOrderOf,
  type NetworkRecord,
  type GameWithRecord,
  type Verdict,
} from './record.js';

/** What one player did with weapons. */
interface Arms {
  readonly used: readonly Weapon[];
  readonly chargeLeft: number;
  readonly turns: number;
}

/**
 * What the index holds of a save. It is small, plain JSON, and holds no hidden ship and no secret.
 * A change to it needs a new `INDEX_VERSION`.
 */
export interface GameSummary extends ModeShown {
  readonly id: string;
  /** The same in every copy of the game. */
  readonly identity: string;
  /** In a whole list, the ID of the copy that counts in this one's place. */
  readonly copyOf?: string;
  readonly startedAt: string;
  readonly playedAt: string;
  /** See `playOrderOf`. */
  readonly playOrder: number;
  readonly rules: Rules;
  readonly players: Pair<Player>;
  readonly status: 'placing' | 'playing' | 'finished';
  readonly turn: number;
  readonly outcome: Outcome | null;
  readonly shots: Pair<number>;
  readonly hits: Pair<number>;
  /** The hits on ships still afloat, added up over all of a player's shots. */
  readonly openHits: Pair<number>;
  /** The cells under each player's ships, once the game is over; see `indexOf`. */
  readonly shipCells: Pair<readonly number[]>;
  /** Only under rules with weapons. */
  readonly arms?: Pair<Arms>;
  readonly hinted: boolean;
  /** For a network game, what ties it to the other seat's save and to its rematch. */
  readonly link?: Pick<NetworkRecord, 'game' | 'follows'>;
  /** For a finished network game. */
  readonly verdict: Verdict | null;
}

export interface DamagedSave {
  readonly id: string;
  readonly damage: string;
  /** Unless it no longer says when it was played. */
  readonly playOrder?: number;
}

export type SaveSummary = GameSummary | DamagedSave;

/** A summary of every save, latest first. Whatever is known of past games is a filter on it. */
export type SaveIndex = readonly SaveSummary[];

/** The games that count: none that is damaged, and of copies the one that was played furthest. */
export function gamesAmong(saves: SaveIndex): GameSummary[] {
  return saves.filter((save): save is GameSummary => !('damage' in save || save.copyOf));
}

export function isFinished<T extends SaveSummary>(
  save: T,
): save is Extract<T, GameSummary> & { status: 'finished' } {
  return 'status' in save && save.status === 'finished';
}

export function turnNumber(game: GameState): number {
  const taken = game.turnsTaken[game.outcome ? game.first : game.turn];
  return game.outcome ? Math.max(1, taken) : taken + 1;
}

function openHitsOver({ fleet }: Rules, { shots }: Chart): number {
  let [open, total] = [0, 0];
  for (const shot of shots) {
    total += open;
    if (shot.result !== 'miss') open += shot.result === 'hit' ? 1 : 1 - fleet[shot.ship]!.length;
  }
  return total;
}

function armsOf({ volleys, charge, turnsTaken }: GameState, seat: Seat): Arms {
  const used = volleys.flatMap((volley) => (volley.seat === seat && volley.weapon) || []);
  return { used, chargeLeft: charge[seat], turns: turnsTaken[seat] };
}

export function summarize({ record, game }: GameWithRecord): GameSummary {
  const { id, startedAt, playedAt, rules, players, hinted, network } = record;
  const { outcome, charts } = game;
  return {
    id,
    identity: identityOf(record),
    startedAt,
    playedAt,
    playOrder: playOrderOf(record),
    rules,
    players,
    hinted,
    outcome,
    status: outcome ? 'finished' : phaseOf(game) === 'placing' ? 'placing' : 'playing',
    turn: turnNumber(game),
    shots: pairOf((seat) => charts[seat].shots.length),
    hits: pairOf((seat) => scoreOf(charts[seat]).hits),
    openHits: pairOf((seat) => openHitsOver(rules, charts[seat])),
    shipCells: pairOf((seat) => {
      const fleet = record.fleets[seat];
      return (outcome ? fleet : [])
        .flatMap((ship) => (ship ? cellsOf(ship) : []))
        .map((cell) => indexOf(rules, cell));
    }),
    ...(rules.weapons && { arms: pairOf((seat) => armsOf(game, seat)) }),
    ...(network && { link: { game: network.game, follows: network.follows } }),
    verdict: (outcome && network?.verdict) ?? null,
    ...shownOf(record, game),
  };
}

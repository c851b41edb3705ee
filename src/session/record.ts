import crc32 from 'crc-32';
import type { FleetPrior } from '../ai/computer/priors.js';
import { audit, type AuditError } from '../game/audit.js';
import type { GameEvent } from '../game/events.js';
import { draftError, isComplete, type Draft } from '../game/fleet.js';
import type { GameState } from '../game/game.js';
import { checkRules, type RulesError } from '../game/limits.js';
import {
  isComputer,
  isFleetHere,
  isPerson,
  isRemote,
  soloOf,
  type Player,
} from '../game/player.js';
import { replay, type MoveError } from '../game/reducer.js';
import { fail, ok, type Result } from '../game/result.js';
import { rulesKey } from '../game/rule-table.js';
import type { Rules } from '../game/rules.js';
import { other, SEATS, type Pair, type Seat } from '../game/seat.js';
import { MODE_NAMES, MODE_SAVES, type ModeName, type ModeParts } from './modes/saves.js';

export interface GameSetup {
  readonly rules: Rules;
  readonly players: Pair<Player>;
  readonly first: Seat;
  /** Makes random fleets and the computer repeat. */
  readonly seed: number | null;
}

/** What came of the audit of the other side of a network game, once it is over. */
export type Verdict =
  | { readonly kind: 'verified' | 'unrevealed' }
  | { readonly kind: 'cheated'; readonly cause: string };

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** How the two sides of a network game find each other. */
export interface Route {
  readonly code: string;
  /** Where the host listens, or the guest dials. A host with no address listens on all. */
  readonly address: string | null;
  /** 0 for a guest that dials no address. */
  readonly port: number;
  /** Present when they meet by the code alone. */
  readonly online?: { readonly relay: Address | null };
  /** The host's page: what a host behind a tunnel prints, and what a guest by link dials. */
  readonly url?: string | undefined;
}

/** What one seat of a network game needs to carry on. The host is Player 1. */
export interface NetworkRecord extends Route {
  /** The same in both seats' saves. */
  readonly game: string;
  /** The game that this is a rematch of. */
  readonly follows: string | null;
  /** Tells the guest from anyone else who has the code. Null until one joins. */
  readonly token: string | null;
  /** Salts the commitment to this side's fleet. */
  readonly salt: string;
  /** The other side's commitment. */
  readonly commitment: string | null;
  readonly verdict: Verdict;
  /** Whether the two sides have nothing left to tell each other. */
  readonly settled: boolean;
}

/** Past any date that a save can hold. */
export const MOST_CLOCK_LAG = 1e15;

/** Everything that is saved of a game. */
export interface GameRecord extends GameSetup, ModeParts {
  readonly id: string;
  readonly startedAt: string;
  readonly playedAt: string;
  /** How many milliseconds the clock was behind the game played before, after it was set back. */
  readonly clockLag: number;
  readonly hinted: boolean;
  readonly fleets: Pair<Draft>;
  readonly events: readonly GameEvent[];
  readonly network: NetworkRecord | null;
}

/** Higher for a game that was played later, whatever the clock did in between. */
export function playOrderOf({ playedAt, clockLag }: GameRecord): number {
  return Date.parse(playedAt) + clockLag;
}

/** The same text for every copy of a game, whatever its file is called and however far it has got. */
export function identityOf(record: GameRecord): string {
  const { mode, startedAt, seed, rules, players } = record;
  // A host learns its guest's name only after the start.
  const names = players.map((player) => (isRemote(player) ? null : player.name));
  const own = MODE_SAVES[mode].identity?.(record[mode], record);
  return JSON.stringify([mode, own ?? [startedAt, seed, names, crc32.str(rulesKey(rules))]]);
}

/** A record, and the state that its events fold into. */
export interface GameWithRecord {
  readonly record: GameRecord;
  readonly game: GameState;
}

export type RecordError =
  | { readonly code: 'bad-rules'; readonly error: RulesError }
  | { readonly code: 'bad-event'; readonly index: number; readonly error: MoveError }
  | { readonly code: 'bad-fleet'; readonly seat: Seat; readonly error: AuditError }
  | { readonly code: 'fleet-missing'; readonly seat: Seat }
  | { readonly code: 'bad-mode'; readonly mode: ModeName }
  | { readonly code: 'bad-players' | 'bad-verdict' | 'unanswered' };

/** Checks a record in full, by replaying its events and auditing its fleets. */
export function restore(record: GameRecord): Result<GameWithRecord, RecordError> {
  const { rules, players, fleets, mode, network } = record;
  const [modeSave, part] = [MODE_SAVES[mode], record[mode]];
  const checked = checkRules(rules);
  if (!checked.ok) return fail({ code: 'bad-rules', error: checked.error });
  if (!modeSave.seats(record) || players.some(isRemote) !== (network !== null)) {
    return fail({ code: 'bad-players' });
  }
  const misplaced = MODE_NAMES.find(
    (name) => name !== 'battle' && (name === mode) !== (record[name] !== undefined),
  );
  if (misplaced) return fail({ code: 'bad-mode', mode: misplaced });
  if (modeSave.fitsSetup?.(part, record) === false) return fail({ code: 'bad-mode', mode });
  const replayed = replay(rules, record.first, record.events, soloOf(players));
  if (!replayed.ok) return fail({ code: 'bad-event', ...replayed.error });
  const game = replayed.value;
  for (const seat of SEATS) {
    const fleet = fleets[seat];
    const error = isComplete(fleet)
      ? audit(rules, fleet, game.charts[other(seat)])
      : draftError(rules, fleet);
    if (error) return fail({ code: 'bad-fleet', seat, error });
    const missing = game.ready[seat] ? !isComplete(fleet) : isComputer(players[seat]);
    if (missing && isFleetHere(players, seat)) return fail({ code: 'fleet-missing', seat });
  }
  // A fleet kept here answers in the same write as the shot.
  if (game.pending && !isRemote(players[other(game.turn)])) {
    return fail({ code: 'unanswered' });
  }
  if (modeSave.fitsGame?.(part, record, game) === false) return fail({ code: 'bad-mode', mode });
  return hasFittingVerdict({ record, game }) ? ok({ record, game }) : fail({ code: 'bad-verdict' });
}

export function remoteSeat({ players }: Pick<GameSetup, 'players'>): Seat {
  return isRemote(players[0]) ? 0 : 1;
}

/** Only a caught cheat is disqualified, and only a verified fleet is kept. */
function hasFittingVerdict({ record, game }: GameWithRecord): boolean {
  const { network, fleets } = record;
  const disqualified = game.outcome?.reason === 'disqualified';
  if (!network) return !disqualified;
  const seat = remoteSeat(record);
  const { kind } = network.verdict;
  if ((network.commitment !== null) !== game.ready[seat]) return false;
  if (kind === 'verified') {
    return game.outcome !== null && !disqualified && isComplete(fleets[seat]);
  }
  if (fleets[seat].some(Boolean)) return false;
  return kind === 'cheated' ? disqualified && game.outcome?.winner !== seat : !disqualified;
}

/** Whose kind of fleet the shooter in this seat should expect. */
export function fleetPriorOf(
  record: Pick<GameSetup, 'rules' | 'players'> & ModeParts,
  seat: Seat,
): FleetPrior {
  const { rules, players, mode } = record;
  const own = MODE_SAVES[mode].fleetPrior?.(record[mode], seat);
  if (own) return own;
  const enemy = players[other(seat)];
  return isPerson(enemy) && rules.placement === 'manual' ? 'people' : 'uniform';
}

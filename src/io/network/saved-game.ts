import type { GameEvent } from '../../game/events.js';
import { other, withSeat, type Seat } from '../../game/seat.js';
import {
  remoteSeat,
  type NetworkRecord,
  type Route,
  type SavedGame,
} from '../../session/record.js';
import type { GameStore } from '../../session/store.js';
import { cleanName, nameUnlike } from '../../text/names.js';
import { defaultName } from '../../text/words.js';
import { randomHex } from './secrets.js';

// One seat's view of a saved network game.

// The saves of one sitting are written by turns, so they are never far apart in the list.
const SAVES_SEARCHED = 10;

export function networkOf({ record }: SavedGame): NetworkRecord {
  if (!record.network) throw new Error(`Game ${record.id} is not a network game.`);
  return record.network;
}

export function withNetwork(saved: SavedGame, changes: Partial<NetworkRecord>): SavedGame {
  return { ...saved, record: { ...saved.record, network: { ...networkOf(saved), ...changes } } };
}

export function ownSeat({ record }: SavedGame): Seat {
  return other(remoteSeat(record));
}

export function nameAt({ record }: SavedGame, seat: Seat): string {
  return record.players[seat].name;
}

/** The other side's name is only ever text, and never the same as ours. */
export function withRemoteName(saved: SavedGame, sent: string): SavedGame {
  const seat = remoteSeat(saved.record);
  const name = nameUnlike(cleanName(sent, defaultName(seat)), nameAt(saved, other(seat)), seat);
  const players = withSeat(saved.record.players, seat, { kind: 'remote', name });
  return { ...saved, record: { ...saved.record, players } };
}

/** The shots and answers: the part of the events that the two sides make strictly by turns. */
export function movesOf({ record }: SavedGame): GameEvent[] {
  return record.events.filter(({ type }) => type === 'fire' || type === 'answer');
}

/** The saves played lately under the same code: both seats and their rematches, latest first. */
export function savesOfSitting(store: GameStore, saved: SavedGame): SavedGame[] {
  const ids = store.ids();
  return (ids.ok ? ids.value.slice(0, SAVES_SEARCHED) : [])
    .map((id) => store.load(id))
    .flatMap((loaded) => (loaded.ok ? [loaded.value] : []))
    .filter(({ record }) => record.network?.code === networkOf(saved).code);
}

export function freshNetwork(
  link: Route & Pick<NetworkRecord, 'game' | 'follows' | 'token'>,
): NetworkRecord {
  const { game, follows, code, token, address, port, online } = link;
  const route = { address, port, ...(online && { online }) };
  const unplayed = { commitment: null, verdict: { kind: 'unrevealed' }, settled: false } as const;
  return { game, follows, code, token, ...route, salt: randomHex(), ...unplayed };
}

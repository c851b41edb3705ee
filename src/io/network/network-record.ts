import { UNNAMED } from '../../game/player.js';
import { other, withSeat, type Seat } from '../../game/seat.js';
import {
  remoteSeat,
  type NetworkRecord,
  type Route,
  type GameWithRecord,
} from '../../session/record.js';
import type { GameStore } from '../../session/store.js';
import { gamesAmong, type SaveIndex } from '../../session/summary.js';
import { cleanName, nameUnlike } from '../../text/names.js';
import { randomHex } from './secrets.js';

// One seat's view of a saved network game.

export function networkOf({ record }: GameWithRecord): NetworkRecord {
  if (!record.network) throw new Error(`Game ${record.id} is not a network game.`);
  return record.network;
}

export function withNetwork(
  saved: GameWithRecord,
  changes: Partial<NetworkRecord>,
): GameWithRecord {
  return { ...saved, record: { ...saved.record, network: { ...networkOf(saved), ...changes } } };
}

export function ownSeat({ record }: GameWithRecord): Seat {
  return other(remoteSeat(record));
}

export function nameAt({ record }: GameWithRecord, seat: Seat): string {
  return record.players[seat].name;
}

/** The other side's name is only ever text, and never the same as ours. */
export function withRemoteName(saved: GameWithRecord, sent: string): GameWithRecord {
  const seat = remoteSeat(saved.record);
  const name = nameUnlike(cleanName(sent, UNNAMED[seat]), nameAt(saved, other(seat)), seat);
  const players = withSeat(saved.record.players, seat, { kind: 'remote', name });
  return { ...saved, record: { ...saved.record, players } };
}

/** The other seat's latest save of this game, or of the one before or after it, if it is here too. */
export function otherSeatOf(
  store: GameStore,
  saves: SaveIndex,
  saved: GameWithRecord,
): GameWithRecord | null {
  const { game, follows } = networkOf(saved);
  const found = gamesAmong(saves).find(
    ({ link, players }) =>
      link &&
      remoteSeat({ players }) === ownSeat(saved) &&
      (link.game === game || link.game === follows || link.follows === game),
  );
  const loaded = found && store.load(found.id);
  return loaded?.ok ? loaded.value : null;
}

/** The network games of which a guest's save is here. */
export function gamesJoined(saves: SaveIndex): string[] {
  return gamesAmong(saves).flatMap(({ link, players }) =>
    link && remoteSeat({ players }) === 0 ? link.game : [],
  );
}

export function freshNetwork(
  link: Route & Pick<NetworkRecord, 'game' | 'follows' | 'token'>,
): NetworkRecord {
  const { game, follows, code, token, address, port, online, url } = link;
  const route = { address, port, ...(online && { online }), ...(url && { url }) };
  const unplayed = { commitment: null, verdict: { kind: 'unrevealed' }, settled: false } as const;
  return { game, follows, code, token, ...route, salt: randomHex(), ...unplayed };
}

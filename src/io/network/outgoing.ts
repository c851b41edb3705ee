import type { GameEvent } from '../../game/events.js';
import { isComplete } from '../../game/fleet.js';
import { pairOf } from '../../game/seat.js';
import type { GameWithRecord } from '../../session/record.js';
import { formatMove } from '../../text/weapons.js';
import { PROTOCOL_VERSION, type Message, type MessageOf } from './protocol.js';
import { movesOf, nameAt, networkOf, ownSeat } from './network-record.js';
import { commitmentTo, digestOf } from './secrets.js';

/** Covers the weapons and the cells aimed at; the answers follow from the fleets, which the audit checks. */
export function digestOfMoves(moves: readonly GameEvent[]): string {
  return digestOf(
    moves.flatMap((move) => (move.type === 'fire' ? formatMove(move).split(' ') : [])),
  );
}

export function offerMessage(saved: GameWithRecord): MessageOf<'game'> {
  const { game, follows } = networkOf(saved);
  const { rules, first } = saved.record;
  const names = pairOf((seat) => nameAt(saved, seat));
  return { type: 'game', protocol: PROTOCOL_VERSION, game, follows, rules, first, names };
}

export function syncMessage(saved: GameWithRecord): MessageOf<'sync'> {
  const moves = movesOf(saved);
  return {
    type: 'sync',
    game: networkOf(saved).game,
    name: nameAt(saved, ownSeat(saved)),
    moves: moves.length,
    digest: digestOfMoves(moves),
  };
}

/**
 * All that this side has to say, from move `from` on. It is read off the save, so nothing is ever
 * sent before it is on disk, and what a dropped link swallowed is simply said again.
 */
export function messagesDue(saved: GameWithRecord, from: number): Message[] {
  const { record, game } = saved;
  const { game: id, salt, verdict } = networkOf(saved);
  const seat = ownSeat(saved);
  const fleet = record.fleets[seat];
  if (!game.ready[seat] || !isComplete(fleet)) return [];
  const moves = movesOf(saved);
  const due: Message[] = [
    { type: 'ready', commitment: commitmentTo(fleet, { game: id, rules: game.rules, seat, salt }) },
  ];
  for (const [index, event] of moves.entries()) {
    if (index >= from && event.seat === seat) due.push({ type: 'move', number: index + 1, event });
  }
  if (record.events.some((event) => event.type === 'resign' && event.seat === seat)) {
    due.push({ type: 'resign', moves: moves.length });
  }
  if (game.outcome) due.push({ type: 'reveal', salt, fleet });
  if (verdict.kind === 'verified') due.push({ type: 'audited' });
  return due;
}

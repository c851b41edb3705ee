import { audit } from '../../game/audit.js';
import type { GameEvent } from '../../game/events.js';
import { isComplete } from '../../game/fleet.js';
import { replay } from '../../game/reducer.js';
import { fail, ok, type Result } from '../../game/result.js';
import { pairOf, withSeat } from '../../game/seat.js';
import { withEvent } from '../../session/match/controls.js';
import { remoteSeat, type GameWithRecord } from '../../session/record.js';
import { describeRefusal } from '../../text/refusals.js';
import { formatMove } from '../../text/weapons.js';
import type { CloseReason } from './endings.js';
import { nameAt, networkOf, ownSeat, withNetwork } from './network-record.js';
import { PROTOCOL_VERSION, type Message, type MessageOf } from './protocol.js';
import { commitmentTo, digestOf } from './secrets.js';

// Staying in step: from a save to the messages that are due, and from a message to the next save.

// An answer and then a volley: the most moves that one side can make without the other.
const LONGEST_RUN = 2;

/** The game after a message: the very same object when the message brought nothing new. */
type Received = Result<GameWithRecord, CloseReason>;

/** The shots and answers: the part of the events that the two sides make strictly by turns. */
function movesOf({ record }: GameWithRecord): GameEvent[] {
  return record.events.filter(({ type }) => type === 'fire' || type === 'answer');
}

/** Covers the weapons and the cells aimed at; the answers follow from the fleets, which the audit checks. */
function digestOfMoves(moves: readonly GameEvent[]): string {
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

/** Whether the other side's save can be the same game as ours, neither rewound nor changed. */
export function syncError(saved: GameWithRecord, sync: MessageOf<'sync'>): CloseReason | null {
  if (sync.game !== networkOf(saved).game) return 'other-game';
  const moves = movesOf(saved);
  if (sync.moves > moves.length + LONGEST_RUN) return 'diverged';
  // The side that is ahead does the checking, as only it holds both lists.
  if (sync.moves > moves.length) return null;
  const tookBack = moves.slice(sync.moves).some((move) => move.seat !== ownSeat(saved));
  return tookBack || digestOfMoves(moves.slice(0, sync.moves)) !== sync.digest ? 'diverged' : null;
}

export function receive(saved: GameWithRecord, message: Message): Received {
  switch (message.type) {
    case 'ready':
      return receiveReady(saved, message);
    case 'move':
      return receiveMove(saved, message);
    case 'resign':
      return receiveResignation(saved, message);
    case 'reveal':
      return receiveReveal(saved, message);
    case 'audited': {
      const { verdict, settled } = networkOf(saved);
      if (verdict.kind !== 'verified') return fail('out-of-turn');
      return ok(settled ? saved : withNetwork(saved, { settled: true }));
    }
    case 'rematch':
      return networkOf(saved).settled ? ok(saved) : fail('out-of-turn');
    default:
      return fail('out-of-turn');
  }
}

function apply(saved: GameWithRecord, event: GameEvent): Received {
  const next = withEvent(saved, event);
  if (next.ok) return next;
  const { code } = next.error;
  if (code === 'no-charge') {
    const name = nameAt(saved, remoteSeat(saved.record));
    return convict(saved, `${name} used a ${next.error.weapon} without the charge for it.`);
  }
  if (code === 'impossible-answer' || code === 'false-stop') {
    return convict(saved, describeRefusal(saved.game.rules, next.error));
  }
  return fail(code === 'out-of-turn' || code === 'wrong-phase' ? 'out-of-turn' : 'illegal-move');
}

function convict(saved: GameWithRecord, cause: string): Received {
  const judged = withNetwork(saved, { verdict: { kind: 'cheated', cause }, settled: true });
  return apply(judged, { type: 'disqualify', seat: remoteSeat(saved.record) });
}

function resigner({ record }: GameWithRecord): number | undefined {
  return record.events.find((event) => event.type === 'resign')?.seat;
}

function receiveReady(saved: GameWithRecord, { commitment }: MessageOf<'ready'>): Received {
  const held = networkOf(saved).commitment;
  if (held !== null) return held === commitment ? ok(saved) : fail('diverged');
  return apply(withNetwork(saved, { commitment }), {
    type: 'ready',
    seat: remoteSeat(saved.record),
  });
}

function receiveMove(saved: GameWithRecord, { number, event }: MessageOf<'move'>): Received {
  if (event.type !== 'fire' && event.type !== 'answer') return fail('malformed');
  const next = movesOf(saved).length + 1;
  if (number < next) return fail('repeated');
  // It crossed our resignation on the way, and its sender will withdraw it.
  if (resigner(saved) === ownSeat(saved) && number < next + LONGEST_RUN) return ok(saved);
  if (number > next || event.seat === ownSeat(saved)) return fail('out-of-turn');
  return apply(saved, event);
}

/**
 * A player may resign at any time, so it can cross moves of ours, which are then withdrawn. Of two
 * resignations that cross, the earlier stands, and at the same move the host's.
 */
function receiveResignation(saved: GameWithRecord, message: MessageOf<'resign'>): Received {
  const { record } = saved;
  const seat = remoteSeat(record);
  const moves = movesOf(saved);
  const resigned = resigner(saved);
  const isLater = message.moves > moves.length || (message.moves === moves.length && seat === 1);
  if (resigned === seat || (resigned !== undefined && isLater)) return ok(saved);
  const unseen = moves.slice(message.moves);
  if (message.moves > moves.length || unseen.some((move) => move.seat === seat)) {
    return fail('out-of-turn');
  }
  if (networkOf(saved).verdict.kind !== 'unrevealed') return fail('out-of-turn');
  const events = record.events.filter(
    (event) => event.type !== 'resign' && !unseen.includes(event),
  );
  const game = replay(record.rules, record.first, events);
  if (!game.ok) return fail('out-of-turn');
  return apply({ game: game.value, record: { ...record, events } }, { type: 'resign', seat });
}

function receiveReveal(saved: GameWithRecord, { salt, fleet }: MessageOf<'reveal'>): Received {
  const { record, game } = saved;
  const { rules } = game;
  const network = networkOf(saved);
  if (!game.outcome) return fail('out-of-turn');
  if (network.verdict.kind !== 'unrevealed') return ok(saved);
  const seat = remoteSeat(record);
  const name = nameAt(saved, seat);
  if (commitmentTo(fleet, { game: network.game, rules, seat, salt }) !== network.commitment) {
    return convict(saved, `${name} revealed a fleet other than the one they committed to.`);
  }
  const error = audit(rules, fleet, game.charts[ownSeat(saved)]);
  if (error) {
    const charge = error.code === 'false-answer' ? `${name} lied.` : `${name}'s fleet is illegal.`;
    return convict(saved, `${charge} ${describeRefusal(rules, error)}`);
  }
  const revealed = { game, record: { ...record, fleets: withSeat(record.fleets, seat, fleet) } };
  return ok(withNetwork(revealed, { verdict: { kind: 'verified' } }));
}

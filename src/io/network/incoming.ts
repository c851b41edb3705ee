import { audit } from '../../game/audit.js';
import type { GameEvent } from '../../game/events.js';
import { replay } from '../../game/reducer.js';
import { fail, ok, type Result } from '../../game/result.js';
import { withSeat } from '../../game/seat.js';
import { withEvent } from '../../session/match/controls.js';
import { remoteSeat, type GameWithRecord } from '../../session/record.js';
import { describeRefusal } from '../../text/refusals.js';
import { digestOfMoves } from './outgoing.js';
import type { CloseReason, Message, MessageOf } from './protocol.js';
import { movesOf, nameAt, networkOf, ownSeat, withNetwork } from './network-record.js';
import { commitmentTo } from './secrets.js';

// An answer and then a volley: the most moves that one side can make without the other.
const LONGEST_RUN = 2;

/** The game after a message: the very same object when the message brought nothing new. */
type Received = Result<GameWithRecord, CloseReason>;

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

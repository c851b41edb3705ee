import isEqual from 'fast-deep-equal';
import * as z from 'zod/mini';
import { isComplete, type Fleet } from '../../../game/fleet.js';
import { newGame, type Game } from '../../../game/game.js';
import { isPerson, isSolo, type Player } from '../../../game/player.js';
import type { Rules } from '../../../game/rules.js';
import type { Pair, Seat } from '../../../game/seat.js';
import { withMoveAt } from '../../../game/solo.js';
import { moveOf, type Move } from '../../../game/weapons.js';
import type { CommonSave, ModeSave } from '../mode-save.js';
import { findMessage, MOST_IDS, readReply, type ChallengeMessage, type Reply } from './messages.js';

// In the battle the challenger is Player 1, and the friend fires first. In the hunt before it the
// friend has the first seat, as does anyone who fires alone.
export const CHALLENGER = 0;
export const FRIEND = 1;

/** What a save holds of a challenge, beside the game itself. */
export interface ChallengePart {
  readonly id: number;
  /** The friend's line, from the battle on. It holds all of their hunt, played yet or not. */
  readonly reply: string | null;
}

/**
 * `offer`: the challenger's fleet, open to replies. `hunt`: the friend's half. `battle`: the
 * challenger's half. `result`: that same battle, once it has reached the friend.
 */
export type ChallengeStage = 'offer' | 'hunt' | 'battle' | 'result';

interface ChallengeShown {
  readonly id: number;
  readonly stage: ChallengeStage;
  /** False once this side has a line to send. */
  readonly isOwnMove: boolean;
}

export function challengeStageOf({ reply }: ChallengePart, players: Pair<Player>): ChallengeStage {
  if (reply === null) return isSolo(players) ? 'hunt' : 'offer';
  return isPerson(players[CHALLENGER]) ? 'battle' : 'result';
}

/** Under `salvo` a lost ship is a lost shot, so neither hunt could be played without the other. */
export function suitsChallenge(rules: Rules): boolean {
  return rules.shots !== 'salvo';
}

export function movesBy({ volleys }: Game, seat: Seat): Move[] {
  return volleys.filter((volley) => volley.seat === seat).map(moveOf);
}

/** Whether these moves are a hunt of that fleet, by the same reducer as any game's. */
export function isHunt(rules: Rules, fleet: Fleet, moves: readonly Move[]): boolean {
  let game: Game = { ...newGame(rules, FRIEND, 'strict'), ready: [true, true] };
  for (const move of moves) {
    const next = withMoveAt(game, fleet, move);
    if (!next.ok) return false;
    game = next.value;
  }
  return true;
}

/** The reply that a save holds, unless it is damaged. */
export function replyIn(
  { reply }: ChallengePart,
  rules: Rules,
): (Reply & { readonly message: ChallengeMessage }) | null {
  const message = findMessage(reply ?? '');
  const read = message.ok && message.value.kind === 'reply' && readReply(message.value, rules);
  return read ? { ...read, message: message.value } : null;
}

const SEATING: Record<ChallengeStage, Pair<Player['kind']>> = {
  offer: ['human', 'recorded'],
  hunt: ['human', 'challenger'],
  battle: ['human', 'recorded'],
  result: ['recorded', 'human'],
};

function fitsGame(
  part: ChallengePart,
  { rules, players, fleets }: CommonSave,
  game: Game,
): boolean {
  const stage = challengeStageOf(part, players);
  const [fleet] = fleets;
  if (players.some(({ kind }, seat) => kind !== SEATING[stage][seat])) return false;
  if (game.first !== (stage === 'hunt' ? 0 : FRIEND)) return false;
  if (stage === 'offer') return !game.ready[FRIEND];
  if (stage === 'hunt') return game.ready[1];
  if (!game.ready[CHALLENGER] || !isComplete(fleet)) return false;
  const reply = replyIn(part, rules);
  const played = movesBy(game, FRIEND);
  return (
    reply !== null &&
    game.ready[FRIEND] &&
    (stage === 'battle' || game.outcome !== null) &&
    isEqual(reply.fleet, fleets[FRIEND]) &&
    isEqual(reply.moves.slice(0, played.length), played) &&
    isHunt(rules, fleet, reply.moves)
  );
}

export const CHALLENGE_SAVE: ModeSave<ChallengePart, ChallengeShown> = {
  schema: z.strictObject({
    id: z.int().check(z.gte(0), z.lt(MOST_IDS)),
    reply: z.nullable(z.string()),
  }),
  seats: ({ players }) => players.some(isPerson),
  fitsSetup: (_, { rules }) => suitsChallenge(rules),
  fitsGame,
  identity: ({ id, reply }) => `${id} ${reply}`,
  shown(part, { ready, outcome }, { players }) {
    const stage = challengeStageOf(part, players);
    return { id: part.id, stage, isOwnMove: stage === 'offer' ? !ready[CHALLENGER] : !outcome };
  },
};

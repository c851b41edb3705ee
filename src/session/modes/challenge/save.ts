import crc32 from 'crc-32';
import isEqual from 'fast-deep-equal';
import * as z from 'zod/mini';
import { isComplete, isPartOf, type Fleet } from '../../../game/fleet.js';
import { newGame, type GameState } from '../../../game/game.js';
import { foldedName, isAtKeyboard, isSolo, type Player } from '../../../game/player.js';
import type { Rules } from '../../../game/rules.js';
import type { Pair, Seat } from '../../../game/seat.js';
import { withMoveAt } from '../../../game/solo.js';
import { moveOf, type Move } from '../../../game/weapons.js';
import type { CommonSave, ModeSave, PlayedSave } from '../mode-save.js';
import { MOST_IDS, startsWith, type Reply } from './exchange.js';
import { storedReply, storedResult } from './messages.js';

// In the battle the challenger is Player 1, and the friend fires first. In the hunt before it the
// friend has the first seat, as does anyone who fires alone.
export const CHALLENGER = 0;
export const FRIEND = 1;

/** What a save holds of a challenge, beside the game itself. */
export interface ChallengePart {
  readonly id: number;
  /** The friend's line, from the battle on. It holds all of their hunt, played yet or not. */
  readonly reply: string | null;
  /** In the offer of a rematch, the result's line of the battle before. They travel together. */
  readonly lastResult: string | null;
  /** Whether the result that this save has to send has been shown or copied. */
  readonly resultSent: boolean;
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
  /** Null unless it has a result to send. `battle` is the same in a rematch that carries it. */
  readonly result: { readonly battle: string; readonly isSent: boolean } | null;
}

export function challengeStageOf({ reply }: ChallengePart, players: Pair<Player>): ChallengeStage {
  if (reply === null) return isSolo(players) ? 'hunt' : 'offer';
  return isAtKeyboard(players[CHALLENGER]) ? 'battle' : 'result';
}

/** Under `salvo` a lost ship is a lost shot, so neither hunt could be played without the other. */
export function suitsChallenge({ shots }: Pick<Rules, 'shots'>): boolean {
  return shots !== 'salvo';
}

export function movesBy({ volleys }: GameState, seat: Seat): Move[] {
  return volleys.filter((volley) => volley.seat === seat).map(moveOf);
}

/** Whether these moves are a hunt of that fleet, by the same reducer as any game's. */
export function isHunt(rules: Rules, fleet: Fleet, moves: readonly Move[]): boolean {
  let game: GameState = { ...newGame(rules, FRIEND, 'strict'), ready: [true, true] };
  for (const move of moves) {
    const next = withMoveAt(game, fleet, move);
    if (!next.ok) return false;
    game = next.value;
  }
  return true;
}

/** Tells the battles of one challenge apart, in whichever version their replies came. */
export function battleKey(id: number, { name, fleet, moves }: Reply): string {
  const fingerprint = crc32.str(JSON.stringify([foldedName(name), fleet, moves])) >>> 0;
  return `${id.toString(36)}-${fingerprint.toString(36)}`;
}

/** Whether the reply is what this hunt has come to, or could yet. */
export function leadsTo({ save, game }: PlayedSave<ChallengePart>, reply: Reply): boolean {
  const moves = movesBy(game, 0);
  const isOnTheWay = game.outcome ? isEqual(reply.moves, moves) : startsWith(reply.moves, moves);
  // A fleet that is still being placed, or that chance has dealt, is nobody's choice yet.
  return isOnTheWay && (moves.length === 0 || isPartOf(save.fleets[0], reply.fleet));
}

export const SEATING = {
  offer: ['human', 'recorded'],
  hunt: ['human', 'challenger'],
  battle: ['human', 'recorded'],
  result: ['recorded', 'human'],
} as const;

function fitsGame(
  part: ChallengePart,
  { rules, players, fleets }: CommonSave,
  game: GameState,
): boolean {
  const stage = challengeStageOf(part, players);
  const [fleet] = fleets;
  if (players.some(({ kind }, seat) => kind !== SEATING[stage][seat])) return false;
  if (game.first !== (stage === 'hunt' ? 0 : FRIEND)) return false;
  if (part.lastResult !== null && (stage !== 'offer' || !storedResult(part.lastResult)))
    return false;
  if (stage === 'offer') return !game.ready[FRIEND];
  if (stage === 'hunt') return game.ready[1];
  if (!game.ready[CHALLENGER] || !isComplete(fleet)) return false;
  const reply = storedReply(part.reply, rules);
  return (
    reply !== undefined &&
    game.ready[FRIEND] &&
    (stage === 'battle' || game.outcome !== null) &&
    isEqual(reply.fleet, fleets[FRIEND]) &&
    startsWith(reply.moves, movesBy(game, FRIEND)) &&
    isHunt(rules, fleet, reply.moves)
  );
}

/** The offer, each friend's hunt and each battle are games of their own. A hunt becomes its result. */
function identity(part: ChallengePart, { rules, players }: CommonSave): string {
  const stage = challengeStageOf(part, players);
  if (stage === 'offer') return `offer ${part.id}`;
  if (stage === 'battle') return `battle ${battleKey(part.id, storedReply(part.reply, rules)!)}`;
  return `hunt ${part.id} ${foldedName(players.find(isAtKeyboard)!.name)}`;
}

function shown(
  part: ChallengePart,
  game: GameState,
  { rules, players }: CommonSave,
): ChallengeShown {
  const stage = challengeStageOf(part, players);
  const isOwnMove = stage === 'offer' ? !game.ready[CHALLENGER] : !game.outcome;
  const ended =
    stage === 'battle'
      ? { ...part, reply: storedReply(part.reply, rules) }
      : storedResult(part.lastResult);
  const result =
    ended && !isOwnMove
      ? { battle: battleKey(ended.id, ended.reply!), isSent: part.resultSent }
      : null;
  return { id: part.id, stage, isOwnMove, result };
}

export const CHALLENGE_SAVE: ModeSave<ChallengePart, ChallengeShown> = {
  schema: z.strictObject({
    id: z.int().check(z.gte(0), z.lt(MOST_IDS)),
    reply: z.nullable(z.string()),
    lastResult: z.nullable(z.string()),
    resultSent: z.boolean(),
  }),
  seats: ({ players }) => players.some(isAtKeyboard),
  fitsSetup: (_, { rules }) => suitsChallenge(rules),
  fitsGame,
  identity,
  shown,
  formOf: ({ stage }) => Number(stage === 'result'),
  grewFrom: ({ part, save }, hunt) => leadsTo(hunt, storedReply(part.reply, save.rules)!),
};

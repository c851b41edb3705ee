import { emptyDraft, type Fleet } from '../../../game/fleet.js';
import type { GameState } from '../../../game/game.js';
import type { Pair } from '../../../game/seat.js';
import type { Move } from '../../../game/weapons.js';
import { withEvent } from '../../match/controls.js';
import { dealGame } from '../../match/new-game.js';
import type { GameSetup, GameWithRecord } from '../../record.js';
import type { BattleResult, Exchange, Reply } from './exchange.js';
import { codeOf } from './messages.js';
import {
  CHALLENGER,
  challengeStageOf,
  FRIEND,
  movesBy,
  replyIn,
  type ChallengePart,
  type ChallengeStage,
} from './save.js';

// From an exchange to the game of each stage, and back. The challenger's name always comes first.

export function partOf({ record }: GameWithRecord): ChallengePart {
  return record.challenge!;
}

export function stageIn(saved: GameWithRecord): ChallengeStage {
  return challengeStageOf(partOf(saved), saved.record.players);
}

function newPart(id: number, changes: Partial<ChallengePart> = {}): ChallengePart {
  return { id, reply: null, lastResult: null, resultSent: false, ...changes };
}

export function dealOffer(
  id: number,
  { rules, seed }: Pick<GameSetup, 'rules' | 'seed'>,
  [challenger, friend]: Pair<string>,
  lastResult: string | null = null,
): GameWithRecord {
  const players = [
    { kind: 'human', name: challenger },
    { kind: 'recorded', name: friend },
  ] as const;
  return dealGame(
    `challenge-${id.toString(36)}`,
    { rules, players, first: FRIEND, seed },
    {
      mode: 'challenge',
      challenge: newPart(id, { lastResult }),
      fleets: [null, emptyDraft(rules)],
    },
  );
}

export function dealHunt(
  file: string,
  { id, rules, fleet }: Exchange,
  [challenger, friend]: Pair<string>,
): GameWithRecord {
  const players = [
    { kind: 'human', name: friend },
    { kind: 'challenger', name: challenger },
  ] as const;
  return dealGame(
    file,
    { rules, players, first: 0, seed: null },
    { mode: 'challenge', challenge: newPart(id), fleets: [null, fleet] },
  );
}

/** The friend's next recorded move. Where their hunt stops short, they gave up. */
export function recordedMove({ moves }: Reply, game: GameState): Move | 'resign' {
  return moves[movesBy(game, FRIEND).length] ?? 'resign';
}

/** The whole battle, from both sides' moves. Null unless they are legal, and all the challenger's are used. */
function playOut(start: GameWithRecord, reply: Reply, result: BattleResult): GameWithRecord | null {
  const left = [...result.moves];
  let saved = start;
  while (!saved.game.outcome) {
    const { game } = saved;
    const hasResigned = game.volleys.length === result.resignedAfter;
    const seat = hasResigned ? CHALLENGER : game.turn;
    const theirs = (): Move => left.shift() ?? { cells: [] };
    const move = hasResigned ? 'resign' : seat === FRIEND ? recordedMove(reply, game) : theirs();
    const next = withEvent(
      saved,
      move === 'resign' ? { type: 'resign', seat } : { type: 'fire', seat, ...move },
    );
    if (!next.ok) return null;
    saved = next.value;
  }
  return left.length === 0 ? saved : null;
}

/** For an exchange with a legal reply, as far as it has got. Null if its result cannot be played. */
export function dealBattle(
  file: string,
  exchange: Exchange,
  stage: 'battle' | 'result',
  [challenger, friend]: Pair<string>,
): GameWithRecord | null {
  const { id, rules, fleet, result } = exchange;
  const reply = exchange.reply!;
  const players = [
    { kind: stage === 'battle' ? 'human' : 'recorded', name: challenger },
    { kind: stage === 'battle' ? 'recorded' : 'human', name: friend },
  ] as const;
  const challenge = newPart(id, {
    reply: codeOf({ ...exchange, result: undefined }),
    resultSent: result !== undefined,
  });
  const start = dealGame(
    file,
    { rules, players, first: FRIEND, seed: null },
    { mode: 'challenge', challenge, fleets: [fleet, reply.fleet] },
  );
  return result ? playOut(start, reply, result) : start;
}

/** As far as it is settled: a hunt or a battle is in it once it is over. Null until the fleet is hidden. */
export function exchangeIn(saved: GameWithRecord): Exchange | null {
  const { rules, players, fleets } = saved.record;
  const { game } = saved;
  const { outcome } = game;
  const stage = stageIn(saved);
  const seat = stage === 'hunt' ? 1 : CHALLENGER;
  if (!game.ready[seat]) return null;
  const { id } = partOf(saved);
  const challenge = { id, rules, name: players[seat].name, fleet: fleets[seat] as Fleet };
  if (stage === 'hunt' && outcome) {
    const reply = { name: players[0].name, fleet: fleets[0] as Fleet, moves: movesBy(game, 0) };
    return { ...challenge, reply };
  }
  const reply = replyIn(partOf(saved), rules);
  if (!outcome) return { ...challenge, reply };
  const hasResigned = outcome.reason === 'resigned' && outcome.winner === FRIEND;
  const resignedAfter = hasResigned ? game.volleys.length : null;
  return { ...challenge, reply, result: { resignedAfter, moves: movesBy(game, CHALLENGER) } };
}

import { emptyDraft, type Draft, type Fleet } from '../../../game/fleet.js';
import type { GameState } from '../../../game/game.js';
import { randomInt } from '../../../game/random.js';
import { pairOf, type Pair } from '../../../game/seat.js';
import type { Move } from '../../../game/weapons.js';
import { withEvent } from '../../match/controls.js';
import { dealGame } from '../../match/new-game.js';
import { systemRandom } from '../../randomness.js';
import type { GameSetup, GameWithRecord } from '../../record.js';
import { MOST_IDS, type BattleResult, type Exchange, type Reply } from './exchange.js';
import { codeOf, storedReply } from './messages.js';
import {
  CHALLENGER,
  challengeStageOf,
  FRIEND,
  movesBy,
  SEATING,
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

/** `names` and `fleets` go by seat. */
function deal(
  file: string,
  stage: ChallengeStage,
  { id, rules, seed = null }: Pick<Exchange, 'id' | 'rules'> & Partial<Pick<GameSetup, 'seed'>>,
  names: Pair<string>,
  fleets: Pair<Draft | null>,
  part: Partial<ChallengePart> = {},
): GameWithRecord {
  const players = pairOf((seat) => ({ kind: SEATING[stage][seat], name: names[seat] }));
  const setup = { rules, players, first: stage === 'hunt' ? 0 : FRIEND, seed } as const;
  const challenge = { id, reply: null, lastResult: null, resultSent: false, ...part };
  return dealGame(file, setup, { mode: 'challenge', challenge, fleets });
}

export function dealOffer(
  { rules, seed }: Pick<GameSetup, 'rules' | 'seed'>,
  names: Pair<string>,
  lastResult: string | null = null,
): GameWithRecord {
  const id = randomInt(systemRandom, MOST_IDS);
  const file = `challenge-${id.toString(36)}`;
  return deal(file, 'offer', { id, rules, seed }, names, [null, emptyDraft(rules)], { lastResult });
}

export function dealHunt(file: string, exchange: Exchange, names: Pair<string>): GameWithRecord {
  const [challenger, friend] = names;
  return deal(file, 'hunt', exchange, [friend, challenger], [null, exchange.fleet]);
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
  names: Pair<string>,
): GameWithRecord | null {
  const { fleet, result } = exchange;
  const reply = exchange.reply!;
  const part = { reply: codeOf({ ...exchange, result: undefined }), resultSent: Boolean(result) };
  const start = deal(file, stage, exchange, names, [fleet, reply.fleet], part);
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
  const reply = storedReply(partOf(saved).reply, rules);
  if (!outcome) return { ...challenge, reply };
  const hasResigned = outcome.reason === 'resigned' && outcome.winner === FRIEND;
  const resignedAfter = hasResigned ? game.volleys.length : null;
  return { ...challenge, reply, result: { resignedAfter, moves: movesBy(game, CHALLENGER) } };
}

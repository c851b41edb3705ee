import { draftError, emptyDraft, isComplete, type Fleet } from '../../../game/fleet.js';
import type { Game } from '../../../game/game.js';
import { checkRules, type RulesError } from '../../../game/limits.js';
import { isPerson, isSolo } from '../../../game/player.js';
import { randomInt } from '../../../game/random.js';
import { fail, ok, type Result } from '../../../game/result.js';
import type { Rules } from '../../../game/rules.js';
import { other, pairOf, SEATS, type Pair, type Seat } from '../../../game/seat.js';
import type { Move } from '../../../game/weapons.js';
import { withEvent } from '../../match/controls.js';
import type { Agent } from '../../match/driver.js';
import { Match, type Seating } from '../../match/match.js';
import { dealGame } from '../../match/new-game.js';
import { SavedState } from '../../match/saved-state.js';
import { soleHuman } from '../../match/view.js';
import { systemRandom } from '../../randomness.js';
import type { GameSetup, SavedGame } from '../../record.js';
import type { Mode, Services } from '../mode.js';
import {
  MOST_IDS,
  readChallenge,
  readReply,
  readResult,
  writeChallenge,
  writeReply,
  writeResult,
  type BattleResult,
  type ChallengeMessage,
} from './messages.js';
import {
  CHALLENGER,
  FRIEND,
  isHunt,
  movesBy,
  replyIn,
  challengeStageOf,
  suitsChallenge,
  type ChallengePart,
  type ChallengeStage,
} from './save.js';

export type ChallengeError =
  | { readonly code: 'malformed' | 'salvo' | 'altered' | 'own-challenge' }
  /** The line is meant for somebody else. `name` is theirs, where it is known. */
  | {
      readonly code: 'own-reply' | 'own-result' | 'others-reply' | 'others-result';
      readonly name: string;
    }
  | { readonly code: 'unknown-challenge'; readonly file: string }
  | { readonly code: 'bad-rules'; readonly error: RulesError }
  | { readonly code: 'impossible'; readonly part: 'fleet' | 'moves' }
  | { readonly code: 'store'; readonly problem: string };

type Accepted = Result<ChallengeMatch, ChallengeError>;

/** The names to seat: the person at this keyboard, and whoever the line names. */
interface Names {
  readonly own: string;
  /** Given the name of the other seat, so that the two can differ. */
  theirs(taken: string): string;
}

/** Saves are named after their lines, so the same line can only ever open the same game. */
function fileOf(id: number, reply?: ChallengeMessage): string {
  return ['challenge', id.toString(36), ...(reply ? [reply.digest.toString(36)] : [])].join('-');
}

/** A seat whose fleet is given is ready. Only a person at this keyboard is dealt one by chance. */
function deal(
  id: string,
  setup: Pick<GameSetup, 'rules' | 'players'> & { readonly seed?: number | null },
  challenge: ChallengePart,
  given: Pair<Fleet | null>,
): SavedGame {
  const { record, game } = dealGame(id, {
    seed: null,
    ...setup,
    first: isSolo(setup.players) ? 0 : FRIEND,
  });
  const fleets = pairOf(
    (seat) =>
      given[seat] ??
      (isPerson(setup.players[seat]) ? record.fleets[seat] : emptyDraft(setup.rules)),
  );
  const ready = pairOf((seat) => isComplete(fleets[seat]));
  const events = SEATS.filter((seat) => ready[seat]).map(
    (seat) => ({ type: 'ready', seat }) as const,
  );
  return {
    game: { ...game, ready },
    record: { ...record, mode: 'challenge', challenge, fleets, events },
  };
}

function partOf({ record }: SavedGame): ChallengePart {
  return record.challenge!;
}

function stageIn(saved: SavedGame): ChallengeStage {
  return challengeStageOf(partOf(saved), saved.record.players);
}

function challengerIn(saved: SavedGame): Seat {
  return stageIn(saved) === 'hunt' ? 1 : CHALLENGER;
}

/** The challenger's fleet must be complete. */
function challengeIn(saved: SavedGame): ChallengeMessage {
  const { rules, players, fleets } = saved.record;
  const seat = challengerIn(saved);
  return writeChallenge(partOf(saved).id, players[seat].name, {
    rules,
    fleet: fleets[seat] as Fleet,
  });
}

/** The line that this side has to send, once it has one. It follows from the save alone. */
function messageFrom(saved: SavedGame): ChallengeMessage | null {
  const { record, game } = saved;
  const { rules, players, fleets } = record;
  const { outcome, volleys } = game;
  switch (stageIn(saved)) {
    case 'offer':
      return game.ready[CHALLENGER] ? challengeIn(saved) : null;
    case 'hunt': {
      const reply = { fleet: fleets[0] as Fleet, moves: movesBy(game, 0) };
      return outcome && writeReply(challengeIn(saved), players[0].name, rules, reply);
    }
    case 'battle': {
      const hasResigned = outcome?.reason === 'resigned' && outcome.winner === FRIEND;
      const result = {
        moves: movesBy(game, CHALLENGER),
        resignedAfter: hasResigned ? volleys.length : null,
      };
      return outcome && writeResult(replyIn(partOf(saved), rules)!.message, rules, result);
    }
    case 'result':
      return replyIn(partOf(saved), rules)!.message;
  }
}

/** The friend's next recorded move. Where their hunt stops short, they gave up. */
function recordedMove(moves: readonly Move[], game: Game): Move | 'resign' {
  return moves[movesBy(game, FRIEND).length] ?? 'resign';
}

/** The whole battle, from both sides' moves. Null unless they are legal, and all the challenger's are used. */
function playOut(start: SavedGame, hunt: readonly Move[], result: BattleResult): SavedGame | null {
  const left = [...result.moves];
  let saved = start;
  while (!saved.game.outcome) {
    const { game } = saved;
    const hasResigned = game.volleys.length === result.resignedAfter;
    const seat = hasResigned ? CHALLENGER : game.turn;
    const theirs = (): Move => left.shift() ?? { cells: [] };
    const move = hasResigned ? 'resign' : seat === FRIEND ? recordedMove(hunt, game) : theirs();
    const next = withEvent(
      saved,
      move === 'resign' ? { type: 'resign', seat } : { type: 'fire', seat, ...move },
    );
    if (!next.ok) return null;
    saved = next.value;
  }
  return left.length === 0 ? saved : null;
}

export class ChallengeMatch extends Match {
  constructor(
    private readonly saved: SavedState,
    seating: Seating,
    /** Whether it was opened by its result, and so is to be watched from the start. */
    readonly isNews: boolean,
  ) {
    super(saved, seating);
  }

  /** The code of the line to send, or null while there is none yet. */
  code(): string | null {
    return messageFrom(this.saved.current)?.code ?? null;
  }
}

/** A battle that travels as three lines of text. */
export class Challenges implements Mode {
  constructor(private readonly services: Services) {}

  start(rules: Rules, name: string, seed: number | null = null): Accepted {
    if (!suitsChallenge(rules)) return fail({ code: 'salvo' });
    return this.create(this.dealOffer(rules, [name, 'A friend'], seed));
  }

  accept(message: ChallengeMessage, names: Names): Accepted {
    const file = fileOf(message.id);
    const { store } = this.services;
    if (!store.has(file)) {
      if (message.kind === 'challenge') return this.beginHunt(message, names);
      const { kind, name } = message;
      return fail(
        kind === 'reply' ? { code: 'unknown-challenge', file } : { code: 'others-result', name },
      );
    }
    const loaded = this.load(file);
    if (!loaded.ok) return loaded;
    const saved = loaded.value;
    const seat = challengerIn(saved);
    const { players } = saved.record;
    const [isChallenger, challenger] = [isPerson(players[seat]), players[seat].name];
    const expected = saved.game.ready[seat] && challengeIn(saved).digest;
    switch (message.kind) {
      case 'challenge':
        if (message.digest !== expected) return fail({ code: 'altered' });
        return isChallenger ? fail({ code: 'own-challenge' }) : ok(this.resume(saved));
      case 'reply':
        if (message.answers !== expected) return fail({ code: 'altered' });
        if (isChallenger) return this.beginBattle(saved, message, names);
        return fail({
          code: messageFrom(saved)?.code === message.code ? 'own-reply' : 'others-reply',
          name: challenger,
        });
      case 'result':
        if (isChallenger) return fail({ code: 'own-result', name: message.name });
        return this.showResult(saved, message);
    }
  }

  seat(savedState: SavedState, isNews = false): ChallengeMatch {
    const { current } = savedState;
    const hunt = stageIn(current) === 'battle' && replyIn(partOf(current), current.record.rules);
    const friend: Agent = hunt
      ? { fire: ({ view }) => Promise.resolve(recordedMove(hunt.moves, view.game)) }
      : {};
    const rematch = (): void => {
      const { rules, players } = savedState.current.record;
      const own = soleHuman(players)!;
      savedState.commit(this.dealOffer(rules, [players[own].name, players[other(own)].name], null));
    };
    return new ChallengeMatch(savedState, { agents: [{}, friend], remote: null, rematch }, isNews);
  }

  private dealOffer(rules: Rules, [own, theirs]: Pair<string>, seed: number | null): SavedGame {
    const id = randomInt(systemRandom, MOST_IDS);
    const players = [
      { kind: 'human', name: own },
      { kind: 'recorded', name: theirs },
    ] as const;
    return deal(fileOf(id), { rules, players, seed }, { id, reply: null }, [null, null]);
  }

  private beginHunt(message: ChallengeMessage, names: Names): Accepted {
    const challenge = readChallenge(message);
    if (!challenge) return fail({ code: 'malformed' });
    const { rules, fleet } = challenge;
    const checked = checkRules(rules);
    if (!checked.ok) return fail({ code: 'bad-rules', error: checked.error });
    if (!suitsChallenge(rules)) return fail({ code: 'salvo' });
    if (draftError(rules, fleet)) return fail({ code: 'impossible', part: 'fleet' });
    const players = [
      { kind: 'human', name: names.own },
      { kind: 'challenger', name: names.theirs(names.own) },
    ] as const;
    const { id } = message;
    return this.create(deal(fileOf(id), { rules, players }, { id, reply: null }, [null, fleet]));
  }

  private beginBattle({ record }: SavedGame, message: ChallengeMessage, names: Names): Accepted {
    const { id, code } = message;
    const file = fileOf(id, message);
    if (this.services.store.has(file)) {
      const saved = this.load(file);
      return saved.ok ? ok(this.resume(saved.value)) : saved;
    }
    const {
      rules,
      players: [own],
    } = record;
    const fleet = record.fleets[CHALLENGER] as Fleet;
    const reply = readReply(message, rules);
    if (!reply) return fail({ code: 'malformed' });
    if (draftError(rules, reply.fleet)) return fail({ code: 'impossible', part: 'fleet' });
    if (!isHunt(rules, fleet, reply.moves)) return fail({ code: 'impossible', part: 'moves' });
    const players = [own, { kind: 'recorded', name: names.theirs(own.name) }] as const;
    return this.create(deal(file, { rules, players }, { id, reply: code }, [fleet, reply.fleet]));
  }

  /** The battle takes the hunt's place in its file, so that the friend has one game, not two. */
  private showResult(saved: SavedGame, message: ChallengeMessage): Accepted {
    const { id: file, rules, players, fleets, startedAt } = saved.record;
    const reply = messageFrom(saved);
    if (reply?.digest !== message.answers)
      return fail({ code: 'others-result', name: message.name });
    const savedState = new SavedState(this.services.store, saved, 'loaded');
    if (stageIn(saved) === 'hunt') {
      const result = readResult(message, rules);
      if (!result) return fail({ code: 'malformed' });
      const seated = [{ kind: 'recorded', name: players[1].name }, players[0]] as const;
      const part = { id: message.id, reply: reply.code };
      const start = deal(
        file,
        { rules, players: seated },
        part,
        fleets.toReversed() as [Fleet, Fleet],
      );
      const played = playOut(start, movesBy(saved.game, 0), result);
      if (!played) return fail({ code: 'impossible', part: 'moves' });
      savedState.commit({ ...played, record: { ...played.record, startedAt } });
    }
    const problem = savedState.saveProblem;
    return problem ? fail({ code: 'store', problem }) : ok(this.seat(savedState, true));
  }

  private load(file: string): Result<SavedGame, ChallengeError> {
    const saved = this.services.store.load(file);
    if (saved.ok && saved.value.record.challenge) return saved;
    const problem = saved.ok ? `Another game has the ID ${file}. Rename its file.` : saved.error;
    return fail({ code: 'store', problem });
  }

  private resume(saved: SavedGame): ChallengeMatch {
    return this.seat(new SavedState(this.services.store, saved, 'loaded'));
  }

  private create(dealt: SavedGame): Accepted {
    const savedState = new SavedState(this.services.store, dealt, 'new');
    const problem = savedState.saveProblem;
    return problem ? fail({ code: 'store', problem }) : ok(this.seat(savedState));
  }
}

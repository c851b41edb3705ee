import isEqual from 'fast-deep-equal';
import { draftError } from '../../../game/fleet.js';
import { UNNAMED } from '../../../game/player.js';
import { fail, ok, type Result } from '../../../game/result.js';
import type { Pair } from '../../../game/seat.js';
import { furthestFirst } from '../../copies.js';
import type { GameWithRecord } from '../../record.js';
import { freeIds, type GameStore } from '../../store.js';
import type { GameSummary, SaveIndex } from '../../summary.js';
import {
  isSameChallenge,
  isSameName,
  isSameReply,
  kindOf,
  startsWith,
  type Exchange,
  type LineKind,
  type Reply,
} from './exchange.js';
import { exchangeOf, type SentLine, type MessageError, type SentLines } from './messages.js';
import {
  battleKey,
  CHALLENGER,
  isHunt,
  leadsTo,
  movesBy,
  suitsChallenge,
  type ChallengeStage,
} from './save.js';
import { dealBattle, dealHunt, exchangeIn, partOf, stageIn } from './dealing.js';

// Which game a line leads to. It goes by what the saves hold, and writes nothing.

export type ChallengeError =
  | MessageError
  | { readonly code: 'salvo' | 'altered' | 'own-challenge' | 'other-ending' }
  /** `name` is that of whomever the line is for. */
  | {
      readonly code: 'own-reply' | 'own-result' | 'others-reply' | 'others-result' | 'other-hunt';
      readonly name: string;
    }
  /** A line of version 1 needs the save that it answers. */
  | { readonly code: 'unanswered'; readonly kind: LineKind; readonly name: string }
  | { readonly code: 'impossible'; readonly part: 'fleet' | 'moves' }
  | { readonly code: 'store'; readonly problem: string };

/** The person who opens a line. */
export interface Opener {
  /** Unless they have given none. */
  readonly name: string | undefined;
  /** Makes a name from a line fit to show, and unlike the one that is `taken`. */
  readonly clean: (name: string, taken?: string) => string;
}

export interface Plan {
  readonly exchange: Exchange;
  readonly game: GameWithRecord;
  /** The save that `game` is, or takes the place of. */
  readonly saved: GameWithRecord | null;
  /** Whether no save here knew of the challenge, so that only the line says whom it is for. */
  readonly isFromElsewhere: boolean;
}

/** A save of the line's challenge. */
interface Known {
  readonly saved: GameWithRecord;
  readonly stage: ChallengeStage;
  readonly exchange: Exchange;
  /** The person at this keyboard. */
  readonly person: string;
}

type Planned = Result<Pick<Plan, 'game' | 'saved'>, ChallengeError>;

const isChallengers = ({ stage }: Known): boolean => stage === 'offer' || stage === 'battle';
const reopen = ({ saved }: Known): Planned => ok({ game: saved, saved });

/** The games that count come first, the latest first, and then their copies, the furthest first. */
function knownOf(store: GameStore, saves: SaveIndex, id: number): Known[] {
  const summaries = saves.filter(
    (save): save is GameSummary => !('damage' in save) && save.challenge?.id === id,
  );
  const copies = summaries.filter(({ copyOf }) => copyOf).sort(furthestFirst);
  return [...summaries.filter(({ copyOf }) => !copyOf), ...copies].flatMap((summary) => {
    const loaded = store.load(summary.id);
    const exchange = loaded.ok && loaded.value.record.challenge && exchangeIn(loaded.value);
    if (!exchange) return [];
    const [saved, stage] = [loaded.value, stageIn(loaded.value)];
    const person = saved.record.players[stage === 'result' ? 1 : 0].name;
    return { saved, stage, exchange, person };
  });
}

/** Why no game could hold this, short of its result. */
function faultIn({ rules, fleet, reply }: Exchange): ChallengeError | null {
  if (!suitsChallenge(rules)) return { code: 'salvo' };
  if (draftError(rules, fleet) || (reply && draftError(rules, reply.fleet)))
    return { code: 'impossible', part: 'fleet' };
  return reply && !isHunt(rules, fleet, reply.moves) ? { code: 'impossible', part: 'moves' } : null;
}

/** One line, and the saves of its challenge. */
class Planner {
  private readonly challenger: string;

  constructor(
    private readonly exchange: Exchange,
    private readonly known: readonly Known[],
    private readonly opener: Opener,
    private readonly freeId: (wanted: string) => string,
  ) {
    this.challenger = known.find(isChallengers)?.person ?? opener.clean(exchange.name);
  }

  /** `usualName` is for a newcomer who has given none. */
  challenge(usualName: string): Planned {
    const { exchange, known, opener } = this;
    const isNameless = opener.name === undefined;
    const hunt = known.find((one) => !isChallengers(one) && (isNameless || this.isOwn(one.person)));
    if (hunt) return reopen(hunt);
    if (known.some(isChallengers) && (isNameless || this.isOwn(this.challenger)))
      return fail({ code: 'own-challenge' });
    const name = opener.name ?? usualName;
    const file = this.freeId(`challenge-${exchange.id.toString(36)}`);
    const game = dealHunt(file, exchange, [opener.clean(exchange.name, name), name]);
    return ok({ game, saved: null });
  }

  reply(reply: Reply): Planned {
    const battle = this.battleAgainst(reply);
    if (battle) return reopen(battle);
    // To a friend who is hunting, it would show the challenger's fleet.
    if (this.known.length === 0 || this.isChallenger()) return this.deal('battle');
    const isOwn = this.known.some(({ exchange }) => isSameReply(exchange.reply, reply));
    return fail({ code: isOwn ? 'own-reply' : 'others-reply', name: this.challenger });
  }

  result(reply: Reply): Planned {
    const name = this.opener.clean(reply.name);
    const hunts = this.known.filter((one) => !isChallengers(one) && isSameName(one.person, name));
    const hunt = hunts.find(({ saved, stage, exchange }) =>
      stage === 'hunt'
        ? leadsTo({ part: partOf(saved), save: saved.record, game: saved.game }, reply)
        : isSameReply(exchange.reply, reply),
    );
    if (hunt?.stage === 'hunt') return this.deal('result', hunt);
    if (hunt) return this.hasEnding(hunt) ? reopen(hunt) : fail({ code: 'other-ending' });
    if (hunts.length > 0) return fail({ code: 'other-hunt', name });
    if (this.isOwn(name) && !this.isOwn(this.challenger)) return this.deal('result');
    if (this.isChallenger()) return this.ownResult(reply, name);
    return this.known.length > 0 ? fail({ code: 'others-result', name }) : this.deal('result');
  }

  /** The challenger may have played the battle on another device. */
  private ownResult(reply: Reply, name: string): Planned {
    const battle = this.battleAgainst(reply);
    if (!battle) return this.deal('battle');
    if (this.hasEnding(battle)) return fail({ code: 'own-result', name });
    const { game } = battle.saved;
    const isBehind = startsWith(this.exchange.result!.moves, movesBy(game, CHALLENGER));
    return isBehind && !game.outcome ? this.deal('battle', battle) : fail({ code: 'other-ending' });
  }

  private isOwn(name: string): boolean {
    return this.opener.name !== undefined && isSameName(this.opener.name, name);
  }

  private isChallenger(): boolean {
    return this.known.some(isChallengers) || this.isOwn(this.challenger);
  }

  private battleAgainst(reply: Reply): Known | undefined {
    return this.known.find(
      ({ stage, exchange }) => stage === 'battle' && isSameReply(exchange.reply, reply),
    );
  }

  private hasEnding({ exchange }: Known): boolean {
    return isEqual(exchange.result, this.exchange.result);
  }

  /** It takes the place of an `earlier` save in its file, so that there is one game and not two. */
  private deal(stage: 'battle' | 'result', earlier?: Known): Planned {
    const { exchange, challenger, opener } = this;
    const reply = exchange.reply!;
    const friend = (stage === 'result' && earlier?.person) || opener.clean(reply.name);
    const names: Pair<string> =
      stage === 'battle'
        ? [challenger, opener.clean(friend, challenger)]
        : [opener.clean(earlier?.exchange.name ?? challenger, friend), friend];
    const saved = earlier?.saved ?? null;
    const file = saved?.record.id ?? this.freeId(`challenge-${battleKey(exchange.id, reply)}`);
    const dealt = dealBattle(file, exchange, stage, names);
    if (!dealt) return fail({ code: 'impossible', part: 'moves' });
    const { startedAt } = (saved ?? dealt).record;
    return ok({ game: { ...dealt, record: { ...dealt.record, startedAt } }, saved });
  }
}

/** Why a line of version 1 answers none of these saves. */
function unanswered({ kind, name }: SentLine, known: readonly Known[]): ChallengeError {
  return kind === 'reply' && known.length > 0
    ? { code: 'altered' }
    : { code: 'unanswered', kind, name };
}

/** An answer often quotes what it answers. Only a bystander, as in a group, may want the challenge. */
function isAnswered(message: SentLine, all: readonly SentLine[], { name }: Opener): boolean {
  const thread = all.filter(({ id }) => id === message.id);
  if (message.kind === 'reply')
    return thread.some((one) => one.kind === 'result' && isSameName(one.name, message.name));
  const isBystander = name !== undefined && !thread.some((one) => isSameName(one.name, name));
  return (
    message.kind === 'challenge' && !isBystander && thread.some(({ kind }) => kind !== 'challenge')
  );
}

export interface ChosenPlan extends Plan {
  /** The text's other lines that are still to be played or seen, in the order in which they open. */
  readonly waiting: readonly LineKind[];
}

/** Of the lines in a text, the first that is not yet played, or else the first that opens. */
export function choosePlan(
  store: GameStore,
  saves: SaveIndex,
  { messages, problem }: SentLines,
  opener: Opener,
): Result<ChosenPlan, ChallengeError> {
  const freeId = freeIds(saves);
  // A rematch rides with a result, and so is for the same person.
  const usualName = messages.find(({ kind }) => kind === 'result')?.name;
  const planOf = (message: SentLine): Result<Plan, ChallengeError> => {
    const all = knownOf(store, saves, message.id);
    const exchanges = all.map(({ exchange }) => exchange);
    const read = exchangeOf(message, exchanges) ?? fail(unanswered(message, all));
    if (!read.ok) return read;
    const exchange = read.value;
    const known = all.filter((one) => isSameChallenge(one.exchange, exchange));
    const fault =
      known.length === 0 && all.length > 0 ? ({ code: 'altered' } as const) : faultIn(exchange);
    if (fault) return fail(fault);
    const planner = new Planner(exchange, known, opener, freeId);
    const { reply, result } = exchange;
    const planned = !reply
      ? planner.challenge(usualName ? opener.clean(usualName) : UNNAMED[1])
      : planner[result ? 'result' : 'reply'](reply);
    const isFromElsewhere = known.length === 0;
    return planned.ok ? ok({ ...planned.value, exchange, isFromElsewhere }) : planned;
  };
  const results = messages.filter((one) => !isAnswered(one, messages, opener)).map(planOf);
  const plans = results.flatMap((one) => (one.ok ? one.value : []));
  const [next, ...rest] = plans.filter(({ game, saved }) => game !== saved || !game.game.outcome);
  if (next) return ok({ ...next, waiting: rest.map(({ exchange }) => kindOf(exchange)) });
  // The line that was meant is more likely the broken one than one that is played already.
  if (problem) return fail(problem);
  return plans[0] ? ok({ ...plans[0], waiting: [] }) : fail(results.find((one) => !one.ok)!.error);
}

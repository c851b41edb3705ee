import { UNNAMED_FRIEND } from '../../../game/player.js';
import { fail, ok, type Result } from '../../../game/result.js';
import type { Rules } from '../../../game/rules.js';
import { other } from '../../../game/seat.js';
import type { Agent } from '../../match/driver.js';
import { Match, type Seating } from '../../match/match.js';
import { Autosave } from '../../match/autosave.js';
import { soleKeyboardSeat } from '../../match/view.js';
import { gamesAmong, type GameSummary, type SaveIndex } from '../../summary.js';
import type { Mode, Services } from '../mode.js';
import { choosePlan, type ChallengeError, type ChosenPlan, type Opener } from './accepting.js';
import { codeOf, storedReply, storedResult, type SentLines } from './messages.js';
import { suitsChallenge } from './save.js';
import { dealOffer, exchangeIn, partOf, recordedMove, stageIn } from './dealing.js';

type Accepted = Result<ChallengeMatch, ChallengeError>;

/** How a game came to be opened by a line. */
interface Arrival extends Pick<ChosenPlan, 'isFromElsewhere' | 'waiting'> {
  /** Opens the next of the lines that are waiting in the same text. */
  readonly openNext: (saves: SaveIndex) => Accepted;
}

export class ChallengeMatch extends Match {
  private readonly firstId: string;

  constructor(
    private readonly saved: Autosave,
    seating: Seating,
    private readonly firstArrival: Arrival | null,
  ) {
    super(saved, seating);
    this.firstId = saved.current.record.id;
  }

  /** Null for a game that was opened from the saves, and for a rematch. */
  get arrival(): Arrival | null {
    return this.view().id === this.firstId ? this.firstArrival : null;
  }

  /** Whether a challenge came with this result, to be taken in place of offering another. */
  get hasRematchWaiting(): boolean {
    return this.view().challenge!.stage === 'result' && this.arrival?.waiting[0] === 'challenge';
  }

  /** What this side has to send: nothing yet, one line's code, or a result's and its rematch's. */
  codes(): string[] {
    const { current } = this.saved;
    const exchange = exchangeIn(current);
    if (!exchange || this.view().challenge!.isOwnMove) return [];
    const own = stageIn(current) === 'result' ? { ...exchange, result: undefined } : exchange;
    return [storedResult(partOf(current).lastResult), own].flatMap((one) =>
      one ? codeOf(one) : [],
    );
  }

  /** Call once the line has been shown or copied: nobody is then said to be waiting for it. */
  markSent(): void {
    if (this.view().challenge!.result?.isSent !== false) return;
    const { current } = this.saved;
    const challenge = { ...partOf(current), resultSent: true };
    this.saved.commit({ ...current, record: { ...current.record, challenge } });
  }
}

/** The games that wait for the player, and those that wait for a friend. The latest come first. */
export function waitingChallenges(
  saves: SaveIndex,
): Record<'toPlay' | 'toSend' | 'toHear', GameSummary[]> {
  const games = gamesAmong(saves).filter(({ challenge }) => challenge);
  const results = games.flatMap(({ challenge }) => challenge!.result ?? []);
  const sent = new Set(results.filter(({ isSent }) => isSent).map(({ battle }) => battle));
  const begun = games.filter(({ challenge }) => challenge!.stage !== 'offer');
  return {
    toPlay: begun.filter(({ challenge }) => challenge!.isOwnMove),
    toSend: begun.filter(
      ({ challenge }) => challenge!.result && !sent.has(challenge!.result.battle),
    ),
    toHear: begun.filter(({ challenge, outcome }) => challenge!.stage === 'hunt' && outcome),
  };
}

/** A battle that travels as three lines of text. */
export class Challenges implements Mode {
  constructor(private readonly services: Services) {}

  start(rules: Rules, name: string, seed: number | null = null): Accepted {
    if (!suitsChallenge(rules)) return fail({ code: 'salvo' });
    const dealt = dealOffer({ rules, seed }, [name, UNNAMED_FRIEND]);
    return this.unlessUnsaved(new Autosave(this.services.store, dealt, 'new'), null);
  }

  /** What `accept` would open. */
  plan(saves: SaveIndex, messages: SentLines, opener: Opener): Result<ChosenPlan, ChallengeError> {
    return choosePlan(this.services.store, saves, messages, opener);
  }

  accept(saves: SaveIndex, messages: SentLines, opener: Opener): Accepted {
    const chosen = this.plan(saves, messages, opener);
    if (!chosen.ok) return chosen;
    const { game, saved, isFromElsewhere, waiting } = chosen.value;
    const autosave = new Autosave(this.services.store, saved ?? game, saved ? 'loaded' : 'new');
    if (saved && saved !== game) autosave.commit(game);
    const openNext: Arrival['openNext'] = (later) => this.accept(later, messages, opener);
    return this.unlessUnsaved(autosave, { isFromElsewhere, waiting, openNext });
  }

  seat(autosave: Autosave): ChallengeMatch {
    return this.matchOf(autosave, null);
  }

  private unlessUnsaved(autosave: Autosave, arrival: Arrival | null): Accepted {
    const problem = autosave.saveProblem;
    if (!problem) return ok(this.matchOf(autosave, arrival));
    autosave.close();
    return fail({ code: 'store', problem });
  }

  private matchOf(autosave: Autosave, arrival: Arrival | null): ChallengeMatch {
    const { current } = autosave;
    const reply =
      stageIn(current) === 'battle' && storedReply(partOf(current).reply, current.record.rules);
    const friend: Agent = reply
      ? { fire: ({ view }) => Promise.resolve(recordedMove(reply, view.game)) }
      : {};
    const rematch = (): void => {
      const ended = autosave.current;
      const { rules, players } = ended.record;
      const own = soleKeyboardSeat(players)!;
      const names = [players[own].name, players[other(own)].name] as const;
      const result = stageIn(ended) === 'battle' ? codeOf(exchangeIn(ended)!) : null;
      autosave.begin(dealOffer({ rules, seed: null }, names, result));
    };
    return new ChallengeMatch(autosave, { agents: [{}, friend], remote: null, rematch }, arrival);
  }
}

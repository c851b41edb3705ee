import type { Appraisal } from '../../../ai/coach/review.js';
import type { Shot } from '../../../game/events.js';
import { fail, ok, type Result } from '../../../game/result.js';
import type { Agent } from '../../match/driver.js';
import { Match } from '../../match/match.js';
import { dealGame } from '../../match/new-game.js';
import { Autosave } from '../../match/autosave.js';
import { fleetPriorOf, type GameWithRecord } from '../../record.js';
import { ownName } from '../../settings.js';
import { freeIds } from '../../store.js';
import { gamesAmong, summarize, type GameSummary, type SaveIndex } from '../../summary.js';
import type { Mode, Services } from '../mode.js';
import { isPastEverywhere, localDate } from '../../dates.js';
import { dailyFleet } from './fleet.js';
import { DAILY_RULES, type Daily } from './save.js';
import { attemptOf, dailyProgressOf, type DailyAttempt, type DailyProgress } from './streak.js';

/** A finished try, with all that is shared of it. */
export interface DailyResult extends DailyAttempt {
  readonly par: number;
  readonly run: readonly Shot[];
  readonly appraisal: Appraisal;
}

/** Two copies that start at once ask for the same file, and only one can make it. */
const scoredId = (date: string): string => `daily-${date}`;

function dealDaily(id: string, daily: Daily, name: string): GameWithRecord {
  const players = [
    { kind: 'human', name },
    { kind: 'target', name: 'The enemy' },
  ] as const;
  return dealGame(
    id,
    { rules: DAILY_RULES, players, first: 0, seed: null },
    { mode: 'daily', daily, fleets: [null, dailyFleet(daily.date)] },
  );
}

/** Each try once, in the order in which they were started. */
export function attemptsAmong(saves: SaveIndex): DailyAttempt[] {
  return gamesAmong(saves)
    .filter(({ daily }) => daily)
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt))
    .flatMap((save) => attemptOf(save) ?? []);
}

/** The daily challenge. All that it knows is in the saves. Errors are sentences. */
export class Dailies implements Mode {
  /** The saves of the tries that this copy has opened, the latest first. */
  private readonly opened: string[] = [];
  /** By date. One that was no longer wanted comes to null. */
  private readonly pars = new Map<string, Promise<number | null>>();
  /** By save, so that quitting does not wait for the coach a second time. */
  private readonly appraisals = new Map<string, Promise<Appraisal>>();

  constructor(private readonly services: Services) {}

  today(): string {
    return localDate(new Date());
  }

  progress(saves: SaveIndex): DailyProgress {
    return dailyProgressOf(attemptsAmong(saves), this.today());
  }

  /** The tries at a date. One that is to come is refused, unless it was begun in another time zone. */
  attemptsAt(date: string, saves: SaveIndex): Result<DailyAttempt[], string> {
    const tries = attemptsAmong(saves).filter((one) => one.date === date);
    // A damaged save has only its name to go by.
    const named = saves.find(({ id }) => id === scoredId(date));
    if (named && 'damage' in named && !tries.some(({ scored }) => scored))
      return fail(named.damage);
    if (tries.length > 0 || date <= this.today()) return ok(tries);
    return fail(`The challenge of ${date} is still to come: today is ${this.today()}.`);
  }

  /**
   * Carries on with the date's unfinished try, so that practice never shows a fleet that is still
   * being scored. Else a past date is practice, and today has one try, or shows how it went.
   */
  open(saves: SaveIndex, date = this.today()): Result<Match, string> {
    const { store, settings } = this.services;
    const tries = this.attemptsAt(date, saves);
    if (!tries.ok) return tries;
    const isPast = date < this.today();
    const scored = tries.value.find((one) => one.scored);
    const unfinished = [scored, ...tries.value].find((one) => one?.status === 'playing');
    const known = isPast ? unfinished : (scored ?? tries.value.at(-1));
    if (known) {
      const saved = store.load(known.id);
      return saved.ok ? ok(this.seat(new Autosave(store, saved.value, 'loaded'))) : saved;
    }
    const id = isPast ? store.newId() : freeIds(saves)(scoredId(date));
    const dealt = dealDaily(id, { date, scored: !isPast, par: null }, ownName(settings.current()));
    const autosave = new Autosave(store, dealt, 'new');
    return autosave.saveProblem ? fail(autosave.saveProblem) : ok(this.seat(autosave));
  }

  whyKept({ daily }: GameSummary): string | null {
    if (!daily?.scored || isPastEverywhere(daily.date, new Date())) return null;
    return `This is your one try at ${daily.date}. It can be deleted once that day is over everywhere.`;
  }

  /** Null unless that save is a finished try. Waits for par if it is still being worked out. */
  async result(id: string): Promise<DailyResult | null> {
    const { store, runJob } = this.services;
    const saved = store.load(id);
    const one = saved.ok && attemptOf(summarize(saved.value));
    if (!one || one.status === 'playing') return null;
    const { record, game } = saved.value;
    const { date } = one;
    const par = one.par ?? (await this.pars.get(date)) ?? (await runJob('par', { date }));
    if (!this.appraisals.has(id))
      this.appraisals.set(id, runJob('skill', { game, seat: 0, expect: fleetPriorOf(record, 0) }));
    return { ...one, run: game.charts[0].shots, par, appraisal: await this.appraisals.get(id)! };
  }

  /** Of the finished tries that this copy has opened, the latest scored one, or else practice. */
  async resultToShare(): Promise<DailyResult | null> {
    const results = await Promise.all(this.opened.map((id) => this.result(id)));
    return results.find((one) => one?.scored) ?? results.find(Boolean) ?? null;
  }

  seat(autosave: Autosave): Match {
    const { id, daily } = autosave.current.record;
    const unwanted = new AbortController();
    if (daily!.par === null) this.pars.set(daily!.date, this.findPar(autosave, unwanted.signal));
    this.opened.unshift(id);
    const target: Agent = { close: () => void (autosave.current.game.outcome ?? unwanted.abort()) };
    return new Match(autosave, { agents: [{}, target], remote: null });
  }

  /** Par is worked out while the player fires, and saved once both are done. */
  private async findPar(autosave: Autosave, signal: AbortSignal): Promise<number | null> {
    const { date } = autosave.current.record.daily!;
    const par = await this.services.runJob('par', { date }, { signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      return null;
    });
    const savePar = (): void => {
      const { record, game } = autosave.current;
      if (par === null || !game.outcome || record.daily?.par !== null) return;
      autosave.commit({ game, record: { ...record, daily: { ...record.daily, par } } });
    };
    // Not within the last shot's own commit, which others are still being told of.
    autosave.subscribe(() => queueMicrotask(savePar));
    savePar();
    return par;
  }
}

import type { Draft, Fleet } from '../game/fleet.js';
import type { Game } from '../game/game.js';
import { fail, ok, type Result } from '../game/result.js';
import type { Pair, Seat } from '../game/seat.js';
import { Coach, type ReviewedGame } from './coach.js';
import { localDate } from './dates.js';
import { startDrill, type Drill } from './drill.js';
import type { JobOptions, RunJob } from './jobs.js';
import { findLastFleet } from './last-fleet.js';
import type { Match } from './match/match.js';
import { SavedState } from './match/saved-state.js';
import { visibleFleets, type MatchView } from './match/view.js';
import { AdvisedGames } from './modes/advice/advice.js';
import { Battles } from './modes/battle.js';
import { Campaign } from './modes/campaign/campaign.js';
import { Challenges } from './modes/challenge/challenges.js';
import { Dailies } from './modes/daily/dailies.js';
import type { DailyAttempt } from './modes/daily/streak.js';
import type { Mode } from './modes/mode.js';
import type { ModeName } from './modes/saves.js';
import type { HostOptions, Joined, JoinOptions, Network, ResumeOptions } from './network.js';
import type { GameSetup, SavedGame } from './record.js';
import { listIds, listSaves, type ListProgress } from './save-list.js';
import type { SettingsStore } from './settings.js';
import { scoreSkills, type Skills } from './skill-trend.js';
import type { Appearance } from './stats.js';
import { inSlices, type Steps } from './steps.js';
import type { GameStore } from './store.js';
import { summarize, type DamagedSave, type GameSummary, type SaveSummary } from './summary.js';
import type { Transfer } from './transfer.js';

/** A saved game as anyone may see it: the fleets show only once it is over. */
export interface ListedGame extends GameSummary {
  readonly game: Game;
  readonly fleets: Pair<Draft>;
}

export type Listing = ListedGame | DamagedSave;

/** What home says of the saves. */
export interface News {
  /** The game played last, or null in an empty folder. */
  readonly latest: Listing | null;
  readonly today: DailyAttempt | null;
}

/** Where a front end starts. */
export type Opening =
  | { readonly screen: 'home' }
  | { readonly screen: 'campaign' }
  | { readonly screen: 'drill'; readonly drill: Drill }
  /** A friend's line, which the player is yet to accept. */
  | { readonly screen: 'sent'; readonly line: string }
  | { readonly screen: 'game'; readonly match: Match }
  | { readonly screen: 'replay'; readonly game: ListedGame; readonly tryAgain?: boolean };

/** Only a network game takes time to open, so keys typed ahead reach a local one. */
export type Opened = Result<Match, string> | Promise<Result<Match, string>>;

export const NO_LIVE_GAMES =
  'A live game needs the terminal version of Battleship. Ask whoever gave you this one.';

/** The front ends' way to every game: new, saved or on the network. Errors are sentences. */
export class Games {
  /** Each mode deals and seats its own games. */
  readonly modes;

  constructor(
    private readonly store: GameStore,
    readonly settings: SettingsStore,
    /** Null where there is none, as in a browser. */
    private readonly network: (() => Promise<Network>) | null,
    readonly runJob: RunJob,
    readonly transfer: Transfer,
  ) {
    const services = { store, settings, runJob };
    this.modes = {
      battle: new Battles(services),
      daily: new Dailies(services),
      advice: new AdvisedGames(services),
      campaign: new Campaign(services),
      challenge: new Challenges(services),
    } satisfies Record<ModeName, Mode>;
  }

  get hasNetwork(): boolean {
    return this.network !== null;
  }

  start(setup: GameSetup): Match {
    return this.modes.battle.start(setup);
  }

  open(id: string, options: ResumeOptions = {}): Opened {
    const saved = this.store.load(id);
    return saved.ok ? this.resume(saved.value, options) : saved;
  }

  openLatest(options: ResumeOptions = {}): Opened {
    const ids = this.store.ids();
    if (!ids.ok) return ids;
    const [id] = ids.value;
    if (id === undefined) return fail('There is no saved game yet. Start one with: battleship new');
    const saved = this.store.load(id);
    if (saved.ok) return this.resume(saved.value, { ...options, eitherSeat: true });
    return fail(`${saved.error} The other games still open: see battleship list`);
  }

  async host(setup: GameSetup, options: HostOptions): Promise<Result<Match, string>> {
    return this.network ? (await this.network()).host(setup, options) : fail(NO_LIVE_GAMES);
  }

  async join(options: JoinOptions): Promise<Joined> {
    return this.network ? (await this.network()).join(options) : fail(NO_LIVE_GAMES);
  }

  look(id: string): Listing {
    const saved = this.store.load(id);
    if (!saved.ok) return { id, damage: saved.error };
    const fleets = visibleFleets(saved.value, null);
    return { ...summarize(saved.value), game: saved.value.game, fleets };
  }

  *news(): Steps<ListProgress, News> {
    const listed = yield* listIds(this.store);
    const ids = listed.ok ? listed.value : [];
    const latest = ids[0] === undefined ? null : this.look(ids[0]);
    yield { saves: [], total: ids.length };
    return { latest, today: this.modes.daily.todaysAttempt(listed) };
  }

  /** Every save, or at least those of these modes. Only those that have changed are loaded. */
  list(modes?: readonly ModeName[]): Steps<ListProgress, Result<SaveSummary[], string>> {
    return listSaves(this.store, modes);
  }

  /** The fleet that this player last used under these rules. It holds up no key. */
  lastFleet(view: MatchView, seat: Seat, signal?: AbortSignal): Promise<Fleet | null> {
    return inSlices(findLastFleet(this.store, view, seat), { signal });
  }

  skills(wanted: readonly Appearance[], options: JobOptions<Skills> = {}): Promise<Skills> {
    return scoreSkills(this.store, this.runJob, wanted, options);
  }

  /** That game, or the one finished last. An unfinished game is refused: it would show the fleets. */
  finished(id?: string): Result<ListedGame, string> {
    if (id !== undefined) {
      const listing = this.look(id);
      if (isFinished(listing)) return ok(listing);
      if ('damage' in listing) return fail(listing.damage);
      return fail(
        `Game ${id} is not finished, and a replay would show the fleets. ` +
          'Resume it, and play it to the end.',
      );
    }
    const ids = this.store.ids();
    if (!ids.ok) return ids;
    for (const candidate of ids.value) {
      const listing = this.look(candidate);
      if (isFinished(listing)) return ok(listing);
    }
    return fail('There is no finished game to replay. Play one with: battleship new');
  }

  drill(): Drill {
    const { store, settings, runJob } = this;
    return startDrill({ store, settings, runJob }, localDate(new Date()));
  }

  coach(reviewed: ReviewedGame): Coach {
    return new Coach(this.store, this.settings, this.runJob, reviewed);
  }

  remove(id: string): Result<null, string> {
    const listing = this.look(id);
    const modes: Record<ModeName, Mode> = this.modes;
    const why = 'damage' in listing ? null : modes[listing.mode].whyKept?.(listing);
    return why ? fail(why) : this.store.remove(id);
  }

  private resume(saved: SavedGame, options: ResumeOptions): Opened {
    const { id, network, mode } = saved.record;
    if (network)
      return (
        this.network?.().then((loaded) => loaded.resume(saved, options)) ?? fail(NO_LIVE_GAMES)
      );
    if (options.address) return fail(`Game ${id} is not a network game: leave out --address.`);
    if (options.relay !== undefined)
      return fail(`Game ${id} is not an online game: leave out --relay.`);
    return ok(this.modes[mode].seat(new SavedState(this.store, saved, 'loaded')));
  }
}

export function isFinished<T extends SaveSummary>(
  save: T,
): save is Extract<T, GameSummary> & { status: 'finished' } {
  return 'status' in save && save.status === 'finished';
}

import type { Skills } from '../analysis/skill-trend.js';
import type { Appearance } from '../analysis/stats.js';
import { isPastEverywhere } from '../daily/dates.js';
import type { Draft, Fleet } from '../game/fleet.js';
import type { Game } from '../game/game.js';
import { fail, ok, type Result } from '../game/result.js';
import type { Pair } from '../game/seat.js';
import { SavedState } from '../match/saved-state.js';
import type { Match } from '../match/match.js';
import { dealGame } from '../match/new-game.js';
import { dealAdvised, type AdviceSetup } from '../players/advised-game.js';
import { localMatch } from '../players/seating.js';
import type { Think, ThinkOptions } from '../thinking/jobs.js';
import { findPastFleets, findPastHunts } from './past-games.js';
import { Coach, type ReviewedGame } from './coach.js';
import { Dailies } from './dailies.js';
import { scoreSkills } from './skills.js';
import { allSaves, listSaves, type ListProgress } from './save-list.js';
import {
  summarize,
  type DamagedSave,
  type GameSummary,
  type SaveSummary,
} from '../record/summary.js';
import type { GameSetup, SavedGame } from '../record/record.js';
import type { HostOptions, JoinOptions, Network, ResumeOptions } from '../match/remote.js';
import type { SettingsStore } from '../settings/settings.js';
import type { GameStore } from '../record/store.js';
import { visibleFleets } from '../match/view.js';

/** A saved game as anyone may see it: the fleets show only once it is over. */
export interface ListedGame extends GameSummary {
  readonly game: Game;
  readonly fleets: Pair<Draft>;
}

export type Listing = ListedGame | DamagedSave;

/** Where a front end starts. */
export type Opening =
  | { readonly screen: 'home' }
  | { readonly screen: 'game'; readonly match: Match }
  | { readonly screen: 'replay'; readonly game: ListedGame; readonly tryAgain?: boolean };

/** Only a network game takes time to open, so keys typed ahead reach a local one. */
export type Opened = Result<Match, string> | Promise<Result<Match, string>>;

/** The front ends' way to every game: new, saved or on the network. Errors are sentences. */
export class Library {
  readonly dailies: Dailies;

  constructor(
    private readonly store: GameStore,
    readonly settings: SettingsStore,
    private readonly network: () => Promise<Network>,
    readonly think: Think,
  ) {
    this.dailies = new Dailies(store, think);
  }

  start(setup: GameSetup): Match {
    return this.localMatch(new SavedState(this.store, this.deal(setup), 'new'));
  }

  advise(setup: AdviceSetup): Match {
    return this.localMatch(
      new SavedState(this.store, dealAdvised(this.store.newId(), setup), 'new'),
    );
  }

  open(id: string, options: ResumeOptions = {}): Opened {
    const saved = this.store.load(id);
    return saved.ok ? this.resume(saved.value, options) : saved;
  }

  openLatest(options: ResumeOptions = {}): Opened {
    const ids = this.ids();
    if (!ids.ok) return ids;
    const [id] = ids.value;
    if (id === undefined) return fail('There is no saved game yet. Start one with: battleship new');
    const saved = this.store.load(id);
    if (saved.ok) return this.resume(saved.value, { ...options, eitherSeat: true });
    return fail(`${saved.error} The other games still open: see battleship list`);
  }

  async host(setup: GameSetup, options: HostOptions): Promise<Result<Match, string>> {
    return (await this.network()).host(setup, options);
  }

  async join(options: JoinOptions): Promise<Result<Match, string>> {
    return (await this.network()).join(options);
  }

  /** Latest first. Opens only the newest few files, so it is quick in a folder of any size. */
  ids(): Result<string[], string> {
    return this.store.ids();
  }

  look(id: string): Listing {
    const saved = this.store.load(id);
    if (!saved.ok) return { id, damage: saved.error };
    const fleets = visibleFleets(saved.value, null);
    return { ...summarize(saved.value), game: saved.value.game, fleets };
  }

  /** The game played last, or null in an empty folder. */
  latest(): Listing | null {
    const ids = this.ids();
    const id = ids.ok ? ids.value[0] : undefined;
    return id === undefined ? null : this.look(id);
  }

  /** Every save, latest first. Only those that are new or have changed are loaded. */
  list(): Result<SaveSummary[], string> {
    return allSaves(this.store);
  }

  listInSteps(): Generator<ListProgress, Result<SaveSummary[], string>> {
    return listSaves(this.store);
  }

  skills(wanted: readonly Appearance[], options: ThinkOptions<Skills> = {}): Promise<Skills> {
    return scoreSkills(this.store, this.think, wanted, options);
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
    const ids = this.ids();
    if (!ids.ok) return ids;
    for (const candidate of ids.value) {
      const listing = this.look(candidate);
      if (isFinished(listing)) return ok(listing);
    }
    return fail('There is no finished game to replay. Play one with: battleship new');
  }

  coach(reviewed: ReviewedGame): Coach {
    return new Coach(this.store, this.settings, this.think, reviewed);
  }

  remove(id: string): Result<null, string> {
    const listing = this.look(id);
    const daily = 'damage' in listing ? null : listing.daily;
    if (!daily?.scored || isPastEverywhere(daily.date, new Date())) return this.store.remove(id);
    return fail(
      `This is your one try at ${daily.date}. It can be deleted once that day is over everywhere.`,
    );
  }

  private resume(saved: SavedGame, options: ResumeOptions): Opened {
    const { id, network, daily } = saved.record;
    if (network) return this.network().then((loaded) => loaded.resume(saved, options));
    if (options.address) return fail(`Game ${id} is not a network game: leave out --address.`);
    if (options.relay !== undefined)
      return fail(`Game ${id} is not an online game: leave out --relay.`);
    if (daily) return ok(this.dailies.resume(saved, daily.date));
    return ok(this.localMatch(new SavedState(this.store, saved, 'loaded')));
  }

  private deal(setup: GameSetup): SavedGame {
    const pastHunts = this.settings.current().learning ? findPastHunts(this.store, setup) : [];
    return dealGame(this.store.newId(), setup, null, pastHunts);
  }

  private localMatch(savedState: SavedState): Match {
    let studied: { id: string; fleets: readonly Fleet[] } | undefined;
    return localMatch(savedState, {
      think: this.think,
      newId: () => this.store.newId(),
      deal: (setup) => this.deal(setup),
      pastFleets: (record) => {
        if (!this.settings.current().learning) return [];
        if (studied?.id !== record.id) {
          studied = { id: record.id, fleets: findPastFleets(this.store, record) };
        }
        return studied.fleets;
      },
    });
  }
}

export function isFinished<T extends SaveSummary>(
  save: T,
): save is Extract<T, GameSummary> & { status: 'finished' } {
  return 'status' in save && save.status === 'finished';
}

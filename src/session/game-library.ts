import type { DrillRequest } from '../ai/coach/drill.js';
import type { Draft, Fleet } from '../game/fleet.js';
import type { GameState } from '../game/game.js';
import { fail, ok, type Result } from '../game/result.js';
import type { Pair, Seat } from '../game/seat.js';
import { Coach, type ReviewedGame } from './coach.js';
import { suggestion } from './command-line.js';
import { holdsAllOf } from './copies.js';
import { localDate } from './dates.js';
import { drillRequest } from './drill.js';
import type { JobOptions, RunJob } from './jobs.js';
import { Autosave } from './match/autosave.js';
import type { Match } from './match/match.js';
import { visibleFleets, type MatchView } from './match/view.js';
import { AdvisedGames } from './modes/advice/advice.js';
import { Battles } from './modes/battle.js';
import { Campaign } from './modes/campaign/campaign.js';
import { Challenges } from './modes/challenge/challenges.js';
import { Dailies } from './modes/daily/dailies.js';
import type { Mode, Services } from './modes/mode.js';
import type { ModeName } from './modes/saves.js';
import { Voyages } from './modes/voyage/voyages.js';
import { flagThatMoves, type HostOptions, type Network, type ResumeOptions } from './network.js';
import { findLastFleet } from './past-games.js';
import type { GameSetup, GameWithRecord } from './record.js';
import type { SettingsStore } from './settings.js';
import { scoreSkills } from './skill-trend.js';
import type { Appearance, Skills } from './stats.js';
import type { GameStore, ReadingOptions, Transfer } from './store.js';
import {
  gamesAmong,
  isFinished,
  summarize,
  type DamagedSave,
  type GameSummary,
  type SaveIndex,
  type SaveSummary,
} from './summary.js';

/** A saved game as anyone may see it: the fleets show only once it is over. */
interface ListedGame extends GameSummary {
  readonly game: GameState;
  readonly fleets: Pair<Draft>;
}

export type Listing = ListedGame | DamagedSave;

/** Where a front end starts. */
export type Opening =
  | { readonly screen: 'home' | 'campaign' | 'drill' | 'setup' | 'settings' }
  | { readonly screen: 'records'; readonly page: string }
  /** A friend's line, which the player is yet to accept. */
  | { readonly screen: 'sent'; readonly line: string }
  | { readonly screen: 'game'; readonly match: Match }
  | { readonly screen: 'replay'; readonly game: ListedGame; readonly tryAgain?: boolean };

/** Only a network game takes time to open, so keys typed ahead reach a local one. */
export type Opened = Result<Match, string> | Promise<Result<Match, string>>;

/**
 * The front ends' way to every game: new, saved or on the network. They read the index before they
 * open any, which also puts its moves after all the others. Errors are sentences.
 */
export class GameLibrary {
  /** Each mode deals and seats its own games. */
  readonly modes;

  private readonly services: Services;

  constructor(
    private readonly store: GameStore,
    readonly settings: SettingsStore,
    readonly network: Network,
    readonly runJob: RunJob,
    readonly transfer: Transfer,
  ) {
    const services = (this.services = { store, settings, runJob });
    this.modes = {
      battle: new Battles(services),
      daily: new Dailies(services),
      advice: new AdvisedGames(services),
      campaign: new Campaign(services),
      challenge: new Challenges(services),
      voyage: new Voyages(services),
    } satisfies Record<ModeName, Mode>;
  }

  get canHost(): boolean {
    return 'host' in this.network;
  }

  index(options?: ReadingOptions): Promise<Result<SaveIndex, string>> {
    return this.store.index(options);
  }

  /** The game played last. A copy that is merely behind another was not played, only touched. */
  latest(saves: SaveIndex): SaveSummary | null {
    const isBehind = (save: SaveSummary): boolean => {
      if ('damage' in save || !save.copyOf) return false;
      const [whole, part] = [this.store.load(save.copyOf), this.store.load(save.id)];
      return whole.ok && part.ok && holdsAllOf(whole.value, part.value);
    };
    return saves.find((save) => !isBehind(save)) ?? null;
  }

  start(setup: GameSetup, saves: SaveIndex): Match {
    return this.modes.battle.start(setup, saves);
  }

  open(id: string, saves: SaveIndex, options: ResumeOptions = {}): Opened {
    const saved = this.store.load(id);
    return saved.ok ? this.resume(saved.value, saves, options) : saved;
  }

  openLatest(saves: SaveIndex, options: ResumeOptions = {}): Opened {
    const latest = this.latest(saves);
    if (!latest) return fail(`There is no saved game yet.${suggestion('Start one with:', 'new')}`);
    if ('damage' in latest)
      return fail(`${latest.damage}${suggestion('The other games still open: see', 'list')}`);
    return this.open(latest.id, saves, { ...options, eitherSeat: true });
  }

  async host(setup: GameSetup, options: HostOptions): Promise<Result<Match, string>> {
    return this.network.host?.(setup, options) ?? fail('Only a terminal can host a live game.');
  }

  look(id: string): Listing {
    const saved = this.store.load(id);
    if (!saved.ok) return { id, damage: saved.error };
    const fleets = visibleFleets(saved.value, null);
    return { ...summarize(saved.value), game: saved.value.game, fleets };
  }

  /** The fleet that this player last used under these rules. */
  lastFleet(saves: SaveIndex, view: MatchView, seat: Seat): Fleet | null {
    return findLastFleet(this.store, saves, view, seat);
  }

  skills(wanted: readonly Appearance[], options: JobOptions<Skills> = {}): Promise<Skills> {
    return scoreSkills(this.services, wanted, options);
  }

  /** An unfinished game is refused: it would show the fleets. */
  finished(id: string): Result<ListedGame, string> {
    const listing = this.look(id);
    if (isFinished(listing)) return ok(listing);
    if ('damage' in listing) return fail(listing.damage);
    return fail(
      `Game ${id} is not finished, and a replay would show the fleets. ` +
        'Resume it, and play it to the end.',
    );
  }

  finishedLast(saves: SaveIndex): Result<ListedGame, string> {
    const last = gamesAmong(saves).find(isFinished);
    if (last) return this.finished(last.id);
    return fail(`There is no finished game to replay.${suggestion('Play one with:', 'new')}`);
  }

  drillRequest(saves: SaveIndex): DrillRequest {
    return drillRequest(this.services, saves, localDate(new Date()));
  }

  coach(reviewed: ReviewedGame): Coach {
    return new Coach(this.services, reviewed);
  }

  remove(id: string, saves: SaveIndex): Result<null, string> {
    const listing = this.look(id);
    const modes: Record<ModeName, Mode> = this.modes;
    const why = 'damage' in listing ? null : modes[listing.mode].whyKept?.(listing, saves);
    return why ? fail(why) : this.store.remove(id);
  }

  private resume(saved: GameWithRecord, saves: SaveIndex, options: ResumeOptions): Opened {
    const { id, network, mode } = saved.record;
    if (network) return this.network.resume(saved, saves, options);
    const flag = flagThatMoves(options);
    if (flag) return fail(`Game ${id} is not a network game: leave out ${flag}.`);
    if (options.relay !== undefined)
      return fail(`Game ${id} is not an online game: leave out --relay.`);
    const modes: Record<ModeName, Mode> = this.modes;
    return ok(modes[mode].seat(new Autosave(this.store, saved, 'loaded'), saves));
  }
}

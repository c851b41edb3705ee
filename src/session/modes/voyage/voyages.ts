import { REMEMBERED_FLEETS } from '../../../ai/computer/habits.js';
import { isComplete, type Fleet } from '../../../game/fleet.js';
import { isComputer } from '../../../game/player.js';
import { randomInt } from '../../../game/random.js';
import { ok, type Result } from '../../../game/result.js';
import { Autosave } from '../../match/autosave.js';
import { Match } from '../../match/match.js';
import { dealGame } from '../../match/new-game.js';
import { systemRandom } from '../../randomness.js';
import { ownName } from '../../settings.js';
import { gamesAmong, type GameSummary, type SaveIndex } from '../../summary.js';
import { characterAgent } from '../battle.js';
import type { Mode, Services } from '../mode.js';
import { enemyOf, VOYAGE_RULES } from './enemies.js';
import { keyOf, LIVES, MOST_VOYAGES, type Waypoint, type VoyageView } from './save.js';

/** A voyage, as its furthest battle has it. */
export interface Voyage extends VoyageView {
  readonly id: string;
  readonly playedAt: string;
}

/** The one that was played last comes first. */
export function voyagesAmong(saves: SaveIndex): Voyage[] {
  const furthest = new Map<string, Voyage>();
  for (const { id, playedAt, voyage } of gamesAmong(saves)) {
    if (voyage && voyage.enemy > (furthest.get(keyOf(voyage))?.enemy ?? 0))
      furthest.set(keyOf(voyage), { ...voyage, id, playedAt });
  }
  return [...furthest.values()];
}

export function bestScoreOf(voyages: readonly VoyageView[]): number {
  return voyages.reduce((best, { beaten }) => Math.max(best, beaten), 0);
}

/** The one to carry on with: of that number, or else of any. */
export function sailingAmong(voyages: readonly Voyage[], number?: number): Voyage | undefined {
  return voyages.find((one) => one.lives > 0 && one.number === (number ?? one.number));
}

/** The voyage. All that it knows is in the saves. Errors are sentences. */
export class Voyages implements Mode {
  constructor(private readonly services: Services) {}

  /** Carries on, or begins. With no number any voyage will do. */
  open(saves: SaveIndex, wanted?: number): Result<Match, string> {
    const sailing = sailingAmong(voyagesAmong(saves), wanted);
    return sailing ? this.goOn(sailing) : this.begin(wanted);
  }

  begin(number = 1 + randomInt(systemRandom, MOST_VOYAGES)): Result<Match, never> {
    return ok(this.deal({ number, began: new Date().toISOString(), enemy: 1, lives: LIVES }, []));
  }

  /** Goes on from wherever this battle's voyage has got to. If it is over, that is its last battle. */
  next(saves: SaveIndex, battle: Waypoint): Result<Match, string> {
    const voyage = voyagesAmong(saves).find((one) => keyOf(one) === keyOf(battle));
    return voyage ? this.goOn(voyage) : this.open(saves, battle.number);
  }

  seat(autosave: Autosave): Match {
    const { players, seed, voyage } = autosave.current.record;
    const { level } = players.find(isComputer)!;
    const { slips, pastFleets } = voyage!;
    const enemy = characterAgent(this.services.runJob, { level, slips }, { seed, pastFleets });
    return new Match(autosave, { agents: [{}, enemy], remote: null });
  }

  /** Without its furthest battle, a voyage would have the life back that was lost there. */
  whyKept({ id, voyage }: GameSummary, saves: SaveIndex): string | null {
    const own = saves.filter((save) => 'voyage' in save && keyOf(save.voyage!) === keyOf(voyage!));
    if (own.length < 2 || voyagesAmong(own)[0]!.id !== id) return null;
    return `Voyage ${voyage!.number} keeps its score in this battle. Delete its other battles first.`;
  }

  private goOn({ id, number, began, enemy, lives }: Voyage): Result<Match, string> {
    const { store } = this.services;
    const saved = store.load(id);
    if (!saved.ok) return saved;
    const { record, game } = saved.value;
    if (!game.outcome || lives === 0)
      return ok(this.seat(new Autosave(store, saved.value, 'loaded')));
    const fleets = [...record.voyage!.pastFleets, ...[record.fleets[0]].filter(isComplete)];
    return ok(
      this.deal({ number, began, enemy: enemy + 1, lives }, fleets.slice(-REMEMBERED_FLEETS)),
    );
  }

  private deal(waypoint: Waypoint, pastFleets: readonly Fleet[]): Match {
    const { store, settings } = this.services;
    const { name, level, fleet, seed, ...enemy } = enemyOf(waypoint.number, waypoint.enemy);
    const players = [
      { kind: 'human', name: ownName(settings.current()) },
      { kind: 'computer', name, level },
    ] as const;
    const dealt = dealGame(
      store.newId(),
      { rules: VOYAGE_RULES, players, first: 0, seed },
      { mode: 'voyage', voyage: { ...waypoint, ...enemy, pastFleets }, fleets: [null, fleet] },
    );
    return this.seat(new Autosave(store, dealt, 'new'));
  }
}

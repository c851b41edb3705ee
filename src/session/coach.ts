import type { ReviewRequest } from '../ai/coach/game-review.js';
import type { GradeRequest } from '../ai/coach/grade.js';
import type { Memory } from '../ai/coach/noticed-habits.js';
import type { SkillRequest } from '../ai/coach/review.js';
import { turnOf } from '../ai/computer/moves.js';
import type { FleetPrior } from '../ai/computer/priors.js';
import type { Cell } from '../game/cell.js';
import type { Draft } from '../game/fleet.js';
import { chargeBefore, chartBefore, type Game } from '../game/game.js';
import { isPerson, type Player } from '../game/player.js';
import { pairOf, type Pair, type Seat } from '../game/seat.js';
import { moveOf, weaponsReady } from '../game/weapons.js';
import type { InputOf, RunJob } from './jobs.js';
import { soleHuman, type MatchView } from './match/view.js';
import type { ModeShown } from './modes/saves.js';
import { NO_MEMORY, recall } from './past-games.js';
import { fleetPriorOf, type Verdict } from './record.js';
import type { SettingsStore } from './settings.js';
import { atOnce } from './steps.js';
import type { GameStore } from './store.js';

/** A finished game, whether it is saved or still open. */
export interface ReviewedGame extends ModeShown {
  readonly id: string;
  readonly players: Pair<Player>;
  readonly game: Game;
  readonly fleets: Pair<Draft>;
  readonly verdict: Verdict | null;
}

export function reviewedFrom(view: MatchView): ReviewedGame {
  return { ...view, verdict: view.remote?.verdict ?? null };
}

/** What to ask of the job `volley`, to hint at hard's move. Null while no weapon is ready. */
export function weaponHintRequest(game: Game, seat: Seat): InputOf<'volley'> | null {
  if (weaponsReady(game.rules, game.charge[seat]).length === 0) return null;
  return { ...turnOf(game, seat), pastFleets: [], level: 'hard', seed: 0, seat };
}

const HARD: Player = { kind: 'computer', name: 'Computer', level: 'hard' };

/** The coach of one game. It knows what to ask of the jobs `review`, `skill` and `grade`. */
export class Coach {
  /** By the seat that fires. */
  readonly priors: Pair<FleetPrior>;

  constructor(
    private readonly store: GameStore,
    private readonly settings: SettingsStore,
    readonly runJob: RunJob,
    readonly reviewed: ReviewedGame,
  ) {
    const { id, players, game } = reviewed;
    const saved = store.load(id);
    const setup = saved.ok
      ? saved.value.record
      : ({ mode: 'battle', rules: game.rules, players, seed: null } as const);
    this.priors = pairOf((seat) => fleetPriorOf(setup, seat));
  }

  reviewRequest(): ReviewRequest {
    const { game, players } = this.reviewed;
    const fleets = pairOf((seat) => (isPerson(players[seat]) ? this.reviewed.fleets[seat] : null));
    return { game, fleets, priors: this.priors, memory: this.memory() };
  }

  skillRequest(seat: Seat): SkillRequest {
    return { game: this.reviewed.game, seat, expect: this.priors[seat] };
  }

  /** For a move as it was played, or with another cell in place of one of its shots. */
  gradeRequest(
    move: number,
    instead?: { readonly order: number; readonly cell: Cell },
  ): GradeRequest {
    const { game } = this.reviewed;
    const volley = game.volleys[move]!;
    const { seat } = volley;
    const cells = volley.cells.map((cell, order) =>
      order === instead?.order ? instead.cell : cell,
    );
    const chart = chartBefore(game, seat, move);
    const charge = chargeBefore(game, seat, move);
    return {
      ...moveOf(volley),
      rules: game.rules,
      chart,
      expect: this.priors[seat],
      cells,
      charge,
    };
  }

  /** What `hard` would remember of the one person here, if they played it now. */
  private memory(): Memory {
    const { players, game } = this.reviewed;
    const seat = soleHuman(players);
    if (seat === null || game.solo || !this.settings.current().learning) return NO_MEMORY;
    const setup = { rules: game.rules, players: [players[seat], HARD] as const, seed: null };
    return atOnce(recall(this.store, setup));
  }
}

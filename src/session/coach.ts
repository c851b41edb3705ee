import type { ReviewRequest } from '../ai/coach/game-review.js';
import type { GradeRequest } from '../ai/coach/grade.js';
import { slipsAmong, type Puzzle } from '../ai/coach/puzzles.js';
import type { Review, SkillRequest } from '../ai/coach/review.js';
import { positionAt, type Position } from '../ai/coach/study.js';
import { turnOf } from '../ai/computer/moves.js';
import type { FleetPrior } from '../ai/computer/priors.js';
import type { Draft } from '../game/fleet.js';
import type { GameState } from '../game/game.js';
import { isAtKeyboard, type Player } from '../game/player.js';
import { pairOf, type Pair, type Seat } from '../game/seat.js';
import { moveOf, weaponsReady } from '../game/weapons.js';
import type { InputOf, RunJob } from './jobs.js';
import { soleKeyboardSeat, type MatchView } from './match/view.js';
import type { Services } from './modes/mode.js';
import type { ModeShown } from './modes/saves.js';
import { memoryOf, NO_MEMORY } from './past-games.js';
import { fleetPriorOf, type Verdict } from './record.js';
import type { SaveIndex } from './summary.js';

/** A finished game, whether it is saved or still open. */
export interface ReviewedGame extends ModeShown {
  readonly id: string;
  readonly players: Pair<Player>;
  readonly game: GameState;
  readonly fleets: Pair<Draft>;
  readonly verdict: Verdict | null;
}

export function reviewedFrom(view: MatchView): ReviewedGame {
  return { ...view, verdict: view.remote?.verdict ?? null };
}

/** What to ask of the job `volley`, to hint at hard's move. Null while no weapon is ready. */
export function weaponHintRequest(game: GameState, seat: Seat): InputOf<'volley'> | null {
  if (weaponsReady(game.rules, game.charge[seat]).length === 0) return null;
  return { ...turnOf(game, seat), pastFleets: [], level: 'hard', seed: 0, seat };
}

/** The coach of one game. It knows what to ask of the jobs `review`, `skill` and `grade`. */
export class Coach {
  /** By the seat that fires. */
  readonly priors: Pair<FleetPrior>;
  readonly runJob: RunJob;

  constructor(
    private readonly services: Services,
    readonly reviewed: ReviewedGame,
  ) {
    const { id, players, game } = reviewed;
    const saved = services.store.load(id);
    const setup = saved.ok
      ? saved.value.record
      : ({ mode: 'battle', rules: game.rules, players } as const);
    this.runJob = services.runJob;
    this.priors = pairOf((seat) => fleetPriorOf(setup, seat));
  }

  reviewRequest(saves: SaveIndex): ReviewRequest {
    const { game, players, fleets } = this.reviewed;
    const own = pairOf((seat) => (isAtKeyboard(players[seat]) ? fleets[seat] : null));
    const you = game.solo ? null : soleKeyboardSeat(players);
    // What `hard` would remember of the one person here, if they played it now.
    const memory =
      you === null ? NO_MEMORY : memoryOf(this.services, saves, game.rules, players[you].name);
    return { game, fleets: own, priors: this.priors, memory };
  }

  skillRequest(seat: Seat): SkillRequest {
    return { game: this.reviewed.game, seat, expect: this.priors[seat] };
  }

  gradeRequest(move: number): GradeRequest {
    return { ...moveOf(this.reviewed.game.volleys[move]!), ...this.positionAt(move) };
  }

  /** A position for each slip of these players', the costliest first. */
  puzzles(review: Review, seats: readonly Seat[]): Puzzle[] {
    const { game, players } = this.reviewed;
    return seats
      .flatMap((seat) => slipsAmong(review.players[seat].shots))
      .sort((a, b) => b.cost - a.cost)
      .map(({ worst: mistake }) => {
        const { seat, odds } = review.moves[mistake.move]!;
        const shooter = { name: players[seat].name, isYou: seat === soleKeyboardSeat(players) };
        const { cells } = game.volleys[mistake.move]!;
        return { position: this.positionAt(mistake.move), cells, mistake, odds, shooter };
      });
  }

  private positionAt(move: number): Position {
    const { game } = this.reviewed;
    return positionAt(game, move, this.priors[game.volleys[move]!.seat]);
  }
}

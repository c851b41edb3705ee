import type { ReviewRequest } from '../analysis/game-review.js';
import type { GradeRequest } from '../analysis/grade.js';
import type { Memory } from '../analysis/noticed-habits.js';
import type { SkillRequest } from '../analysis/review.js';
import type { Cell } from '../game/cell.js';
import type { Draft } from '../game/fleet.js';
import { chartBefore, type Game } from '../game/game.js';
import { isPerson, type Player } from '../game/player.js';
import { pairOf, type Pair, type Seat } from '../game/seat.js';
import { soleHuman, type MatchView } from '../match/view.js';
import type { Expect } from '../opponent/people.js';
import { expectOf } from '../record/expects.js';
import type { Verdict } from '../record/record.js';
import type { GameStore } from '../record/store.js';
import type { SettingsStore } from '../settings/settings.js';
import type { Think } from '../thinking/jobs.js';
import { findPastFleets, findPastHunts } from './past-games.js';

/** A finished game, whether it is saved or still open. */
export interface ReviewedGame {
  readonly id: string;
  readonly players: Pair<Player>;
  readonly game: Game;
  readonly fleets: Pair<Draft>;
  readonly verdict: Verdict | null;
}

export function reviewedFrom({ id, players, game, fleets, remote }: MatchView): ReviewedGame {
  return { id, players, game, fleets, verdict: remote?.verdict ?? null };
}

const HARD: Player = { kind: 'computer', name: 'Computer', level: 'hard' };

/** The coach of one game. It knows what to ask of the jobs `review`, `skill` and `grade`. */
export class Coach {
  /** By the seat that fires. */
  readonly expects: Pair<Expect>;

  constructor(
    private readonly store: GameStore,
    private readonly settings: SettingsStore,
    readonly think: Think,
    readonly reviewed: ReviewedGame,
  ) {
    const { id, players, game } = reviewed;
    const saved = store.load(id);
    const setup = saved.ok ? saved.value.record : { rules: game.rules, players, seed: null };
    this.expects = pairOf((seat) => expectOf(setup, seat));
  }

  reviewRequest(): ReviewRequest {
    const { game, players } = this.reviewed;
    const fleets = pairOf((seat) => (isPerson(players[seat]) ? this.reviewed.fleets[seat] : null));
    return { game, fleets, expects: this.expects, memory: this.memory() };
  }

  skillRequest(seat: Seat): SkillRequest {
    return { game: this.reviewed.game, seat, expect: this.expects[seat] };
  }

  /** For a move as it was played, or with another cell in place of one of its shots. */
  gradeRequest(
    move: number,
    instead?: { readonly order: number; readonly cell: Cell },
  ): GradeRequest {
    const { game } = this.reviewed;
    const { seat, shots } = game.volleys[move]!;
    const cells = shots.map(({ cell }, order) => (order === instead?.order ? instead.cell : cell));
    const chart = chartBefore(game, seat, move);
    return { rules: game.rules, chart, expect: this.expects[seat], cells };
  }

  /** What `hard` would remember of the one person here, if they played it now. */
  private memory(): Memory {
    const { players, game } = this.reviewed;
    const seat = soleHuman(players);
    if (seat === null || game.solo || !this.settings.current().learning)
      return { fleets: [], hunts: [] };
    const setup = { rules: game.rules, players: [players[seat], HARD] as const, seed: null };
    return { fleets: findPastFleets(this.store, setup), hunts: findPastHunts(this.store, setup) };
  }
}

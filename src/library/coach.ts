import type { GameReview } from '../analysis/game-review.js';
import type { Grade } from '../analysis/grade.js';
import type { ShotPlace } from '../analysis/review.js';
import type { Skill } from '../analysis/skill.js';
import type { Cell } from '../game/cell.js';
import type { Draft, Fleet } from '../game/fleet.js';
import { chartBefore, type Game } from '../game/game.js';
import { isPerson, type Player } from '../game/player.js';
import { pairOf, type Pair, type Seat } from '../game/seat.js';
import { soleHuman, type MatchView } from '../match/view.js';
import type { Expect } from '../opponent/people.js';
import { expectOf } from '../record/expects.js';
import type { Verdict } from '../record/record.js';
import type { GameStore } from '../record/store.js';
import type { SettingsStore } from '../settings/settings.js';
import type { Think, ThinkOptions } from '../thinking/jobs.js';
import { findPastFleets } from './past-games.js';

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

/** The coach of one game. All its thinking is done off the main thread. */
export class Coach {
  /** By the seat that fires. */
  readonly expects: Pair<Expect>;

  constructor(
    private readonly store: GameStore,
    private readonly settings: SettingsStore,
    private readonly think: Think,
    readonly reviewed: ReviewedGame,
  ) {
    const { id, players, game } = reviewed;
    const saved = store.load(id);
    const setup = saved.ok ? saved.value.record : { rules: game.rules, players, seed: null };
    this.expects = pairOf((seat) => expectOf(setup, seat));
  }

  /** Progress is from 0 to 1. */
  review(options: ThinkOptions<number>): Promise<GameReview> {
    const { game, players } = this.reviewed;
    const fleets = pairOf((seat) => (isPerson(players[seat]) ? this.reviewed.fleets[seat] : null));
    return this.think(
      'review',
      { game, fleets, expects: this.expects, pastFleets: this.pastFleets() },
      options,
    );
  }

  skill(seat: Seat, signal: AbortSignal): Promise<Skill> {
    return this.think(
      'skill',
      { game: this.reviewed.game, seat, expect: this.expects[seat] },
      { signal },
    );
  }

  /** Grades a cell as if it had been fired at in place of that shot. */
  async retry({ move, order }: ShotPlace, cell: Cell, signal: AbortSignal): Promise<Grade> {
    const { game } = this.reviewed;
    const { seat, shots } = game.volleys[move]!;
    const position = {
      rules: game.rules,
      chart: chartBefore(game, seat, move),
      expect: this.expects[seat],
    };
    const cells = shots.map((shot) => shot.cell).with(order, cell);
    const { grades } = await this.think('grade', { ...position, cells }, { signal });
    return grades[order]!;
  }

  /** What `hard` would remember of the one person here, if they played it now. */
  private pastFleets(): readonly Fleet[] {
    const { players, game } = this.reviewed;
    const seat = soleHuman(players);
    if (seat === null || game.solo || !this.settings.current().learning) return [];
    return findPastFleets(this.store, {
      rules: game.rules,
      players: [players[seat], HARD],
      seed: null,
    });
  }
}

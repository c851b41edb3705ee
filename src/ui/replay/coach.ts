import { reviewGame, reviewVolley } from '../../analysis/review.js';
import type { Review, ReviewedShot, ReviewedVolley } from '../../analysis/review.js';
import type { Game } from '../../game/game.js';
import { Sliced } from '../slices.js';

/** Reviews a game in the background, while the move on show is reviewed at once. */
export class Coach {
  private readonly work: Sliced<Review>;
  private shown: { move: number; volley: ReviewedVolley } | null = null;

  constructor(
    private readonly game: Game,
    onProgress: () => void,
  ) {
    this.work = new Sliced(reviewGame(game), onProgress);
  }

  /** Null while the work goes on. */
  get review(): Review | null {
    return this.work.result;
  }

  get progress(): number {
    return this.work.progress;
  }

  /** Null past the last move. */
  volley(move: number): ReviewedVolley | null {
    if (move >= this.game.volleys.length) return null;
    if (this.review) return this.review.moves[move]!;
    if (this.shown?.move !== move) this.shown = { move, volley: reviewVolley(this.game, move) };
    return this.shown.volley;
  }

  /** Player 1's worst shots, then Player 2's. */
  worst(): ReviewedShot[] {
    return this.review?.players.flatMap((player) => player.worst) ?? [];
  }

  close(): void {
    this.work.cancel();
  }
}

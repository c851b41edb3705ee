import type { Player } from '../../game/player.js';
import type { Pair, Seat } from '../../game/seat.js';
import type { ReviewedGame } from '../../session/coach.js';
import type { MatchView } from '../../session/match/view.js';
import type { Letters } from '../../session/settings.js';
import type { GameSummary } from '../../session/summary.js';

/** What both front ends say of a game that depends on its mode. */
export interface ModeText {
  /** In a list: who plays, or for a game that is played alone, what it is. */
  title(save: GameSummary): string;
  /** Follows the title: which rules, and how far. */
  progress(save: GameSummary): string;
  /** In place of the title of the rules, where the player did not choose them. */
  readonly rulesName?: string;
  /** In Records, a word or two in place of the usual one, such as `Won` or `Playing`. */
  standing?(save: GameSummary): string | null;
  /** Above the grids, in place of the rules and the players: phrases, the most important first. */
  heading?(view: MatchView): string[];
  reviewTitle(players: Pair<Player>): string;
  /** For a mode with a yardstick of its own, in place of levels and luck: how the game measured up. */
  againstYardstick?(reviewed: ReviewedGame): string;
  /** For the help. */
  rules(view: MatchView, letters: Letters): string[];
  resignQuestion(view: MatchView, seat: Seat): string;
  /** To ask before a hint, while one would cost something. */
  hintQuestion?(view: MatchView): string | null;
  /** What else deleting this game would lose, given all the games. */
  deletionWarning?(save: GameSummary, games: readonly GameSummary[]): string | null;
  /** Why a save is refused whose part of this mode does not fit the rest. */
  readonly damage: string;
}

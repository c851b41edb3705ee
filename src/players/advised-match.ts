import { Match } from '../match/match.js';
import { rematchOf } from '../match/new-game.js';
import type { SavedState } from '../match/saved-state.js';
import type { Think } from '../thinking/jobs.js';
import { adviceOf, dealAdvised } from './advised-game.js';
import { Adviser } from './adviser.js';
import { RealBoard } from './real-board.js';

/** A match against a real board. It hides nothing, so a front end may hold that seat's agent. */
export class AdvisedMatch extends Match {
  readonly board: RealBoard;

  constructor(savedState: SavedState, think: Think, newId: () => string) {
    const board = new RealBoard(savedState, new Adviser(think));
    const rematch = (): void => {
      const { current } = savedState;
      const { expect } = adviceOf(current);
      savedState.commit(dealAdvised(newId(), { ...rematchOf(current.record), expect }));
    };
    super(savedState, { agents: [{}, board], remote: null, rematch });
    this.board = board;
  }
}

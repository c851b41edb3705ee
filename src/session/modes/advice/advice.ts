import { Match } from '../../match/match.js';
import { rematchOf } from '../../match/new-game.js';
import { SavedState } from '../../match/saved-state.js';
import type { Mode, Services } from '../mode.js';
import { adviceOf, dealAdvised, type AdviceSetup } from './advised-game.js';
import { Adviser } from './adviser.js';
import { RealBoard } from './real-board.js';

/** A match against a real board. It hides nothing, so a front end may hold that seat's agent. */
export class AdvisedMatch extends Match {
  readonly board: RealBoard;

  constructor(savedState: SavedState, { runJob, store }: Services) {
    const board = new RealBoard(savedState, new Adviser(runJob));
    const rematch = (): void => {
      const { current } = savedState;
      const { expect } = adviceOf(current);
      savedState.commit(dealAdvised(store.newId(), { ...rematchOf(current.record), expect }));
    };
    super(savedState, { agents: [{}, board], remote: null, rematch });
    this.board = board;
  }
}

/** Advice in a game on a real board. */
export class AdvisedGames implements Mode {
  constructor(private readonly services: Services) {}

  start(setup: AdviceSetup): AdvisedMatch {
    const { store } = this.services;
    return this.seat(new SavedState(store, dealAdvised(store.newId(), setup), 'new'));
  }

  seat(savedState: SavedState): AdvisedMatch {
    return new AdvisedMatch(savedState, this.services);
  }
}

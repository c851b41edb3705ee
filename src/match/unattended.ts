import type { Draft } from '../game/fleet.js';
import type { Pair } from '../game/seat.js';
import type { GameSetup } from '../record/record.js';
import type { Agent } from './agent.js';
import type { Fault } from './driver.js';
import { Match } from './match.js';
import { dealGame } from './new-game.js';
import { SavedState } from './saved-state.js';
import type { MatchView } from './view.js';

export interface Played {
  readonly view: MatchView;
  /** Both, even of a game that was stopped. */
  readonly fleets: Pair<Draft>;
  /** What stopped the game short of its end. */
  readonly fault: Fault | null;
}

const NOWHERE = { save: () => ({ kind: 'saved' }) as const };

/** Plays one game with no person and no file. The agents stay open, to play again. */
export function playUnattended(setup: GameSetup, agents: Pair<Agent>): Promise<Played> {
  const savedState = new SavedState(NOWHERE, dealGame('unattended', setup), 'new');
  const match = new Match(savedState, { agents, remote: null, rematch: () => {} });
  return new Promise((resolve) => {
    const finish = (fault: Fault | null): void => {
      match.stop();
      resolve({ view: match.view(), fleets: savedState.current.record.fleets, fault });
    };
    match.subscribe(() => savedState.current.game.outcome && finish(null));
    match.start({ pauseMs: 0, onFault: finish });
  });
}

import { GAME_EFFORT } from '../../ai/computer/hard.js';
import { turnOf } from '../../ai/computer/moves.js';
import type { ShotRequest } from '../../ai/computer/strategy.js';
import type { Fleet } from '../../game/fleet.js';
import { isComputer, type Level } from '../../game/player.js';
import { pairOf, type Seat } from '../../game/seat.js';
import type { RunJob } from '../jobs.js';
import type { Agent } from '../match/driver.js';
import { Match, type Remote } from '../match/match.js';
import { dealGame, rematchOf } from '../match/new-game.js';
import { SavedState } from '../match/saved-state.js';
import { findPastFleets, findPastHunts } from '../past-games.js';
import {
  fleetPriorOf,
  remoteSeat,
  type GameRecord,
  type GameSetup,
  type SavedGame,
} from '../record.js';
import type { Mode, Services } from './mode.js';

/** What the computer is told of a game besides its view. */
export interface AiOptions extends Pick<ShotRequest, 'pastFleets' | 'expect' | 'effort'> {
  readonly seed: number | null;
}

/** It is handed only the chart of its own shots, so it cannot peek. */
export function computer(
  level: Level,
  runJob: RunJob,
  aiOptions: (seat: Seat) => AiOptions,
): Agent {
  return {
    fire({ seat, view: { game }, signal }) {
      const request = { ...turnOf(game, seat), ...aiOptions(seat), level, seat };
      return runJob('volley', request, { signal });
    },
  };
}

/** A person's moves come through `Match.person`, and a hidden fleet answers by itself. */
const UNASKED: Agent = {};

/** Two people at this keyboard, or one against the computer. */
export class Battles implements Mode {
  constructor(private readonly services: Services) {}

  start(setup: GameSetup): Match {
    return this.seat(new SavedState(this.services.store, this.deal(setup), 'new'));
  }

  seat(savedState: SavedState): Match {
    const { store, settings, runJob } = this.services;
    const record = (): GameRecord => savedState.current.record;
    let studied: { id: string; fleets: readonly Fleet[] } | undefined;
    const pastFleets = (): readonly Fleet[] => {
      if (!settings.current().learning) return [];
      const { id } = record();
      if (studied?.id !== id) studied = { id, fleets: findPastFleets(store, record()) };
      return studied.fleets;
    };
    const aiOptions = (seat: Seat): AiOptions => ({
      seed: record().seed,
      expect: fleetPriorOf(record(), seat),
      // A seeded game must repeat as the first release played it.
      effort: record().seed === null ? GAME_EFFORT : 1,
      pastFleets: pastFleets(),
    });
    const agents = pairOf((seat) => {
      const player = record().players[seat];
      return isComputer(player) ? computer(player.level, runJob, aiOptions) : UNASKED;
    });
    const rematch = (): void => void savedState.commit(this.deal(rematchOf(record())));
    return new Match(savedState, { agents, remote: null, rematch });
  }

  private deal(setup: GameSetup): SavedGame {
    const { store, settings } = this.services;
    const pastHunts = settings.current().learning ? findPastHunts(store, setup) : [];
    return dealGame(store.newId(), setup, null, pastHunts);
  }
}

export function remoteMatch(savedState: SavedState, remote: Remote): Match {
  const across = remoteSeat(savedState.current.record);
  const agents = pairOf((seat) => (seat === across ? remote : UNASKED));
  return new Match(savedState, { agents, remote, rematch: () => remote.rematch() });
}

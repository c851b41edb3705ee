import type { Memory } from '../../ai/coach/noticed-habits.js';
import { GAME_EFFORT } from '../../ai/computer/hard.js';
import { turnOf } from '../../ai/computer/moves.js';
import type { ShotRequest } from '../../ai/computer/strategy.js';
import { phaseOf } from '../../game/game.js';
import { isComputer, type Level } from '../../game/player.js';
import { pairOf, type Seat } from '../../game/seat.js';
import type { Move } from '../../game/weapons.js';
import type { RunJob } from '../jobs.js';
import type { Agent } from '../match/driver.js';
import { Match, type Remote } from '../match/match.js';
import { dealGame, rematchOf } from '../match/new-game.js';
import { SavedState } from '../match/saved-state.js';
import { NO_MEMORY, recall } from '../past-games.js';
import {
  fleetPriorOf,
  remoteSeat,
  type GameRecord,
  type GameSetup,
  type SavedGame,
} from '../record.js';
import { unlessLarge } from '../save-list.js';
import { inSlices } from '../steps.js';
import type { Mode, Services } from './mode.js';

/** What the computer is told of a game besides its view. */
interface AiOptions extends Pick<ShotRequest, 'pastFleets' | 'expect' | 'effort'> {
  readonly seed: number | null;
}

/** It is handed only the chart of its own shots, so it cannot peek. */
function computer(
  level: Level,
  runJob: RunJob,
  aiOptions: (seat: Seat) => AiOptions | Promise<AiOptions>,
): Agent {
  return {
    fire({ seat, view: { game }, signal }) {
      const think = (options: AiOptions): Promise<Move> =>
        runJob('volley', { ...turnOf(game, seat), ...options, level, seat }, { signal });
      const options = aiOptions(seat);
      return options instanceof Promise ? options.then(think) : think(options);
    },
  };
}

/** A person's moves come through `Match.person`, and a hidden fleet answers by itself. */
const UNASKED: Agent = {};

/** Two people at this keyboard, or one against the computer. */
export class Battles implements Mode {
  constructor(private readonly services: Services) {}

  start(setup: GameSetup): Match {
    return this.seat(
      this.deal(setup, (dealt) => new SavedState(this.services.store, dealt, 'new')),
    );
  }

  seat(savedState: SavedState): Match {
    const { store, settings, runJob } = this.services;
    const record = (): GameRecord => savedState.current.record;
    let studied: { id: string; memory: Memory | Promise<Memory> } | undefined;
    const memory = (): Memory | Promise<Memory> => {
      if (!settings.current().learning) return NO_MEMORY;
      const { id } = record();
      if (studied?.id !== id) {
        const steps = recall(store, record());
        studied = { id, memory: unlessLarge(steps) ?? recallLater(steps, savedState) };
      }
      return studied.memory;
    };
    const aiOptions = (seat: Seat): AiOptions | Promise<AiOptions> => {
      const optionsFrom = ({ fleets }: Memory): AiOptions => ({
        seed: record().seed,
        expect: fleetPriorOf(record(), seat),
        // A seeded game must repeat as the first release played it.
        effort: record().seed === null ? GAME_EFFORT : 1,
        pastFleets: fleets,
      });
      const known = memory();
      return known instanceof Promise ? known.then(optionsFrom) : optionsFrom(known);
    };
    const agents = pairOf((seat) => {
      const player = record().players[seat];
      return isComputer(player) ? computer(player.level, runJob, aiOptions) : UNASKED;
    });
    const rematch = (): void =>
      void this.deal(rematchOf(record()), (dealt) => {
        savedState.commit(dealt);
        return savedState;
      });
    return new Match(savedState, { agents, remote: null, rematch });
  }

  /** A game does not wait for a large folder: `hard` then hides again, while the person places. */
  private deal(setup: GameSetup, save: (dealt: SavedGame) => SavedState): SavedState {
    const { store, settings } = this.services;
    const steps = recall(store, setup);
    const memory = settings.current().learning ? unlessLarge(steps) : NO_MEMORY;
    const id = store.newId();
    const savedState = save(dealGame(id, setup, null, memory?.hunts));
    const hideAgain = ({ hunts }: Memory): void => {
      const { record, game } = savedState.current;
      const isTooLate = record.id !== id || phaseOf(game) !== 'placing' || savedState.saveProblem;
      if (hunts.length === 0 || isTooLate) return;
      const dealt = dealGame(id, setup, null, hunts).record;
      const fleets = pairOf(
        (seat) => (isComputer(setup.players[seat]) ? dealt : record).fleets[seat],
      );
      savedState.commit({ game, record: { ...record, fleets } });
    };
    if (!memory) void recallLater(steps, savedState).then(hideAgain);
    return savedState;
  }
}

/** Between keys, and no longer than the game is open. */
async function recallLater(
  steps: ReturnType<typeof recall>,
  { closed }: SavedState,
): Promise<Memory> {
  try {
    return await inSlices(steps, { signal: closed });
  } catch (error) {
    if (closed.aborted) return NO_MEMORY;
    throw error;
  }
}

export function remoteMatch(savedState: SavedState, remote: Remote): Match {
  const across = remoteSeat(savedState.current.record);
  const agents = pairOf((seat) => (seat === across ? remote : UNASKED));
  return new Match(savedState, { agents, remote, rematch: () => remote.rematch() });
}

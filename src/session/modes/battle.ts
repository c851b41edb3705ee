import type { Memory } from '../../ai/coach/noticed-habits.js';
import type { Character } from '../../ai/computer/character.js';
import { GAME_EFFORT } from '../../ai/computer/hard.js';
import { turnOf } from '../../ai/computer/moves.js';
import type { ShotRequest } from '../../ai/computer/strategy.js';
import { isComputer, type Level } from '../../game/player.js';
import { pairOf, type Seat } from '../../game/seat.js';
import type { RunJob } from '../jobs.js';
import type { Agent } from '../match/driver.js';
import { Match, type Remote } from '../match/match.js';
import { dealGame, rematchOf } from '../match/new-game.js';
import { Autosave } from '../match/autosave.js';
import { recall } from '../past-games.js';
import {
  fleetPriorOf,
  remoteSeat,
  type GameRecord,
  type GameSetup,
  type GameWithRecord,
} from '../record.js';
import { summarize, type GameSummary, type SaveIndex } from '../summary.js';
import type { Mode, Services } from './mode.js';

/** What the computer is told of a game besides its view. */
interface AiOptions extends Pick<ShotRequest, 'pastFleets' | 'expect' | 'effort'> {
  readonly seed: number | null;
}

/** It is handed only the chart of its own shots, so it cannot peek. */
function computer(level: Level, runJob: RunJob, aiOptions: (seat: Seat) => AiOptions): Agent {
  return {
    fire: ({ seat, view: { game }, signal }) =>
      runJob('volley', { ...turnOf(game, seat), ...aiOptions(seat), level, seat }, { signal }),
  };
}

/** Nor can an enemy of a mode's own. */
export function characterAgent(
  runJob: RunJob,
  character: Character,
  { seed, pastFleets }: AiOptions = { seed: null, pastFleets: [] },
): Agent {
  return {
    fire({ seat, view: { game }, signal }) {
      const turn = { ...turnOf(game, seat), pastFleets, effort: GAME_EFFORT };
      return runJob('characterMove', { character, turn, seed }, { signal });
    },
  };
}

/** A person's moves come through `Match.person`, and a hidden fleet answers by itself. */
const UNASKED: Agent = {};

/** Two people at this keyboard, or one against the computer. */
export class Battles implements Mode {
  constructor(private readonly services: Services) {}

  start(setup: GameSetup, saves: SaveIndex): Match {
    const memory = recall(this.services, saves, setup);
    const dealt = this.deal(setup, memory);
    return this.seat(new Autosave(this.services.store, dealt, 'new'), saves, memory);
  }

  seat(
    autosave: Autosave,
    saves: SaveIndex,
    memory = recall(this.services, saves, autosave.current.record),
  ): Match {
    const { settings, runJob } = this.services;
    const record = (): GameRecord => autosave.current.record;
    const aiOptions = (seat: Seat): AiOptions => ({
      seed: record().seed,
      expect: fleetPriorOf(record(), seat),
      effort: GAME_EFFORT,
      pastFleets: settings.current().learning ? memory.fleets : [],
    });
    const agents = pairOf((seat) => {
      const player = record().players[seat];
      return isComputer(player) ? computer(player.level, runJob, aiOptions) : UNASKED;
    });
    const playedSince: GameSummary[] = [];
    const rematch = (): void => {
      const setup = rematchOf(record());
      playedSince.unshift(summarize(autosave.current));
      memory = recall(this.services, [...playedSince, ...saves], setup);
      autosave.begin(this.deal(setup, memory));
    };
    return new Match(autosave, { agents, remote: null, rematch });
  }

  private deal(setup: GameSetup, { hunts }: Memory): GameWithRecord {
    return dealGame(this.services.store.newId(), setup, { pastHunts: hunts });
  }
}

export function remoteMatch(autosave: Autosave, remote: Remote): Match {
  const across = remoteSeat(autosave.current.record);
  const agents = pairOf((seat) => (seat === across ? remote : UNASKED));
  return new Match(autosave, { agents, remote, rematch: () => remote.rematch() });
}

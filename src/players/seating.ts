import type { Fleet } from '../game/fleet.js';
import { isComputer } from '../game/player.js';
import { pairOf, type Seat } from '../game/seat.js';
import type { Agent } from '../match/agent.js';
import { Match } from '../match/match.js';
import { rematchOf } from '../match/new-game.js';
import type { Remote } from '../match/remote.js';
import type { SavedState } from '../match/saved-state.js';
import { GAME_EFFORT } from '../opponent/hard.js';
import { expectOf } from '../record/expects.js';
import { remoteSeat, type GameRecord, type GameSetup, type SavedGame } from '../record/record.js';
import type { Think } from '../thinking/jobs.js';
import { AdvisedMatch } from './advised-match.js';
import { computer, type Briefing } from './computer.js';

/** A person's moves come through `Match.person`, and a hidden fleet answers by itself. */
const UNASKED: Agent = {};

/** What a game on this machine alone needs. */
export interface LocalServices {
  readonly think: Think;
  newId(): string;
  deal(setup: GameSetup): SavedGame;
  /** What the computer may learn from in this game. */
  pastFleets(record: GameRecord): readonly Fleet[];
}

export function localMatch(savedState: SavedState, services: LocalServices): Match {
  const record = (): GameRecord => savedState.current.record;
  if (record().advice) return new AdvisedMatch(savedState, services.think, () => services.newId());
  const briefing = (seat: Seat): Briefing => ({
    seed: record().seed,
    expect: expectOf(record(), seat),
    // A seeded game must repeat as the first release played it.
    effort: record().seed === null ? GAME_EFFORT : 1,
    pastFleets: services.pastFleets(record()),
  });
  const agents = pairOf((seat) => {
    const player = record().players[seat];
    return isComputer(player) ? computer(player.level, services.think, briefing) : UNASKED;
  });
  const rematch = (): void => void savedState.commit(services.deal(rematchOf(record())));
  return new Match(savedState, { agents, remote: null, rematch });
}

export function remoteMatch(savedState: SavedState, remote: Remote): Match {
  const across = remoteSeat(savedState.current.record);
  const agents = pairOf((seat) => (seat === across ? remote : UNASKED));
  return new Match(savedState, { agents, remote, rematch: () => remote.rematch() });
}

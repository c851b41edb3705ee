import type { Fleet } from '../game/fleet.js';
import { volleySize } from '../game/game.js';
import type { Level } from '../game/player.js';
import type { Agent } from '../match/agent.js';
import type { Think } from '../thinking/jobs.js';

/** What the computer is told of a game besides its view. */
export interface Briefing {
  readonly seed: number | null;
  /** What it may learn from. */
  readonly pastFleets: readonly Fleet[];
}

/** It is handed only the chart of its own shots, so it cannot peek. */
export function computer(level: Level, think: Think, briefing: () => Briefing): Agent {
  return {
    fire({ seat, view: { game }, signal }) {
      const sight = { rules: game.rules, chart: game.charts[seat], count: volleySize(game, seat) };
      return think('volley', { ...sight, ...briefing(), level, seat }, { signal });
    },
  };
}

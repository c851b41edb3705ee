import { volleySize } from '../game/game.js';
import type { Level } from '../game/player.js';
import type { Seat } from '../game/seat.js';
import type { Agent } from '../match/agent.js';
import type { Sight } from '../opponent/aim.js';
import type { Think } from '../thinking/jobs.js';

/** What the computer is told of a game besides its view. */
export interface Briefing extends Pick<Sight, 'pastFleets' | 'expect' | 'effort'> {
  readonly seed: number | null;
}

/** It is handed only the chart of its own shots, so it cannot peek. */
export function computer(level: Level, think: Think, briefing: (seat: Seat) => Briefing): Agent {
  return {
    fire({ seat, view: { game }, signal }) {
      const sight = { rules: game.rules, chart: game.charts[seat], count: volleySize(game, seat) };
      return think('volley', { ...sight, ...briefing(seat), level, seat }, { signal });
    },
  };
}

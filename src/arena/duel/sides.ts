import { huntOf } from '../../ai/computer/hunts.js';
import { isComplete, type Draft } from '../../game/fleet.js';
import { volleySize, type Game } from '../../game/game.js';
import { seededRandom } from '../../game/random.js';
import { other, type Pair, type Seat } from '../../game/seat.js';
import type { Agent } from '../../session/match/driver.js';
import { Contestant } from '../bench/contestant.js';
import type { Shooter } from '../bench/plan.js';
import { botAgent } from '../bots/agent.js';
import { BotProcess } from '../bots/bot-process.js';
import { formatBotMessage } from '../bots/protocol.js';
import { commandOf, isOurs, type DuelPlan } from './plan.js';

export interface GameEnding {
  readonly game: Game;
  readonly fleets: Pair<Draft>;
  readonly winner: Seat | null;
}

/** One seat of a duel, for the length of a match. */
export interface Side {
  agentFor(number: number): Agent;
  end(ending: GameEnding): void;
  /** Returns a bot's last lines on standard error. If the match goes on, the bot is started anew. */
  close(): Promise<string[]>;
}

export function sideOf(plan: DuelPlan, seat: Seat): Side {
  const name = plan.sides[seat];
  return isOurs(name) ? ourSide(plan, seat, name) : botSide(plan, seat, commandOf(name));
}

function ourSide({ rules, searchOptions, seed }: DuelPlan, seat: Seat, level: Shooter): Side {
  const contestant = new Contestant(rules, level, searchOptions);
  return {
    agentFor: (number) => ({
      place: () => Promise.resolve(contestant.fleet(seededRandom(seed, 'fleet', number, seat))),
      fire({ view: { game } }) {
        const chart = game.charts[seat];
        const random = seededRandom(seed, 'shots', number, seat, chart.shots.length);
        return Promise.resolve(contestant.volley(chart, volleySize(game, seat), random));
      },
    }),
    end({ game, fleets }) {
      const [fleet, enemyFleet] = [fleets[seat], fleets[other(seat)]];
      if (isComplete(fleet) && isComplete(enemyFleet))
        contestant.remember(enemyFleet, huntOf(fleet, game.charts[other(seat)]));
    },
    close: () => Promise.resolve([]),
  };
}

function botSide({ rules, timeoutSeconds }: DuelPlan, seat: Seat, command: string): Side {
  let running: BotProcess | null = null;
  return {
    agentFor: () => botAgent((running ??= new BotProcess(command, timeoutSeconds)), rules, seat),
    end({ fleets, winner }) {
      const shown = fleets[other(seat)];
      const fleet = isComplete(shown) ? shown : [];
      running?.send(formatBotMessage({ type: 'over', won: winner === seat, fleet }));
    },
    async close() {
      const bot = running;
      running = null;
      await bot?.close();
      return bot?.lastErrors() ?? [];
    },
  };
}

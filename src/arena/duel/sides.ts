import type * as z from 'zod/mini';
import { huntOf } from '../../ai/computer/hunts.js';
import { turnOf } from '../../ai/computer/moves.js';
import { isComplete, type Draft } from '../../game/fleet.js';
import { volleySize, type GameState } from '../../game/game.js';
import { seededRandom } from '../../game/random.js';
import { weaponsOf, type Rules } from '../../game/rules.js';
import { other, type Pair, type Seat } from '../../game/seat.js';
import { CHARGES } from '../../game/weapons.js';
import type { Agent } from '../../session/match/driver.js';
import { parseJsonLine } from '../../text/lines.js';
import { quoted } from '../../text/printable.js';
import { BotProcess, Forfeit } from '../bots/bot-process.js';
import {
  ARMED_REPLY,
  BOT_PROTOCOL,
  formatBotMessage,
  REPLIES,
  type BotMessage,
} from '../bots/protocol.js';
import { Contestant } from '../contestant.js';
import { commandOf, isOurs, stageOfSide, type DuelPlan } from '../plans.js';

interface GameEnding {
  readonly game: GameState;
  readonly fleets: Pair<Draft>;
  readonly winner: Seat | null;
}

/** One seat of a duel, for the length of a match. */
export interface Side {
  agentFor(number: number): Agent;
  end(ending: GameEnding): void;
  /** Whether it has written any reply since it was last started. */
  hasReplied(): boolean;
  /** Returns a bot's last lines on standard error. If the match goes on, the bot is started anew. */
  close(): Promise<string[]>;
}

export function sideOf(plan: DuelPlan, seat: Seat): Side {
  const name = plan.sides[seat];
  const player = isOurs(name) ? name : stageOfSide(name)?.enemy;
  if (!player) return botSide(plan, seat, commandOf(name));
  return ourSide(plan, seat, new Contestant(plan.rules, player, plan));
}

function ourSide({ seed }: DuelPlan, seat: Seat, contestant: Contestant): Side {
  return {
    agentFor: (number) => ({
      place: () => Promise.resolve(contestant.fleet(seededRandom(seed, 'fleet', number, seat))),
      fire({ view: { game } }) {
        const chart = game.charts[seat];
        const random = seededRandom(seed, 'shots', number, seat, chart.shots.length);
        return Promise.resolve(contestant.move(turnOf(game, seat), random));
      },
    }),
    end({ game, fleets }) {
      const [fleet, enemyFleet] = [fleets[seat], fleets[other(seat)]];
      if (isComplete(fleet) && isComplete(enemyFleet))
        contestant.remember(enemyFleet, huntOf(fleet, game.charts[other(seat)]));
    },
    hasReplied: () => true,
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
    hasReplied: () => running?.hasReplied ?? false,
    async close() {
      const bot = running;
      running = null;
      await bot?.close();
      return bot?.lastErrors() ?? [];
    },
  };
}

function gameMessage(rules: Rules): BotMessage {
  const prices = weaponsOf(rules).map((weapon) => [weapon, CHARGES[weapon]] as const);
  const weapons = rules.weapons ? Object.fromEntries(prices) : undefined;
  return { type: 'game', protocol: BOT_PROTOCOL, rules: { ...rules, weapons: false }, weapons };
}

/** Seats a running bot for one game, and tells it that the game has begun. */
function botAgent(bot: BotProcess, rules: Rules, seat: Seat): Agent {
  const ask = async <Reply>(message: BotMessage, schema: z.ZodMiniType<Reply>): Promise<Reply> => {
    bot.send(formatBotMessage(message));
    const line = await bot.reply();
    const reply = parseJsonLine(schema, line);
    if (reply.ok) return reply.value;
    throw new Forfeit(`Its reply to "${message.type}", ${quoted(line)}, ${reply.error}.`);
  };
  // Even when the fleets are dealt at random, so that a bot need not know of that rule.
  const placed = ask(gameMessage(rules), REPLIES.game);
  // The game may be over before anyone waits for this reply.
  placed.catch(() => {});
  let told = 0;

  return {
    place: async () => (await placed).fleet,
    async fire({ view }) {
      await placed;
      const request = { type: 'fire', count: volleySize(view.game, seat) } as const;
      return rules.weapons
        ? ask({ ...request, charge: view.game.charge[seat] }, ARMED_REPLY)
        : ask(request, REPLIES.fire);
    },
    watch({ game }) {
      for (const { seat: shooter, weapon, shots } of game.volleys.slice(told)) {
        const cells = shots.map(({ cell }) => cell);
        const answers = shots.map(({ cell, ...answer }) => answer);
        bot.send(
          formatBotMessage(
            shooter === seat
              ? { type: 'answers', weapon, cells, answers }
              : { type: 'incoming', weapon, cells },
          ),
        );
      }
      told = game.volleys.length;
    },
  };
}

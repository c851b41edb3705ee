import type * as z from 'zod/mini';
import { volleySize } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import type { Seat } from '../../game/seat.js';
import type { Agent } from '../../session/match/driver.js';
import { quoted } from '../../text/printable.js';
import { Forfeit, type BotProcess } from './bot-process.js';
import {
  BOT_PROTOCOL,
  formatBotMessage,
  parseJsonLine,
  REPLIES,
  type BotMessage,
} from './protocol.js';

/** Seats a running bot for one game, and tells it that the game has begun. */
export function botAgent(bot: BotProcess, rules: Rules, seat: Seat): Agent {
  const ask = async <Reply>(message: BotMessage, schema: z.ZodMiniType<Reply>): Promise<Reply> => {
    bot.send(formatBotMessage(message));
    const line = await bot.reply();
    const reply = parseJsonLine(schema, line);
    if (reply.ok) return reply.value;
    throw new Forfeit(`Its reply to "${message.type}", ${quoted(line)}, ${reply.error}.`);
  };
  // Even when the fleets are dealt at random, so that a bot need not know of that rule.
  const placed = ask({ type: 'game', protocol: BOT_PROTOCOL, rules }, REPLIES.game);
  // The game may be over before anyone waits for this reply.
  placed.catch(() => {});
  let told = 0;

  return {
    place: async () => (await placed).fleet,
    async fire({ view }) {
      await placed;
      return (await ask({ type: 'fire', count: volleySize(view.game, seat) }, REPLIES.fire)).cells;
    },
    watch({ game }) {
      for (const { seat: shooter, shots } of game.volleys.slice(told)) {
        const cells = shots.map(({ cell }) => cell);
        const answers = shots.map(({ cell, ...answer }) => answer);
        bot.send(
          formatBotMessage(
            shooter === seat ? { type: 'answers', cells, answers } : { type: 'incoming', cells },
          ),
        );
      }
      told = game.volleys.length;
    },
  };
}

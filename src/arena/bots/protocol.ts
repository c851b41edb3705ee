import * as z from 'zod/mini';
import { ok, type Result } from '../../game/result.js';
import { answerSchema, cellSchema, rulesSchema, shipSchema } from '../../session/schema.js';
import { formatJsonLine, parseJsonLine } from '../../text/lines.js';

export const BOT_PROTOCOL = 1;

const cells = z.readonly(z.array(cellSchema));
const fleet = z.readonly(z.array(shipSchema));

const MESSAGES = [
  z.object({ type: z.literal('game'), protocol: z.literal(BOT_PROTOCOL), rules: rulesSchema }),
  z.object({ type: z.literal('fire'), count: z.int().check(z.positive()) }),
  z.object({ type: z.literal('answers'), cells, answers: z.readonly(z.array(answerSchema)) }),
  z.object({ type: z.literal('incoming'), cells }),
  z.object({ type: z.literal('over'), won: z.boolean(), fleet: z.optional(fleet) }),
] as const;
const messageSchema = z.discriminatedUnion('type', MESSAGES);

/** What a bot reads. */
export type BotMessage = z.output<typeof messageSchema>;

/** What a bot writes, by the type of the message that asks for it. */
export const REPLIES = { game: z.object({ fleet }), fire: z.object({ cells }) };

export function formatBotMessage(message: BotMessage): string {
  return formatJsonLine(messageSchema, message);
}

/** Null for a message of an unknown type. */
export function parseBotMessage(line: string): Result<BotMessage | null, string> {
  const typed = parseJsonLine(z.object({ type: z.string() }), line);
  if (!typed.ok) return typed;
  const isKnown = MESSAGES.some(({ shape }) => shape.type.safeParse(typed.value.type).success);
  return isKnown ? parseJsonLine(messageSchema, line) : ok(null);
}

import * as z from 'zod/mini';
import { ok, type Result } from '../../game/result.js';
import { WEAPONS } from '../../game/rules.js';
import {
  answerSchema,
  cellSchema,
  moveShape,
  rulesSchema,
  shipSchema,
} from '../../session/schema.js';
import { formatJsonLine, parseJsonLine } from '../../text/lines.js';

export const BOT_PROTOCOL = 1;

const cells = z.readonly(z.array(cellSchema));
const fleet = z.readonly(z.array(shipSchema));

const { weapon } = moveShape;
// Beside the rules and not among them, where a bot that refuses unknown rules would stumble on it.
const weapons = z.optional(z.partialRecord(z.enum(WEAPONS), z.int()));

const MESSAGES = [
  z.object({
    type: z.literal('game'),
    protocol: z.literal(BOT_PROTOCOL),
    rules: rulesSchema,
    weapons,
  }),
  z.object({
    type: z.literal('fire'),
    count: z.int().check(z.positive()),
    charge: z.optional(z.int()),
  }),
  z.object({
    type: z.literal('answers'),
    weapon,
    cells,
    answers: z.readonly(z.array(answerSchema)),
  }),
  z.object({ type: z.literal('incoming'), weapon, cells }),
  z.object({ type: z.literal('over'), won: z.boolean(), fleet: z.optional(fleet) }),
] as const;
const messageSchema = z.discriminatedUnion('type', MESSAGES);

/** What a bot reads. */
export type BotMessage = z.output<typeof messageSchema>;

/** What a bot writes, by the type of the message that asks for it. */
export const REPLIES = { game: z.object({ fleet }), fire: z.object({ cells }) };

/** The reply to `fire` under rules with weapons. */
export const ARMED_REPLY = z.object(moveShape);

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

import * as z from 'zod/mini';
import { fail, ok, type Result } from '../game/result.js';
import { eventSchema, hexSchema, rulesSchema, seatSchema, shipSchema } from '../record/schema.js';

export const PROTOCOL_VERSION = 1;

const protocol = z.literal(PROTOCOL_VERSION);
const tally = z.int().check(z.gte(0));

const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), protocol, token: hexSchema }),
  z.object({
    type: z.literal('game'),
    protocol,
    game: hexSchema,
    follows: z.nullable(hexSchema),
    rules: rulesSchema,
    first: seatSchema,
    names: z.readonly(z.tuple([z.string(), z.string()])),
  }),
  z.object({
    type: z.literal('sync'),
    game: hexSchema,
    name: z.string(),
    moves: tally,
    digest: hexSchema,
  }),
  z.object({ type: z.literal('ready'), commitment: hexSchema }),
  z.object({ type: z.literal('move'), number: tally, event: eventSchema }),
  z.object({ type: z.literal('resign'), moves: tally }),
  z.object({ type: z.literal('reveal'), salt: hexSchema, fleet: z.readonly(z.array(shipSchema)) }),
  z.object({ type: z.literal('audited') }),
  z.object({ type: z.literal('rematch') }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('close'), reason: z.string() }),
]);

export type Message = z.output<typeof messageSchema>;

export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

/** Why one side ends a connection, as sent in `close`. */
export type CloseReason =
  | 'quit'
  | 'full'
  | 'replaced'
  | 'version'
  | 'other-game'
  | 'diverged'
  | 'cheated'
  | 'unsaved'
  | 'malformed'
  | 'oversized'
  | 'flood'
  | 'repeated'
  | 'out-of-turn'
  | 'illegal-move'
  | 'bad-rules'
  | 'timeout';

export function formatMessage(message: Message): string {
  return `${JSON.stringify(z.encode(messageSchema, message))}\n`;
}

export function parseMessage(line: string): Result<Message, CloseReason> {
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch {
    return fail('malformed');
  }
  const parsed = messageSchema.safeParse(data);
  if (parsed.success) return ok(parsed.data);
  // Another version may differ in anything else, so its number is read first.
  const version = (data as { protocol?: unknown } | null)?.protocol;
  return fail(
    typeof version === 'number' && version !== PROTOCOL_VERSION ? 'version' : 'malformed',
  );
}

import * as z from 'zod/mini';
import { fail, ok, type Result } from '../../game/result.js';
import type { Rules } from '../../game/rules.js';
import {
  eventSchema,
  hexSchema,
  rulesSchema,
  seatSchema,
  shipSchema,
} from '../../session/schema.js';
import { formatJsonLine, parseJsonLine } from '../../text/lines.js';
import type { CloseReason } from './endings.js';

export const PROTOCOL_VERSION = 1;

/** The optional parts of the protocol. This side has them all. */
export const FEATURES = ['chat', 'fixed-salvos', 'named-sinkings', 'weapons'] as const;

type Feature = (typeof FEATURES)[number];

/** What a guest must understand to play by these rules. */
export function featuresFor({ shots, sinkings, weapons }: Rules): Feature[] {
  return [
    ...(typeof shots === 'number' ? (['fixed-salvos'] as const) : []),
    ...(sinkings === 'named' ? (['named-sinkings'] as const) : []),
    ...(weapons ? (['weapons'] as const) : []),
  ];
}

const protocol = z.literal(PROTOCOL_VERSION);
const tally = z.int().check(z.gte(0));
const features = z.optional(z.readonly(z.array(z.string())));

const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), protocol, token: hexSchema, features }),
  z.object({
    type: z.literal('game'),
    protocol,
    game: hexSchema,
    follows: z.nullable(hexSchema),
    rules: rulesSchema,
    first: seatSchema,
    names: z.readonly(z.tuple([z.string(), z.string()])),
    features,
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
  z.object({ type: z.literal('chat'), text: z.string() }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('close'), reason: z.string() }),
]);

const TYPES: readonly string[] = messageSchema.def.options.flatMap(
  ({ shape }) => shape.type.def.values,
);

export type Message = z.output<typeof messageSchema>;

export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

export function formatMessage(message: Message): string {
  return formatJsonLine(messageSchema, message);
}

const outlineSchema = z.partial(z.object({ protocol: z.unknown(), type: z.unknown() }));

/** Null for a type that a later release may know: it is passed over. */
export function parseMessage(line: string): Result<Message | null, CloseReason> {
  const message = parseJsonLine(messageSchema, line);
  if (message.ok) return message;
  const outline = parseJsonLine(outlineSchema, line);
  if (!outline.ok) return fail('malformed');
  // Another version may differ in anything else, so its number is read first.
  const { protocol: version, type } = outline.value;
  if (typeof version === 'number' && version !== PROTOCOL_VERSION) return fail('version');
  return typeof type === 'string' && !TYPES.includes(type) ? ok(null) : fail('malformed');
}

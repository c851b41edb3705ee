import * as z from 'zod/mini';
import { formatCell, parseCell, type Cell } from '../game/cell.js';
import type { GameEvent } from '../game/events.js';
import type { Result } from '../game/result.js';
import { RULE_TABLE } from '../game/rule-table.js';
import { WEAPONS, type Rules } from '../game/rules.js';
import type { Seat } from '../game/seat.js';
import { formatShip, parseShip, type Ship } from '../game/ship.js';
import { HEADINGS } from '../game/weapons.js';

// The JSON shape of a game's parts, shared by saves and the network. Players and ships are
// counted from 1, and cells are written as people write them.

function notation<T>(
  what: string,
  parse: (text: string) => Result<T, unknown>,
  format: (value: T) => string,
): z.ZodMiniType<T, string> {
  return z.codec(z.string(), z.custom<T>(), {
    decode: (text, context) => {
      const parsed = parse(text);
      if (parsed.ok) return parsed.value;
      context.issues.push({ code: 'custom', message: `is not ${what}`, input: text });
      return z.NEVER;
    },
    encode: format,
  });
}

export const cellSchema = notation<Cell>('a position', parseCell, formatCell);
export const shipSchema = notation<Ship>('a place for a ship', parseShip, formatShip);

/** 256 bits: a hash, a salt or a random name. */
export const hexSchema = z.string().check(z.regex(/^[0-9a-f]{64}$/));

export const seatSchema = z.codec(z.literal([1, 2]), z.custom<Seat>(), {
  decode: (player) => (player === 1 ? 0 : 1),
  encode: (seat) => (seat === 0 ? 1 : 2),
});

export const shipNumber = z.codec(z.int().check(z.positive()), z.number(), {
  decode: (number) => number - 1,
  encode: (index) => index + 1,
});

const rulesShape = RULE_TABLE.reduce((shape, { schema }) => ({ ...shape, ...schema }), {});

/** Every rule, spelled out. */
export const savedRulesSchema = z.strictObject(rulesShape) as z.ZodMiniType as z.ZodMiniType<Rules>;

/** For other programs: `sinkings` and `weapons` are optional, and sent only under those rules. */
export const rulesSchema = z.codec(z.record(z.string(), z.unknown()), savedRulesSchema, {
  decode: (sent) => ({ sinkings: 'shown', weapons: false, ...sent }),
  encode: (rules) => {
    const { sinkings, weapons, ...required } = rules as Rules;
    return { ...required, ...(sinkings === 'named' && { sinkings }), ...(weapons && { weapons }) };
  },
});

export const answerSchema = z.discriminatedUnion('result', [
  z.strictObject({ result: z.literal('miss') }),
  z.strictObject({ result: z.literal('hit'), ship: z.optional(shipNumber) }),
  z.strictObject({ result: z.literal('sunk'), ship: shipNumber, wreck: z.optional(shipSchema) }),
]);

/** The keys of a `Move`. Those of a weapon are absent from an ordinary volley. */
export const moveShape = {
  weapon: z.optional(z.enum(WEAPONS)),
  cells: z.readonly(z.array(cellSchema)),
  direction: z.optional(z.enum(HEADINGS)),
};

export const eventSchema: z.ZodMiniType<GameEvent> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['ready', 'resign', 'disqualify']), seat: seatSchema }),
  z.strictObject({ type: z.literal('fire'), seat: seatSchema, ...moveShape }),
  z.strictObject({ type: z.literal('answer'), seat: seatSchema, answers: z.array(answerSchema) }),
]);

import * as z from 'zod/mini';
import { KINDS_WITHOUT_LEVEL, LEVELS, UNNAMED } from '../../game/player.js';
import { fail, type Result } from '../../game/result.js';
import { pairOf } from '../../game/seat.js';
import { MODE_NAMES, MODE_SAVES } from '../../session/modes/saves.js';
import {
  MOST_CLOCK_LAG,
  restore,
  type GameRecord,
  type RecordError,
  type GameWithRecord,
} from '../../session/record.js';
import {
  eventSchema,
  hexSchema,
  savedRulesSchema,
  seatSchema,
  shipSchema,
} from '../../session/schema.js';
import { MODE_TEXT } from '../../text/modes/table.js';
import { cleanName, withCleanShipNames } from '../../text/names.js';
import { isHostUrl } from '../../text/page-address.js';
import { printable } from '../../text/printable.js';
import { describeRefusal, describeRulesError, describeSchemaIssue } from '../../text/refusals.js';
import { FORMAT_VERSION, migrate } from './migrations.js';

const playerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(KINDS_WITHOUT_LEVEL), name: z.string() }),
  z.strictObject({ kind: z.literal('computer'), name: z.string(), level: z.enum(LEVELS) }),
]);

// Some JSON tools write a time back in their own zone. In UTC, times sort as text.
const momentSchema = z.codec(z.iso.datetime({ offset: true }), z.iso.datetime(), {
  decode: (text) => new Date(text).toISOString(),
  encode: (text) => text,
});

const draftSchema = z.readonly(z.array(z.nullable(shipSchema)));

const hostSchema = z.string().check(z.regex(/^[\w.:%-]{1,253}$/));
const portSchema = z.int().check(z.gte(0), z.lte(65_535));
const relaySchema = z.strictObject({ host: hostSchema, port: portSchema.check(z.gte(1)) });

const networkSchema = z
  .strictObject({
    game: hexSchema,
    follows: z.nullable(hexSchema),
    code: z.string().check(z.regex(/^[A-Z0-9]{1,64}$/)),
    token: z.nullable(hexSchema),
    address: z.nullable(hostSchema),
    port: portSchema,
    online: z.optional(z.strictObject({ relay: z.nullable(relaySchema) })),
    url: z.optional(z.string().check(z.refine(isHostUrl, 'is not a web address'))),
    salt: hexSchema,
    commitment: z.nullable(hexSchema),
    verdict: z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.enum(['verified', 'unrevealed']) }),
      z.strictObject({
        kind: z.literal('cheated'),
        cause: z.string().check(z.overwrite(printable)),
      }),
    ]),
    settled: z.boolean(),
  })
  .check(
    z.refine(({ port, online, url }) => port > 0 || online || url, {
      path: ['port'],
      message: 'is not a port',
    }),
  );

const modeParts = Object.fromEntries(
  MODE_NAMES.filter((name) => name !== 'battle').map((name) => [
    name,
    z.optional(MODE_SAVES[name].schema),
  ]),
) as Record<never, never>;

// Strict, because a key that we did not know would be lost with the next move.
const saveSchema = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  kind: z.enum(MODE_NAMES),
  startedAt: momentSchema,
  playedAt: momentSchema,
  clockLag: z.int().check(z.gte(0), z.lte(MOST_CLOCK_LAG)),
  rules: savedRulesSchema,
  players: z.readonly(z.tuple([playerSchema, playerSchema])),
  first: seatSchema,
  seed: z.nullable(z.int()),
  hinted: z.boolean(),
  network: z.nullable(networkSchema),
  ...modeParts,
  fleets: z.readonly(z.tuple([draftSchema, draftSchema])),
  events: z.readonly(z.array(eventSchema)),
});

/** The id is the file's name and is not repeated inside, so a save can be renamed or copied. */
export function encodeSave(record: GameRecord): object {
  const { id: _id, mode, ...saved } = record;
  return z.encode(saveSchema, {
    version: FORMAT_VERSION,
    kind: mode,
    ...saved,
  });
}

function describeRecordError({ rules }: GameRecord, problem: RecordError): string {
  switch (problem.code) {
    case 'bad-rules':
      return describeRulesError(problem.error);
    case 'bad-players':
      return 'Its players cannot play such a game.';
    case 'bad-mode':
      return MODE_TEXT[problem.mode].damage;
    case 'bad-verdict':
      return 'Its verdict or commitment does not fit its events.';
    case 'bad-event':
      return `Event ${problem.index + 1} is refused. ${describeRefusal(rules, problem.error)}`;
    case 'bad-fleet':
      return `${UNNAMED[problem.seat]}'s fleet fails its audit. ${describeRefusal(rules, problem.error)}`;
    case 'fleet-missing':
      return `${UNNAMED[problem.seat]}'s fleet lacks a ship.`;
    case 'unanswered':
      return 'Its last shot has no answer.';
  }
}

/** An error finishes the sentence "The save ...". */
export function decodeSave(id: string, data: object): Result<GameWithRecord, string> {
  const { version } = data as { version?: unknown };
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    return fail(`has the newer format ${version}. Update Battleship to open it.`);
  }
  const parsed = saveSchema.safeParse(migrate(data));
  if (!parsed.success) return fail(`is damaged: ${describeSchemaIssue(parsed.error)}.`);
  const { version: _version, kind, rules, players, ...saved } = parsed.data;
  const record: GameRecord = {
    id,
    mode: kind,
    ...saved,
    rules: withCleanShipNames(rules),
    players: pairOf((seat) => ({
      ...players[seat],
      name: cleanName(players[seat].name, UNNAMED[seat]),
    })),
  };
  const restored = restore(record);
  if (restored.ok) return restored;
  return fail(`holds an impossible game. ${describeRecordError(record, restored.error)}`);
}

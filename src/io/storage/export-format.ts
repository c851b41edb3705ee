import * as z from 'zod/mini';
import { fail, ok, type Result } from '../../game/result.js';
import { furthestFirst, holdsAllOf, identityOf } from '../../session/copies.js';
import type { SavedGame } from '../../session/record.js';
import { listSaves } from '../../session/save-list.js';
import { atOnce } from '../../session/steps.js';
import type { GameStore } from '../../session/store.js';
import { summarize } from '../../session/summary.js';
import { quoted } from '../../text/printable.js';
import { describeSchemaIssue } from '../../text/refusals.js';
import { count } from '../../text/words.js';
import { DamagedFile, formatJson, parseJson, refuseOversized } from './json-text.js';
import { decodeSave, encodeSave } from './save-format.js';

const EXPORT_VERSION = 1;
export const EXPORT_NAME = 'battleship-games.json';
/** About 15,000 games. */
export const MOST_EXPORT_BYTES = 128 * 1024 * 1024;

const exportSchema = z.object({
  version: z.literal(EXPORT_VERSION),
  games: z.array(z.object({ id: z.string(), save: z.record(z.string(), z.unknown()) })),
});

export interface Exported {
  readonly text: string;
  /** Says what is in the file, given where it went. */
  report(where: string): string;
}

/** Every game that opens, each as its save. */
export function exportGames(store: GameStore): Result<Exported, string> {
  const ids = store.ids();
  if (!ids.ok) return ids;
  const loaded = ids.value.map((id) => store.load(id));
  const games = loaded.flatMap((saved) =>
    saved.ok ? [{ id: saved.value.record.id, save: encodeSave(saved.value.record) }] : [],
  );
  const leftOut = loaded.flatMap((saved) => (saved.ok ? [] : [`Left out: ${saved.error}`]));
  return ok({
    text: formatJson({ version: EXPORT_VERSION, games }),
    report: (where) =>
      [`Exported ${count(games.length, 'game')} to ${where}.`, ...leftOut].join('\n'),
  });
}

/** An export, or one save by itself. Throws `DamagedFile`. */
function gamesIn(name: string, bytes: Uint8Array): SavedGame[] {
  if (bytes.length > MOST_EXPORT_BYTES) throw new DamagedFile('is over 128 MB');
  const json = parseJson(bytes);
  const alone = {
    version: EXPORT_VERSION,
    games: [{ id: name.replace(/\.json$/i, ''), save: json }],
  };
  const data: { version?: unknown } = 'events' in json ? alone : json;
  if (!('games' in data)) throw new DamagedFile('holds no Battleship games');
  if (typeof data.version === 'number' && data.version > EXPORT_VERSION) {
    throw new DamagedFile('comes from a newer release. Update Battleship to import it');
  }
  const parsed = exportSchema.safeParse(data);
  if (!parsed.success) throw new DamagedFile(`is damaged: ${describeSchemaIssue(parsed.error)}`);
  return parsed.data.games.map(({ id, save }) => {
    refuseOversized(save);
    const saved = decodeSave(id, save);
    if (saved.ok) return saved.value;
    throw new DamagedFile(`has a game, ${quoted(id)}, that ${saved.error.replace(/\.$/, '')}`);
  });
}

/** Its own ID if it can, since some modes find a game by its ID. */
function freeId(store: GameStore, wanted: string): string {
  // A name from outside must suit every system's files.
  if (!/^[\p{L}\d][\p{L}\d _().-]{0,59}$/u.test(wanted) || /\.json$/i.test(wanted))
    return store.newId();
  let id = wanted;
  for (let copy = 2; store.has(id); copy++) id = `${wanted}-${copy}`;
  return id;
}

const OUTCOMES = {
  added: 'new',
  updated: 'played further',
  parted: 'kept beside a copy that was played differently',
  known: 'already here',
};

type Outcome = keyof typeof OUTCOMES;

function addsNothing(incoming: SavedGame, copy: SavedGame): boolean {
  if (!holdsAllOf(copy.record, incoming.record)) return false;
  // With the same moves, it may yet hold an audit or a par.
  const isAhead =
    furthestFirst({ ...summarize(incoming), id: copy.record.id }, summarize(copy)) < 0;
  return !(isAhead && holdsAllOf(incoming.record, copy.record));
}

/** `copyIds` are the copies of this game in the store, and a new one joins them. */
function merge(store: GameStore, incoming: SavedGame, copyIds: string[]): Result<Outcome, string> {
  const copies = copyIds.map((id) => store.load(id)).flatMap((one) => (one.ok ? [one.value] : []));
  if (copies.some((copy) => addsNothing(incoming, copy))) return ok('known');
  const base = copies.find(({ record }) => holdsAllOf(incoming.record, record))?.record ?? null;
  const id = base?.id ?? freeId(store, incoming.record.id);
  // A hint taken in either copy was taken.
  const record = { ...incoming.record, id, hinted: incoming.record.hinted || !!base?.hinted };
  const result = store.save(record, base, true);
  if (result.kind === 'failed') return fail(result.problem);
  if (result.kind === 'overtaken') return merge(store, incoming, copyIds);
  if (base) return ok('updated');
  copyIds.push(id);
  return ok(copies.length > 0 ? 'parted' : 'added');
}

/** Merges a file's games into the store. It checks all of them before it writes any. */
export function importGames(
  store: GameStore,
  name: string,
  bytes: Uint8Array,
): Result<string, string> {
  let games: SavedGame[];
  try {
    games = gamesIn(name, bytes);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    return fail(`The file ${quoted(name)} ${error.message}. Nothing was imported.`);
  }
  const saves = atOnce(listSaves(store));
  if (!saves.ok) return saves;
  const copies = new Map<string, string[]>();
  const copiesOf = (identity: string): string[] =>
    copies.get(identity) ?? copies.set(identity, []).get(identity)!;
  for (const save of saves.value) if (!('damage' in save)) copiesOf(save.identity).push(save.id);
  const outcomes: Outcome[] = [];
  for (const game of games) {
    const merged = merge(store, game, copiesOf(identityOf(game.record)));
    if (!merged.ok) {
      const done = `${outcomes.length} of ${count(games.length, 'game')}`;
      return fail(`${merged.error} The import stopped after ${done}, and can be run again.`);
    }
    outcomes.push(merged.value);
  }
  const tally = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const { length } = outcomes.filter((one) => one === outcome);
    return length > 0 ? [`${length} ${words}`] : [];
  });
  return ok(
    `Imported ${count(games.length, 'game')}${tally.length ? ': ' : ''}${tally.join(', ')}.`,
  );
}

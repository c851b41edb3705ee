import * as z from 'zod/mini';
import { fail, ok, type Result } from '../../game/result.js';
import { furthestFirst, holdsAllOf } from '../../session/copies.js';
import { identityOf, type GameWithRecord } from '../../session/record.js';
import type { Settings, SettingsStore } from '../../session/settings.js';
import { freeIds, type GameStore, type ReadingOptions } from '../../session/store.js';
import { summarize, type SaveIndex } from '../../session/summary.js';
import { quoted } from '../../text/printable.js';
import { allOf, count } from '../../text/words.js';
import type { Belongings } from './export-games.js';
import { DamagedFile, refuseOversized } from './json-text.js';
import { pacer } from './pacer.js';
import { readExport } from './read-export.js';
import { decodeSave } from './save-format.js';
import { settingsIn } from './stored-settings.js';

/** With so many more damaged games than sound ones, a file is not read to its end. */
const MOST_DAMAGED = 100;
const DAMAGED_NAMED = 10;

/** A friend's export must not rename its reader, nor choose where their games and links go. */
const PERSONAL: readonly string[] = [
  'name',
  'nameOffered',
  'setup',
  'relay',
  'page',
] satisfies (keyof Settings)[];

const OUTCOMES = {
  added: 'new',
  updated: 'played further',
  hinted: 'marked as hinted',
  parted: 'kept beside a copy that was played differently',
  known: 'already here',
};

type Outcome = keyof typeof OUTCOMES;
type Merge = (incoming: GameWithRecord) => Result<Outcome, string>;

const objectSchema = z.record(z.string(), z.unknown());
const gameSchema = z.object({ id: z.string(), save: objectSchema });

/** An error is a sentence that names the game, by its ID or else its number in the file. */
function decodeGame(game: unknown, number: number): Result<GameWithRecord, string> {
  const parsed = gameSchema.safeParse(game);
  if (!parsed.success) return fail(`Entry ${number} is not a game.`);
  const { id, save } = parsed.data;
  try {
    const saved = decodeSave(id, refuseOversized(save));
    return saved.ok ? saved : fail(`The game ${quoted(id)} ${saved.error}`);
  } catch (error) {
    if (error instanceof DamagedFile) return fail(`The game ${quoted(id)} ${error.message}.`);
    throw error;
  }
}

function addsNothing(incoming: GameWithRecord, copy: GameWithRecord): boolean {
  if (!holdsAllOf(copy, incoming)) return false;
  // With the same moves, it may yet hold an audit or a par.
  const isAhead =
    furthestFirst({ ...summarize(incoming), id: copy.record.id }, summarize(copy)) < 0;
  return !(isAhead && holdsAllOf(incoming, copy));
}

/** Whether a game may keep its ID: that must suit every system's files. */
function isPortable(id: string): boolean {
  return /^[\p{L}\d][\p{L}\d _().-]{0,59}$/u.test(id) && !/\.json$/i.test(id);
}

/** Gives the function that merges a game into the store, so that no move of either is lost. */
function merger(store: GameStore, saves: SaveIndex): Merge {
  const freeId = freeIds(saves);
  const newId = (wanted: string): string => (isPortable(wanted) ? freeId(wanted) : store.newId());
  const idsByIdentity = new Map<string, string[]>();
  const idsOf = (identity: string): string[] => {
    if (!idsByIdentity.has(identity)) idsByIdentity.set(identity, []);
    return idsByIdentity.get(identity)!;
  };
  for (const save of saves) if (!('damage' in save)) idsOf(save.identity).push(save.id);
  return function merge(incoming) {
    const ids = idsOf(identityOf(incoming.record));
    const copies = ids.map((id) => store.load(id)).flatMap((one) => (one.ok ? one.value : []));
    const hinted = [incoming, ...copies].some(({ record }) => record.hinted);
    const whole = copies.find((copy) => addsNothing(incoming, copy));
    if (whole && copies.some(({ record }) => record.hinted === hinted)) return ok('known');
    const base = (whole ?? copies.find((copy) => holdsAllOf(incoming, copy)))?.record ?? null;
    const id = base?.id ?? newId(incoming.record.id);
    const result = store.save({ ...(whole ?? incoming).record, id, hinted }, base);
    if (result.kind === 'failed') return fail(result.problem);
    if (!base) ids.push(id);
    if (result.kind === 'overtaken') return merge(incoming);
    if (base) return ok(whole ? 'hinted' : 'updated');
    return ok(copies.length > 0 ? 'parted' : 'added');
  };
}

/** Takes those that are not set here, and says which. The personal ones go only to a new folder. */
function adoptSettings(settings: SettingsStore, sent: unknown, isNewFolder: boolean): string[] {
  const offered = settingsIn(objectSchema.safeParse(sent).data ?? {}).settings;
  const taken = Object.entries(offered).filter(
    ([key]) => !(key in settings.stored()) && (isNewFolder || !PERSONAL.includes(key)),
  );
  if (taken.length === 0) return [];
  const problem = settings.change(Object.fromEntries(taken));
  return [problem ?? `Settings that came with it: ${allOf(taken.map(([key]) => key))}.`];
}

function describeOutcomes(outcomes: readonly Outcome[]): string {
  const tally = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const { length } = outcomes.filter((one) => one === outcome);
    return length > 0 ? [`${length} ${words}`] : [];
  });
  return `Imported ${count(outcomes.length, 'game')}${tally.length ? ': ' : ''}${tally.join(', ')}.`;
}

function describeDamaged(problems: readonly string[]): string[] {
  const unnamed = problems.length - DAMAGED_NAMED;
  return [
    ...problems.slice(0, DAMAGED_NAMED).map((problem) => `Left out: ${problem}`),
    ...(unnamed > 0 ? [`Left out: ${unnamed} more.`] : []),
  ];
}

/** Merges a file's games into the store. It fails if any was left out, but keeps the others. */
export async function importGames(
  { store, settings }: Belongings,
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  options: ReadingOptions = {},
): Promise<Result<string, string>> {
  const saves = await store.index(options);
  if (!saves.ok) return saves;
  const merge = merger(store, saves.value);
  const pause = pacer(options);
  const outcomes: Outcome[] = [];
  const damaged: string[] = [];
  const notes: string[] = [];
  const failWith = (...cause: string[]): Result<never, string> => {
    const kept = outcomes.length > 0 ? describeOutcomes(outcomes) : 'Nothing was imported.';
    return fail([...cause, kept, ...notes, ...describeDamaged(damaged)].join('\n'));
  };
  try {
    for await (const part of readExport(name.replace(/\.json$/i, ''), chunks)) {
      if ('settings' in part) {
        notes.push(...adoptSettings(settings, part.settings, saves.value.length === 0));
        continue;
      }
      const done = outcomes.length + damaged.length + 1;
      const game = decodeGame(part.game, done);
      if (game.ok) {
        const merged = merge(game.value);
        if (!merged.ok) return failWith(`${merged.error} The import can be run again.`);
        outcomes.push(merged.value);
      } else damaged.push(game.error);
      if (damaged.length > outcomes.length + MOST_DAMAGED)
        throw new DamagedFile('holds too much that is no game');
      await pause({ done, total: null });
    }
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    return failWith(`The file ${quoted(name)} ${error.message}.`);
  }
  if (damaged.length > 0) return failWith();
  return ok([describeOutcomes(outcomes), ...notes].join('\n'));
}

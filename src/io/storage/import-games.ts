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

/** Merges games into a store, so that no move of either is lost. */
class Merger {
  private readonly idsByIdentity = new Map<string, string[]>();
  private readonly freeId: (wanted: string) => string;

  constructor(
    private readonly store: GameStore,
    saves: SaveIndex,
  ) {
    this.freeId = freeIds(saves);
    for (const save of saves) if (!('damage' in save)) this.idsOf(save.identity).push(save.id);
  }

  merge(incoming: GameWithRecord): Result<Outcome, string> {
    const ids = this.idsOf(identityOf(incoming.record));
    const copies = ids.map((id) => this.store.load(id)).flatMap((one) => (one.ok ? one.value : []));
    const hinted = [incoming, ...copies].some(({ record }) => record.hinted);
    const whole = copies.find((copy) => addsNothing(incoming, copy));
    if (whole && copies.some(({ record }) => record.hinted === hinted)) return ok('known');
    const base = (whole ?? copies.find((copy) => holdsAllOf(incoming, copy)))?.record ?? null;
    const id = base?.id ?? this.idFor(incoming.record.id);
    const result = this.store.save({ ...(whole ?? incoming).record, id, hinted }, base);
    if (result.kind === 'failed') return fail(result.problem);
    if (!base) ids.push(id);
    if (result.kind === 'overtaken') return this.merge(incoming);
    if (base) return ok(whole ? 'hinted' : 'updated');
    return ok(copies.length > 0 ? 'parted' : 'added');
  }

  private idsOf(identity: string): string[] {
    if (!this.idsByIdentity.has(identity)) this.idsByIdentity.set(identity, []);
    return this.idsByIdentity.get(identity)!;
  }

  /** Its own, if that name suits every system's files. */
  private idFor(wanted: string): string {
    const isSafe = /^[\p{L}\d][\p{L}\d _().-]{0,59}$/u.test(wanted) && !/\.json$/i.test(wanted);
    return isSafe ? this.freeId(wanted) : this.store.newId();
  }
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
  const merger = new Merger(store, saves.value);
  const pause = pacer(options);
  const outcomes: Outcome[] = [];
  const damaged: string[] = [];
  const notes: string[] = [];
  const report = (): string[] => [
    outcomes.length > 0 ? describeOutcomes(outcomes) : 'Nothing was imported.',
    ...notes,
    ...describeDamaged(damaged),
  ];
  try {
    for await (const part of readExport(name.replace(/\.json$/i, ''), chunks)) {
      if ('settings' in part) {
        notes.push(...adoptSettings(settings, part.settings, saves.value.length === 0));
        continue;
      }
      const done = outcomes.length + damaged.length + 1;
      const game = decodeGame(part.game, done);
      const merged = game.ok ? merger.merge(game.value) : null;
      if (merged?.ok === false)
        return fail([`${merged.error} The import can be run again.`, ...report()].join('\n'));
      if (merged) outcomes.push(merged.value);
      if (!game.ok) damaged.push(game.error);
      if (damaged.length > outcomes.length + MOST_DAMAGED)
        throw new DamagedFile('holds too much that is no game');
      await pause({ done, total: null });
    }
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    return fail([`The file ${quoted(name)} ${error.message}.`, ...report()].join('\n'));
  }
  if (damaged.length > 0) return fail(report().join('\n'));
  return ok([describeOutcomes(outcomes), ...notes].join('\n'));
}

import crc32 from 'crc-32';
import isEqual from 'fast-deep-equal';
import { LowSync, type SyncAdapter } from 'lowdb';
import type { Skill } from '../../ai/coach/skill.js';
import type { Seat } from '../../game/seat.js';
import { inIndexOrder } from '../../session/copies.js';
import type { Appearance, Skills } from '../../session/stats.js';
import type { ReadingOptions } from '../../session/store.js';
import type { GameSummary, SaveIndex, SaveSummary } from '../../session/summary.js';
import { readThrough, type Listed } from './json-store.js';
import { pacer } from './pacer.js';

/** An update keeps the index, so raise this whenever a save would get another summary or skill. */
export const INDEX_VERSION = 3;

interface Entry {
  readonly stamp: Listed['stamp'];
  readonly summary: GameSummary;
  /** A review takes seconds, so its score is kept. */
  skills?: Partial<Record<Seat, Skill>> | undefined;
}

/** Half of a summary is its rules and players, which most games share. The file has each once. */
interface Stored {
  readonly version: number;
  readonly checksum: number;
  readonly shared: readonly Shared[];
  readonly entries: readonly (Omit<Entry, 'summary'> & {
    readonly summary: Omit<GameSummary, keyof Shared>;
    readonly shares: number;
  })[];
}

type Shared = Pick<GameSummary, 'rules' | 'players'>;

function checksumOf({ shared, entries }: Pick<Stored, 'shared' | 'entries'>): number {
  return [...shared, ...entries].reduce((sum, one) => crc32.str(JSON.stringify(one), sum), 0);
}

function pack(all: readonly Entry[]): Stored {
  const places = new Map<string, number>();
  const shared: Shared[] = [];
  const entries = all.map(({ summary: { rules, players, ...summary }, ...entry }) => {
    const key = JSON.stringify([rules, players]);
    if (!places.has(key)) places.set(key, shared.push({ rules, players }) - 1);
    return { ...entry, summary, shares: places.get(key)! };
  });
  return { version: INDEX_VERSION, checksum: checksumOf({ shared, entries }), shared, entries };
}

/** None if it is missing, damaged or of another version: it is then rebuilt. */
function entriesIn(adapter: SyncAdapter<object>): readonly Entry[] {
  try {
    const stored = readThrough(adapter) as Stored;
    if (stored.version !== INDEX_VERSION || stored.checksum !== checksumOf(stored)) return [];
    return stored.entries.map(({ stamp, summary, skills, shares }) => ({
      stamp,
      summary: Object.assign(summary, stored.shared[shares]!),
      skills,
    }));
  } catch {
    return [];
  }
}

/** Remembers each save's summary for as long as its stamp stays the same, as git's index does. */
export class IndexFile {
  private byId: Map<string, Entry> | undefined;
  private isWritten = true;
  private readonly values = new Map<string, object>();

  constructor(
    private readonly adapter: SyncAdapter<object>,
    private readonly summarize: (id: string) => SaveSummary,
  ) {}

  /** Reads the saves that have changed. If it is stopped, the next call carries on from there. */
  async update(files: readonly Listed[], options: ReadingOptions): Promise<SaveIndex> {
    options.signal?.throwIfAborted();
    const { entries } = this;
    const ids = new Set(files.map(({ id }) => id));
    for (const id of entries.keys()) {
      if (ids.has(id)) continue;
      entries.delete(id);
      this.isWritten = false;
    }
    const saves: SaveSummary[] = [];
    const pause = pacer(options);
    try {
      for (const file of files) {
        saves.push(this.summaryOf(file));
        await pause({ done: saves.length, total: files.length });
      }
    } finally {
      this.write();
    }
    return inIndexOrder(saves);
  }

  knownSkill(appearance: Appearance): Skill | undefined {
    return this.entryOf(appearance)?.skills?.[appearance.seat];
  }

  keepSkills(skills: Skills): void {
    for (const [appearance, skill] of skills) {
      const entry = this.entryOf(appearance);
      if (!entry || entry.skills?.[appearance.seat]) continue;
      entry.skills = { ...entry.skills, [appearance.seat]: skill };
      this.isWritten = false;
    }
    this.write();
  }

  private get entries(): Map<string, Entry> {
    return (this.byId ??= new Map(entriesIn(this.adapter).map((one) => [one.summary.id, one])));
  }

  /** Unless the save has changed since. */
  private entryOf({ id, identity, playOrder }: GameSummary): Entry | undefined {
    const entry = this.entries.get(id);
    const isSame = entry?.summary.identity === identity && entry.summary.playOrder === playOrder;
    return isSame ? entry : undefined;
  }

  private summaryOf({ id, stamp, problem }: Listed): SaveSummary {
    if (problem) return { id, damage: problem };
    const known = this.entries.get(id);
    if (stamp !== null && known?.stamp === stamp) return known.summary;
    const read = this.summarize(id);
    // Damage is not remembered: another release, or other permissions, may open the file.
    if ('damage' in read) return read;
    const summary = { ...read, rules: this.one(read.rules), players: this.one(read.players) };
    const skills = isEqual(known?.summary, summary) ? known?.skills : undefined;
    this.entries.set(id, { stamp, summary, skills });
    if (stamp !== null) this.isWritten = false;
    return summary;
  }

  /** The same object for all equal values, so that 10,000 summaries hold no 10,000 copies. */
  private one<T extends object>(value: T): T {
    const key = JSON.stringify(value);
    if (!this.values.has(key)) this.values.set(key, value);
    return this.values.get(key) as T;
  }

  private write(): void {
    if (this.isWritten) return;
    this.isWritten = true;
    try {
      new LowSync<object>(this.adapter, pack([...this.entries.values()])).write();
    } catch {
      // In a read-only folder or on a full disk, the saves are read again next time.
    }
  }
}

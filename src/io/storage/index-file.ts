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
export const INDEX_VERSION = 1;

interface Entry {
  readonly stamp: Listed['stamp'];
  readonly summary: GameSummary;
  /** A review takes seconds, so its score is kept. */
  skills?: Partial<Record<Seat, Skill>> | undefined;
}

interface Stored {
  readonly version: number;
  readonly checksum: number;
  readonly entries: readonly Entry[];
}

function checksumOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, entry) => crc32.str(JSON.stringify(entry), sum), 0);
}

/** None if it is missing, damaged or of another version: it is then rebuilt. */
function entriesIn(adapter: SyncAdapter<object>): readonly Entry[] {
  try {
    const { version, checksum, entries } = readThrough(adapter) as Stored;
    return version === INDEX_VERSION && checksum === checksumOf(entries) ? entries : [];
  } catch {
    return [];
  }
}

/** Remembers each save's summary for as long as its stamp stays the same, as git's index does. */
export class IndexFile {
  private byId: Map<string, Entry> | undefined;
  private isWritten = true;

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
        const paused = pause({ done: saves.length, total: files.length });
        if (paused) await paused;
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
    const summary = this.summarize(id);
    // Damage is not remembered: another release, or other permissions, may open the file.
    if ('damage' in summary) return summary;
    const skills = isEqual(known?.summary, summary) ? known?.skills : undefined;
    this.entries.set(id, { stamp, summary, skills });
    if (stamp !== null) this.isWritten = false;
    return summary;
  }

  private write(): void {
    if (this.isWritten) return;
    this.isWritten = true;
    const entries = [...this.entries.values()];
    const stored: Stored = { version: INDEX_VERSION, checksum: checksumOf(entries), entries };
    try {
      new LowSync<object>(this.adapter, stored).write();
    } catch {
      // In a read-only folder or on a full disk, the saves are read again next time.
    }
  }
}

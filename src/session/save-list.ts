import { ok, type Result } from '../game/result.js';
import { latestFirst, type GameStore, type Times } from './store.js';
import { summarize, type GameSummary, type SaveSummary } from './summary.js';

export interface ListProgress {
  /** Those read so far, roughly in order. */
  readonly saves: readonly SaveSummary[];
  readonly total: number;
}

export function allSaves(store: GameStore): Result<SaveSummary[], string> {
  const steps = listSaves(store);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lists every save, latest first. It yields after each, so that a screen can read in slices. */
export function* listSaves(
  store: GameStore,
): Generator<ListProgress, Result<SaveSummary[], string>> {
  const ids = store.ids();
  if (!ids.ok) return ids;
  const cache = store.cache<GameSummary>('summaries');
  const summaryOf = (id: string): SaveSummary => {
    const entry = cache.entry(id);
    // A save that was renamed or copied has the same entry.
    if (entry.value) return { ...entry.value, id };
    const saved = store.load(id);
    if (!saved.ok) return { id, damage: saved.error };
    const summary = summarize(saved.value);
    entry.keep(summary);
    return summary;
  };
  const saves: SaveSummary[] = [];
  try {
    for (const id of ids.value) {
      saves.push(summaryOf(id));
      yield { saves, total: ids.value.length };
    }
    cache.dropUnused();
  } finally {
    // Also when the reader stops early, so that the next one carries on from there.
    cache.write();
  }
  const timesOf = (save: SaveSummary): Times =>
    'damage' in save
      ? store.timesOf(save.id)
      : { playedAt: Date.parse(save.playedAt), startedAt: Date.parse(save.startedAt) };
  const timed = saves.map((save) => ({ save, ...timesOf(save) }));
  return ok(timed.sort(latestFirst).map(({ save }) => save));
}

import { ok, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { furthestCopies } from './copies.js';
import type { ModeName } from './modes/saves.js';
import { atOnce, type Steps } from './steps.js';
import { latestFirst, type GameStore, type Times } from './store.js';
import { summarize, type GameSummary, type SaveSummary } from './summary.js';

export interface ListProgress {
  /** Those read so far, roughly in order. */
  readonly saves: readonly SaveSummary[];
  /** How many were of modes that are not wanted. */
  readonly passedOver?: number;
  readonly total: number;
}

/** With more saves than this, even putting them in order is a wait that a player could notice. */
export const LARGE_FOLDER = 1000;

/** Does the work at once in a small folder. In a large one it gives null, and leaves it for later. */
export function unlessLarge<Value>(steps: Steps<ListProgress, Value>): Value | null {
  const first = steps.next();
  if (first.done) return first.value;
  return first.value.total > LARGE_FOLDER ? null : atOnce(steps);
}

/** The games that count: none that is damaged, and of copies the one that was played furthest. */
export function gamesAmong(saves: readonly SaveSummary[]): GameSummary[] {
  return saves.filter((save): save is GameSummary => !('damage' in save || save.copyOf));
}

/** The store's IDs, latest first. */
export function* listIds(store: GameStore): Steps<ListProgress, Result<string[], string>> {
  const steps = store.idsInSteps?.();
  if (!steps) return store.ids();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield { saves: [], total: step.value };
  }
}

function withCopiesMarked(saves: readonly SaveSummary[]): SaveSummary[] {
  const furthest = furthestCopies(gamesAmong(saves));
  return saves.map((save) => {
    const { id } = 'damage' in save ? save : furthest.get(save.identity)!;
    return id === save.id ? save : { ...save, copyOf: id };
  });
}

/**
 * Lists every save, latest first. It yields after each, so that a screen can read in slices. Given
 * `modes`, it passes over the saves that are plainly of another, which is many times quicker.
 */
export function* listSaves(
  store: GameStore,
  modes?: readonly ModeName[],
): Steps<ListProgress, Result<SaveSummary[], string>> {
  const ids = yield* listIds(store);
  if (!ids.ok) return ids;
  const cache = store.cache<GameSummary>('summaries');
  // Thousands of games have a few sets of rules between them, and need not hold one each.
  const rulesSeen = new Map<string, Rules>();
  const sharingRules = (summary: GameSummary, id: string): GameSummary => {
    const key = JSON.stringify(summary.rules);
    if (!rulesSeen.has(key)) rulesSeen.set(key, summary.rules);
    return { ...summary, id, rules: rulesSeen.get(key)! };
  };
  const summaryOf = (id: string): SaveSummary => {
    const entry = cache.entry(id);
    // A save that was renamed or copied has the same entry.
    if (entry.value) return sharingRules(entry.value, id);
    const saved = store.load(id);
    if (!saved.ok) return { id, damage: saved.error };
    const summary = summarize(saved.value);
    entry.keep(summary);
    return sharingRules(summary, id);
  };
  const isWanted = (id: string): boolean => {
    if (!modes) return true;
    const named = store.modeOf?.(id);
    return !named || modes.some((mode) => mode === named);
  };
  const saves: SaveSummary[] = [];
  let passedOver = 0;
  try {
    for (const id of ids.value) {
      if (isWanted(id)) saves.push(summaryOf(id));
      else passedOver++;
      yield { saves, passedOver, total: ids.value.length };
    }
    if (!modes) cache.dropUnused();
  } finally {
    // Also when the reader stops early, so that the next one carries on from there.
    cache.write();
  }
  const timesOf = (save: SaveSummary): Times =>
    'damage' in save
      ? store.timesOf(save.id)
      : { playedAt: Date.parse(save.playedAt), startedAt: Date.parse(save.startedAt) };
  const timed = withCopiesMarked(saves).map((save) => ({ save, ...timesOf(save) }));
  return ok(timed.sort(latestFirst).map(({ save }) => save));
}

import { useEffect, useMemo, useState } from 'react';
import type { Result } from '../../game/result.js';
import type { ModeName } from '../../session/modes/saves.js';
import { gamesAmong, type ListProgress } from '../../session/save-list.js';
import { inSlices, type Steps } from '../../session/steps.js';
import type { GameSummary, SaveSummary } from '../../session/summary.js';
import { describeReading } from '../../text/reading.js';
import { useGames } from '../context.js';
import { useIsOnTop } from '../host/hooks.js';

// A small folder is read before the first frame, so that it shows no progress at all.
const SMALL_FOLDER = 300;
const AT_ONCE_MS = 60;
// A frame takes longer than a slice of reading, so one for each would double the wait.
const PROGRESS_MS = 200;

type Step<Value> = IteratorResult<ListProgress, Value>;

/** Does as much as a player would not notice: all of it in a small folder, and nothing in a large. */
export function headStart<Value>(steps: Steps<ListProgress, Value>): Step<Value> {
  const deadline = performance.now() + AT_ONCE_MS;
  let step = steps.next();
  while (!step.done && step.value.total <= SMALL_FOLDER && performance.now() < deadline)
    step = steps.next();
  return step;
}

/** Does the rest between keys, and tells of it now and then. Returns the way to stop. */
export function readOn<Value>(
  steps: Steps<ListProgress, Value>,
  tell: (step: Step<Value>) => void,
): () => void {
  const dropped = new AbortController();
  let toldAt = performance.now();
  const onProgress = (value: ListProgress): void => {
    if (performance.now() < toldAt + PROGRESS_MS) return;
    toldAt = performance.now();
    tell({ done: false, value });
  };
  inSlices(steps, { signal: dropped.signal, onProgress }).then(
    (value) => tell({ done: true, value }),
    (error: unknown) => {
      if (!dropped.signal.aborted) throw error;
    },
  );
  return () => dropped.abort();
}

/** How far some work on the saves has got. It starts with the screen, and stops with it. */
export function useSteps<Value>(start: () => Steps<ListProgress, Value>): Step<Value> {
  const [steps] = useState(start);
  const [first] = useState(() => headStart(steps));
  const [step, setStep] = useState(first);
  useEffect(() => (first.done ? undefined : readOn(steps, setStep)), [first, steps]);
  return step;
}

interface SaveList {
  /** Every file that was asked for, as far as they have been read. */
  readonly listings: readonly SaveSummary[];
  /** The games that count, each once. Null until all are read. */
  readonly games: readonly GameSummary[] | null;
  /** Why they cannot be read, or how far the reading has got. Null once all are read. */
  readonly remark: string | null;
}

function saveListOf({ done, value }: Step<Result<SaveSummary[], string>>): SaveList {
  if (!done) return { listings: value.saves, games: null, remark: describeReading(value) };
  if (!value.ok) return { listings: [], games: null, remark: value.error };
  return { listings: value.value, games: gamesAmong(value.value), remark: null };
}

/** The saved games, latest first. A large folder fills in while the screen is already in use. */
export function useSaveList(modes?: readonly ModeName[]): SaveList {
  const games = useGames();
  const step = useSteps(() => games.list(modes));
  return useMemo(() => saveListOf(step), [step]);
}

/** For home, which waits for nothing: the games that it tells of, once they are read between keys. */
export function useGamesLater(hasSaves: boolean): readonly GameSummary[] | null {
  const games = useGames();
  const isOnTop = useIsOnTop();
  const [read, setRead] = useState<readonly GameSummary[] | null>(null);
  useEffect(() => {
    if (!isOnTop || !hasSaves) return;
    return readOn(games.list(['campaign', 'challenge']), (step) => {
      if (step.done && step.value.ok) setRead(gamesAmong(step.value.value));
    });
  }, [games, isOnTop, hasSaves]);
  return hasSaves ? read : null;
}

import { useEffect, useState } from 'react';
import { ok } from '../../game/result.js';
import type { Games } from '../../session/games.js';
import type { SaveSummary } from '../../session/summary.js';
import { percent } from '../../text/words.js';
import { useGames } from '../context.js';

// Before the first frame, so that most folders show no progress at all.
const AT_ONCE_MS = 60;
// Short enough that a key waits less than a frame for its turn.
const SLICE_MS = 12;
// A frame takes as long as a slice, so one for each would double the wait.
const PROGRESS_MS = 200;

interface SaveList {
  readonly listings: readonly SaveSummary[];
  /** Why they cannot be read, or how far the reading has got. Null once all are read. */
  readonly remark: string | null;
}

type Steps = ReturnType<Games['listInSteps']>;

function readFor(steps: Steps, ms: number): SaveList & { isDone: boolean } {
  const deadline = performance.now() + ms;
  let step = steps.next();
  while (!step.done && performance.now() < deadline) step = steps.next();
  if (!step.done) {
    const { saves, total } = step.value;
    return {
      listings: saves,
      remark: `Reading saves: ${percent(saves.length / total)}`,
      isDone: false,
    };
  }
  const all = step.value;
  return { listings: all.ok ? all.value : [], remark: all.ok ? null : all.error, isDone: true };
}

/** The saved games, latest first. A large folder fills in while the screen is already in use. */
export function useSaveList(): SaveList {
  const games = useGames();
  const [steps] = useState(() => games.listInSteps());
  const [first] = useState(() => readFor(steps, AT_ONCE_MS));
  const [list, setList] = useState(first);
  useEffect(() => {
    if (first.isDone) return;
    let shownAt = performance.now();
    const readOn = (): void => {
      const read = readFor(steps, SLICE_MS);
      if (read.isDone || performance.now() > shownAt + PROGRESS_MS) {
        shownAt = performance.now();
        setList(read);
      }
      if (!read.isDone) slice = setTimeout(readOn);
    };
    let slice = setTimeout(readOn);
    return () => {
      clearTimeout(slice);
      steps.return(ok([]));
    };
  }, [first, steps]);
  return list;
}

import { useEffect, useState } from 'react';
import type { InputOf, JobName, OutputOf, ProgressOf } from '../../thinking/jobs.js';
import { useRuntime } from './use-runtime.js';

export interface Thought<Name extends JobName> {
  readonly result?: OutputOf<Name>;
  readonly progress?: ProgressOf<Name>;
}

/** Runs a job off the main thread, anew for each `input`, which must be memoized. Null runs none. */
export function useThought<Name extends JobName>(
  job: Name,
  input: InputOf<Name> | null,
): Thought<Name> {
  const { library } = useRuntime();
  const [known, setKnown] = useState<Thought<Name> & { input: unknown }>({ input: null });
  useEffect(() => {
    if (input === null) return;
    const dropped = new AbortController();
    const onProgress = (progress: ProgressOf<Name>): void => setKnown({ input, progress });
    library.think(job, input, { signal: dropped.signal, onProgress }).then(
      (result) => setKnown({ input, result }),
      (error: unknown) => {
        if (!dropped.signal.aborted) throw error;
      },
    );
    return () => dropped.abort();
  }, [library, job, input]);
  return known.input === input ? known : {};
}

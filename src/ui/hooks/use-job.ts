import { useEffect, useState } from 'react';
import type { InputOf, JobName, OutputOf, ProgressOf } from '../../session/jobs.js';
import { useGames } from '../context.js';

interface JobState<Name extends JobName> {
  readonly result?: OutputOf<Name>;
  readonly progress?: ProgressOf<Name>;
}

/** Runs a job off the main thread, anew for each `input`, which must be memoized. Null runs none. */
export function useJob<Name extends JobName>(
  job: Name,
  input: InputOf<Name> | null,
): JobState<Name> {
  const games = useGames();
  const [known, setKnown] = useState<JobState<Name> & { input: unknown }>({ input: null });
  useEffect(() => {
    if (input === null) return;
    const dropped = new AbortController();
    const onProgress = (progress: ProgressOf<Name>): void => setKnown({ input, progress });
    games.runJob(job, input, { signal: dropped.signal, onProgress }).then(
      (result) => setKnown({ input, result }),
      (error: unknown) => {
        if (!dropped.signal.aborted) throw error;
      },
    );
    return () => dropped.abort();
  }, [games, job, input]);
  return known.input === input ? known : {};
}

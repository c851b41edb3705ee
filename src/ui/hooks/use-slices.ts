import { useEffect, useState } from 'react';

// Short enough that a key waits less than a frame for its turn.
const SLICE_MS = 12;

/**
 * Runs a generator a slice at a time, so that keys and drawing carry on. The first `stepsAtOnce` come
 * before the first frame, so that a small job shows no progress at all.
 */
export function useSlices<Progress, Result>(
  start: () => Iterator<Progress, Result>,
  stepsAtOnce = 1,
): IteratorResult<Progress, Result> {
  const [steps] = useState(start);
  const [step, setStep] = useState(() => {
    let next = steps.next();
    for (let count = 1; count < stepsAtOnce && !next.done; count++) next = steps.next();
    return next;
  });
  useEffect(() => {
    if (step.done) return;
    const slice = setImmediate(() => {
      const deadline = performance.now() + SLICE_MS;
      let next = steps.next();
      while (!next.done && performance.now() < deadline) next = steps.next();
      setStep(next);
    });
    return () => clearImmediate(slice);
  }, [step, steps]);
  return step;
}

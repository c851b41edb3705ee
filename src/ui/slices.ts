// Short enough that a key waits less than a frame for its turn.
const SLICE_MS = 12;

/** Long work done a slice at a time, so that keys and drawing carry on. */
export class Sliced<Result> {
  /** From 0 to 1. */
  progress = 0;
  result: Result | null = null;
  private next: NodeJS.Immediate | undefined;

  /** The first `stepsAtOnce` are done before returning, so that small jobs show no progress at all. */
  constructor(
    private readonly steps: Iterator<number, Result>,
    private readonly onProgress: () => void,
    stepsAtOnce = 0,
  ) {
    for (let step = 0; step < stepsAtOnce && this.result === null; step++) this.step();
    this.schedule();
  }

  cancel(): void {
    clearImmediate(this.next);
  }

  private step(): void {
    const step = this.steps.next();
    if (step.done) this.result = step.value;
    else this.progress = step.value;
  }

  private schedule(): void {
    if (this.result !== null) return;
    this.next = setImmediate(() => {
      const deadline = performance.now() + SLICE_MS;
      while (this.result === null && performance.now() < deadline) this.step();
      this.onProgress();
      this.schedule();
    });
  }
}

import { Worker } from 'node:worker_threads';
import {
  JOBS,
  type InputOf,
  type JobName,
  type JobOptions,
  type Lane,
  type RunJob,
} from '../session/jobs.js';

export interface JobRequest {
  readonly name: JobName;
  readonly input: InputOf<JobName>;
}

export type WorkerMessage = { readonly progress: unknown } | { readonly output: unknown };

// Little outlives a job, and V8 would otherwise keep tens of megabytes for young objects. A thread
// that ends with its job gives them back, and is a tenth quicker for having more.
const YOUNG_MB = { kept: 3, ended: 12 };

interface Task extends JobOptions<unknown> {
  readonly request: JobRequest;
  resolve(output: unknown): void;
  reject(reason: unknown): void;
}

/** Runs one lane's jobs in turn, on a thread that starts with the first of them. */
class Thread {
  private worker: Worker | null = null;
  private running: Task | null = null;
  private readonly waiting = new Set<Task>();

  constructor(
    private readonly script: URL,
    /** Whether the thread stays, warm, when it has no job or its job is no longer wanted. */
    private readonly isKept: boolean,
  ) {}

  run(request: JobRequest, options: JobOptions<unknown>): Promise<unknown> {
    const { signal } = options;
    let cancel = (): void => {};
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const task = { ...options, request, resolve, reject };
      cancel = () => this.cancel(task);
      signal?.addEventListener('abort', cancel);
      this.waiting.add(task);
      this.next();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  /** Gives the thread's memory back, unless it is at work. The next job starts it again. */
  rest(): void {
    if (!this.running) this.end();
  }

  private cancel(task: Task): void {
    task.reject(task.signal?.reason);
    this.waiting.delete(task);
    if (task === this.running && !this.isKept) this.end();
    this.next();
  }

  private next(): void {
    const [task] = this.waiting;
    if (task && !this.running) {
      this.waiting.delete(task);
      this.running = task;
      (this.worker ??= this.spawn()).postMessage(task.request);
    }
    // Not at once: whoever waited for the last job may have another.
    if (!this.running && !this.isKept) setImmediate(() => this.rest()).unref();
    // Only a job that somebody waits for keeps the process alive.
    const isAwaited = this.waiting.size > 0 || (this.running && !this.running.signal?.aborted);
    if (isAwaited) this.worker?.ref();
    else this.worker?.unref();
  }

  private spawn(): Worker {
    const maxYoungGenerationSizeMb = this.isKept ? YOUNG_MB.kept : YOUNG_MB.ended;
    const worker = new Worker(this.script, {
      resourceLimits: { maxYoungGenerationSizeMb },
      execArgv: [],
    });
    worker.on('message', (reply: WorkerMessage) => worker === this.worker && this.onMessage(reply));
    worker.on('error', (error) => {
      if (worker !== this.worker) return;
      this.running?.reject(error);
      this.end();
      this.next();
    });
    return worker;
  }

  private onMessage(reply: WorkerMessage): void {
    const task = this.running;
    if ('output' in reply) {
      task?.resolve(reply.output);
      this.running = null;
      this.next();
    } else if (!task?.signal?.aborted) task?.onProgress?.(reply.progress);
  }

  private end(): void {
    void this.worker?.terminate();
    this.worker = null;
    this.running = null;
  }
}

/** `script` is the bundle of `job-worker.ts`. */
export function jobsOnThreads(script: URL): RunJob {
  const threads: Record<Lane, Thread> = {
    short: new Thread(script, true),
    long: new Thread(script, false),
  };
  const runJob = (
    name: JobRequest['name'],
    input: JobRequest['input'],
    options = {},
  ): Promise<unknown> => {
    const { lane } = JOBS[name];
    // Each thread holds about 20 MB, and long jobs come when a game is over.
    if (lane === 'long') threads.short.rest();
    return threads[lane].run({ name, input }, options);
  };
  return runJob as RunJob;
}

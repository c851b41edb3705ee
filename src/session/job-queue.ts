import isEqual from 'fast-deep-equal/es6/index.js';
import { JOBS, type Job, type JobName, type JobOptions, type Lane, type RunJob } from './jobs.js';

/**
 * Of the input's fields, it carries only those that the worker lacks. A copy would take time, and
 * would miss every cache that is keyed on an object such as the rules.
 */
export interface JobRequest {
  readonly name: string;
  readonly keys: readonly string[];
  readonly changed: object;
}

export type WorkerMessage = { readonly progress: unknown } | { readonly output: unknown };

/** One of Node's threads, or a Web Worker. Node's keeps the process alive until `unref`. */
export interface JobWorker {
  postMessage(request: JobRequest): void;
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

export interface WorkerListener {
  readonly onMessage: (message: WorkerMessage) => void;
  readonly onError: (error: unknown) => void;
}

/** Starts a worker that runs `answerJobs`. `isKept`: it will stay between jobs. */
type SpawnWorker = (listener: WorkerListener, isKept: boolean) => JobWorker;

interface Task extends JobOptions<unknown> {
  readonly name: string;
  readonly input: object;
  resolve(output: unknown): void;
  reject(reason: unknown): void;
}

/** Runs jobs in turn, on a worker that starts with the first of them. */
export class JobQueue {
  private worker: JobWorker | null = null;
  /** The fields of earlier inputs, as the worker holds them. */
  private readonly sent = new Map<string, unknown>();
  private running: Task | null = null;
  private readonly waiting = new Set<Task>();

  constructor(
    private readonly spawnWorker: SpawnWorker,
    /** Whether the worker stays, warm, when it has no job or its job is no longer wanted. */
    private readonly isKept: boolean,
  ) {}

  run(name: string, input: object, options: JobOptions<unknown>): Promise<unknown> {
    const { signal } = options;
    let cancel = (): void => {};
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const task = { ...options, name, input, resolve, reject };
      cancel = () => this.cancel(task);
      signal?.addEventListener('abort', cancel);
      this.waiting.add(task);
      this.next();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  /** Gives the worker's memory back, unless it is at work. The next job starts it again. */
  rest(): void {
    if (!this.running) void this.end();
  }

  /** Ends the worker. A job that it was running is never answered. */
  async end(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    this.running = null;
    this.sent.clear();
    await worker?.terminate();
  }

  private cancel(task: Task): void {
    task.reject(task.signal?.reason);
    this.waiting.delete(task);
    if (task === this.running && !this.isKept) void this.end();
    this.next();
  }

  private next(): void {
    const [task] = this.waiting;
    if (task && !this.running) this.start(task);
    // Not at once: whoever waited for the last job may have another.
    if (!this.running && !this.isKept) setTimeout(() => this.rest());
    // Only a job that somebody waits for keeps the process alive.
    const isAwaited = this.waiting.size > 0 || (this.running && !this.running.signal?.aborted);
    if (isAwaited) this.worker?.ref?.();
    else this.worker?.unref?.();
  }

  private start(task: Task): void {
    this.waiting.delete(task);
    this.running = task;
    const { name, input } = task;
    const changed = Object.entries(input).filter(
      ([key, value]) => !isEqual(this.sent.get(key), value),
    );
    this.worker ??= this.spawn();
    this.worker.postMessage({
      name,
      keys: Object.keys(input),
      changed: Object.fromEntries(changed),
    });
    for (const [key, value] of changed) this.sent.set(key, value);
  }

  private spawn(): JobWorker {
    const listener: WorkerListener = {
      onMessage: (reply) => worker === this.worker && this.onMessage(reply),
      onError: (error) => worker === this.worker && this.fail(error),
    };
    const worker = this.spawnWorker(listener, this.isKept);
    return worker;
  }

  private onMessage(reply: WorkerMessage): void {
    const task = this.running;
    if ('output' in reply) {
      task?.resolve(reply.output);
      this.running = null;
      return this.next();
    }
    try {
      if (!task?.signal?.aborted) task?.onProgress?.(reply.progress);
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.running?.reject(error);
    void this.end();
    this.next();
  }
}

/** The screens' jobs, with a queue for each lane. */
export function jobsOnWorkers(spawnWorker: SpawnWorker): RunJob {
  const queues: Record<Lane, JobQueue> = {
    short: new JobQueue(spawnWorker, true),
    long: new JobQueue(spawnWorker, false),
  };
  const runJob = (name: JobName, input: object, options = {}): Promise<unknown> => {
    const { lane } = JOBS[name];
    // Each worker holds about 20 MB, and long jobs come when a game is over.
    if (lane === 'long') queues.short.rest();
    return queues[lane].run(name, input, options);
  };
  return runJob as RunJob;
}

/** The worker's side. A job that throws ends the worker, and the other side gets the error. */
export function answerJobs(
  jobs: Readonly<Record<string, Pick<Job<never, unknown, unknown>, 'run'>>>,
  reply: (message: WorkerMessage) => void,
): (request: JobRequest) => void {
  const fields: Record<string, unknown> = {};
  return ({ name, keys, changed }) => {
    Object.assign(fields, changed);
    const input = Object.fromEntries(keys.map((key) => [key, fields[key]]));
    // Not in an async function, since a page is told only of what its worker throws at once.
    const result = jobs[name]!.run(input as never, (progress) => reply({ progress }));
    void Promise.resolve(result).then((output) => reply({ output }));
  };
}

import isEqual from 'fast-deep-equal/es6/index.js';
import {
  doJob,
  JOBS,
  type InputOf,
  type JobName,
  type JobOptions,
  type Lane,
  type RunJob,
} from './jobs.js';

export interface JobRequest {
  readonly name: JobName;
  readonly input: InputOf<JobName>;
}

export type WorkerMessage = { readonly progress: unknown } | { readonly output: unknown };

/** One of Node's threads, or a Web Worker. Node's keeps the process alive until `unref`. */
interface JobWorker {
  postMessage(request: JobRequest): void;
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

interface WorkerListener {
  readonly onMessage: (message: WorkerMessage) => void;
  readonly onError: (error: unknown) => void;
}

/** Starts a worker that runs `answerJobs`. `isKept`: it will stay between jobs. */
type SpawnWorker = (listener: WorkerListener, isKept: boolean) => JobWorker;

interface Task extends JobOptions<unknown> {
  readonly request: JobRequest;
  resolve(output: unknown): void;
  reject(reason: unknown): void;
}

/** Runs one lane's jobs in turn, on a worker that starts with the first of them. */
class JobQueue {
  private worker: JobWorker | null = null;
  private running: Task | null = null;
  private readonly waiting = new Set<Task>();

  constructor(
    private readonly spawnWorker: SpawnWorker,
    /** Whether the worker stays, warm, when it has no job or its job is no longer wanted. */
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

  /** Gives the worker's memory back, unless it is at work. The next job starts it again. */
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
    if (!this.running && !this.isKept) setTimeout(() => this.rest());
    // Only a job that somebody waits for keeps the process alive.
    const isAwaited = this.waiting.size > 0 || (this.running && !this.running.signal?.aborted);
    if (isAwaited) this.worker?.ref?.();
    else this.worker?.unref?.();
  }

  private spawn(): JobWorker {
    const listener: WorkerListener = {
      onMessage: (reply) => worker === this.worker && this.onMessage(reply),
      onError: (error) => {
        if (worker !== this.worker) return;
        this.running?.reject(error);
        this.end();
        this.next();
      },
    };
    const worker = this.spawnWorker(listener, this.isKept);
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

export function jobsOnWorkers(spawnWorker: SpawnWorker): RunJob {
  const queues: Record<Lane, JobQueue> = {
    short: new JobQueue(spawnWorker, true),
    long: new JobQueue(spawnWorker, false),
  };
  const runJob = (name: JobName, input: JobRequest['input'], options = {}): Promise<unknown> => {
    const { lane } = JOBS[name];
    // Each worker holds about 20 MB, and long jobs come when a game is over.
    if (lane === 'long') queues.short.rest();
    return queues[lane].run({ name, input }, options);
  };
  return runJob as RunJob;
}

/** The worker's side. A job that throws ends the worker, and the other side gets the error. */
export function answerJobs(reply: (message: WorkerMessage) => void): (request: JobRequest) => void {
  // A message is a copy, which would miss every cache that is keyed on an object such as the rules.
  const lastFields = new Map<string, unknown>();
  return ({ name, input }) => {
    const fields = Object.entries(input).map(([key, value]) => {
      if (!isEqual(lastFields.get(key), value)) lastFields.set(key, value);
      return [key, lastFields.get(key)];
    });
    const known = Object.fromEntries(fields) as typeof input;
    reply({ output: doJob(name, known, (progress) => reply({ progress })) });
  };
}

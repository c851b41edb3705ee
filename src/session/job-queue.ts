import { JOBS, type JobName, type JobOptions, type Lane, type RunJob } from './jobs.js';

export interface JobRequest {
  readonly name: JobName;
  readonly input: object;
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

/** Starts a worker that runs `answerJob`. `isKept`: it will stay between jobs. */
type SpawnWorker = (listener: WorkerListener, isKept: boolean) => JobWorker;

interface Task extends JobRequest, JobOptions<unknown> {
  resolve(output: unknown): void;
  reject(reason: unknown): void;
}

/** Runs jobs in turn, on a worker that starts with the first of them. */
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
      const task = { ...options, ...request, resolve, reject };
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

  /** Ends the worker. A job that it was running is never answered. */
  private end(): void {
    this.worker?.terminate();
    this.worker = null;
    this.running = null;
  }

  private cancel(task: Task): void {
    task.reject(task.signal?.reason);
    this.waiting.delete(task);
    if (task === this.running && !this.isKept) this.end();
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
    this.worker ??= this.spawn();
    this.worker.postMessage({ name: task.name, input: task.input });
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
    this.end();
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
    return queues[lane].run({ name, input }, options);
  };
  return runJob as RunJob;
}

/** The worker's side. A job that throws ends the worker, and the other side gets the error. */
export function answerJob(
  { name, input }: JobRequest,
  reply: (message: WorkerMessage) => void,
): void {
  reply({ output: JOBS[name].run(input as never, (progress) => reply({ progress })) });
}

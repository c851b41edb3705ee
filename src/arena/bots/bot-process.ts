import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { printable } from '../../text/printable.js';
import { count } from '../../text/words.js';

/** A bot has lost the game by its conduct. The message is a sentence about it. */
export class Forfeit extends Error {}

// The longest fleet or salvo is a few hundred characters.
const MOST_UNREAD = 16 * 1024;
const KEPT_ERROR_TEXT = 2000;
const KEPT_ERROR_LINES = 12;
// Time for a bot to save what it has learned, once its input has ended.
const LEAVING_MS = 1000;

/** A running bot, as lines out and lines in. Once it has failed, every reply fails the same way. */
export class BotProcess {
  private readonly group: ProcessGroup;
  private readonly closed: Promise<void>;
  private unread = '';
  private errorText = '';
  private failure: Forfeit | null = null;
  private lastReply: Promise<unknown> = Promise.resolve();
  private onChange = (): void => {};

  constructor(
    command: string,
    private readonly timeoutSeconds: number,
  ) {
    this.group = startGroup(command);
    const { child } = this.group;
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.onOutput(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errorText = (this.errorText + text).slice(-KEPT_ERROR_TEXT);
    });
    // A bot that has stopped reading is caught by its exit, or by its silence.
    child.stdin.on('error', () => {});
    child.on('error', (error) => this.fail(`It could not be started: ${error.message}.`));
    this.closed = new Promise((resolve) => {
      child.on('close', (status, signal) => {
        this.fail(signal ? `It crashed with ${signal}.` : `It exited with status ${status}.`);
        resolve();
      });
    });
  }

  send(line: string): void {
    this.group.child.stdin.write(line);
  }

  /** Replies are taken in order, so one that a game no longer waits for is not left for the next. */
  reply(): Promise<string> {
    const line = this.lastReply.then(() => this.nextLine());
    this.lastReply = line.catch(() => {});
    return line;
  }

  /** The end of what it has written to standard error. */
  lastErrors(): string[] {
    const lines = this.errorText.split('\n').map((line) => printable(line).trimEnd());
    return lines.filter((line) => line !== '').slice(-KEPT_ERROR_LINES);
  }

  async close(): Promise<void> {
    const { child, kill } = this.group;
    child.stdin.end();
    const timer = setTimeout(() => void this.stop(), LEAVING_MS);
    await this.closed;
    clearTimeout(timer);
    await kill();
  }

  /** A process that has left the group may hold the pipes open, so they are not waited for. */
  private async stop(): Promise<void> {
    await this.group.kill();
    for (const stream of this.group.child.stdio) stream?.destroy();
  }

  private onOutput(text: string): void {
    if (this.failure) return;
    this.unread += text;
    if (this.unread.length <= MOST_UNREAD) return this.onChange();
    this.unread = '';
    this.fail(`It flooded its output, with over ${MOST_UNREAD / 1024} KiB unasked or in one line.`);
  }

  private fail(cause: string): void {
    this.failure ??= new Forfeit(cause);
    this.onChange();
    void this.stop();
  }

  private nextLine(): Promise<string> {
    return new Promise((resolve, reject) => {
      const limit = count(this.timeoutSeconds, 'second');
      const timer = setTimeout(
        () => this.fail(`It was silent for ${limit}. A reply must end its line, and be flushed.`),
        this.timeoutSeconds * 1000,
      );
      this.onChange = () => {
        const start = this.unread.search(/\S/);
        const end = start < 0 ? -1 : this.unread.indexOf('\n', start);
        if (end >= 0) resolve(this.unread.slice(start, end));
        else if (this.failure) reject(this.failure);
        else return;
        this.unread = this.unread.slice(end + 1);
        this.onChange = () => {};
        clearTimeout(timer);
      };
      this.onChange();
    });
  }
}

/** A shell command, with every process that it starts. */
interface ProcessGroup {
  readonly child: ChildProcessWithoutNullStreams;
  /** Ends them all. It may be called again. */
  readonly kill: () => Promise<void>;
}

// The guard waits for its input to end, as it does however this program ends, even by SIGKILL.
const GUARD = 'read line; kill -s KILL -- "-$0"';

// The command waits for a line that says its guard is there, or a kill in between would miss it.
const ONCE_GUARDED = 'read line && exec /bin/sh -c "$0"';

function startGroup(command: string): ProcessGroup {
  const hasGroups = process.platform !== 'win32';
  const child = hasGroups
    ? spawn('/bin/sh', ['-c', ONCE_GUARDED, command], { detached: true })
    : spawn(command, { shell: true, windowsHide: true });
  const { pid } = child;
  if (pid === undefined) return { child, kill: () => Promise.resolve() };
  const exited = once(child, 'exit');
  const killAll = hasGroups ? guardOf(pid) : () => killTree(child);
  if (hasGroups) child.stdin.write('\n');
  let killed: Promise<void> | undefined;
  const kill = (): Promise<void> => (killed ??= Promise.all([killAll(), exited]).then(() => {}));
  // At once, before the system can give its number to another process.
  void exited.then(kill);
  return { child, kill };
}

function guardOf(group: number): () => Promise<unknown> {
  const guard = spawn('/bin/sh', ['-c', GUARD, String(group)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const done = once(guard, 'exit');
  return () => {
    guard.stdin.destroy();
    return done;
  };
}

/** On Windows, Node itself ends a child that outlives it. */
async function killTree({ pid, exitCode }: ChildProcessWithoutNullStreams): Promise<void> {
  if (exitCode !== null) return;
  await once(spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true }), 'exit');
}

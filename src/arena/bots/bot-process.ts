import {
  spawn,
  spawnSync,
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
} from 'node:child_process';
import { once } from 'node:events';
import { LineSplitter } from '../../text/lines.js';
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
  hasReplied = false;

  private readonly group: ProcessGroup;
  private readonly closed: Promise<void>;
  private readonly splitter = new LineSplitter(MOST_UNREAD);
  private unread: string[] = [];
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
    this.unread = this.unread.concat(this.splitter.push(text).map((line) => line.text));
    // A line that was cut passes the limit by its end alone.
    const size = this.unread.reduce((sum, line) => sum + line.length + 1, 0);
    if (size <= MOST_UNREAD) return this.onChange();
    this.unread = [];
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
        const at = this.unread.findIndex((line) => line.trim() !== '');
        this.hasReplied ||= at >= 0;
        if (at >= 0) resolve(this.unread[at]!.trim());
        else if (this.failure) reject(this.failure);
        else return;
        this.unread = this.unread.slice(at + 1);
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
  const { pid } = withPipes(child);
  if (pid === undefined) return { child, kill: () => Promise.resolve() };
  const exited = once(child, 'exit');
  const killAll = hasGroups ? guardOf(pid) : treeOf(child);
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
  const done = once(withPipes(guard), 'exit');
  return () => {
    guard.stdin.destroy();
    return done;
  };
}

/** When Node exits it ends only `cmd.exe`, and not the bot that runs in it. */
function treeOf(child: ChildProcess): () => Promise<unknown> {
  const kill = (): void => {
    process.off('exit', kill);
    if (child.exitCode !== null) return;
    spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
  };
  process.on('exit', kill);
  return () => Promise.resolve(kill());
}

/** Node makes no pipes when it is out of files. That is no fault of the bot's, so the duel stops. */
function withPipes(child: ChildProcess): ChildProcess {
  if (child.stdin) return child;
  child.on('error', () => {});
  throw Object.assign(new Error('Too many files are open.'), { code: 'EMFILE' });
}

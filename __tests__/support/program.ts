import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach } from '@jest/globals';
import { PROGRAM } from '../../scripts/bundle.js';
import { cleanEnvironment } from '../../scripts/environment.js';
import { Waiter } from '../../scripts/waiter.js';

const folders: string[] = [];
const running = new Set<Piped>();

afterEach(() => Promise.all([...running].map((program) => program.kill())));
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder that goes when the test file ends. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'battleship-')));
  return folders.at(-1)!;
}

/** The built program on pipes, and so in plain mode. */
export class Piped {
  stdout = '';
  stderr = '';
  readonly exited: Promise<number | null>;
  readonly child: ChildProcessWithoutNullStreams;
  private read = 0;
  private readonly waiter = new Waiter(() => `${this.stdout.slice(-2000)}\n${this.stderr}`);

  constructor(args: string[], env: Record<string, string> = {}) {
    this.child = spawn(process.execPath, [PROGRAM, ...args], { env: cleanEnvironment(env) });
    running.add(this);
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
        this.waiter.check();
      });
    }
    this.child.stdin.on('error', () => {});
    this.exited = new Promise((resolve) => this.child.on('close', resolve));
    void this.exited.then(() => running.delete(this));
  }

  send(...lines: string[]) {
    this.child.stdin.write(lines.map((line) => `${line}\n`).join(''));
  }

  /** Waits for output past what the last call matched, and returns the match. */
  async sees(pattern: RegExp): Promise<RegExpExecArray> {
    const match = await this.waiter.until(
      () => pattern.exec(this.stdout.slice(this.read)),
      pattern,
    );
    this.read += match.index + match[0].length;
    return match;
  }

  kill() {
    this.child.kill('SIGKILL');
    return this.exited;
  }
}

/** Runs the built program to its end, with these lines as its whole input. */
export async function run(args: string[], lines: string[] = [], env: Record<string, string> = {}) {
  const program = new Piped(args, env);
  program.send(...lines);
  program.child.stdin.end();
  const status = await program.exited;
  return { status, stdout: program.stdout, stderr: program.stderr };
}

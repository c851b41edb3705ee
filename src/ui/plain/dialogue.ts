import { typedWords } from '../../game/typed.js';
import type { SettingsStore } from '../../session/settings.js';
import { LineSplitter, type SplitLine } from '../../text/lines.js';
import { LONGEST_INPUT, printable } from '../../text/printable.js';

// A script has its next line ready sooner than this, and a person does not.
const PERSON_MS = 500;

const ECHO_WARNING =
  'Warning: typing cannot be hidden here, so your ships will stay on the screen. Type random ' +
  'instead, or play on a real terminal. In Git Bash: winpty battleship.cmd, or Windows Terminal.';

/** Unwinds plain mode from any depth: the player quit, or the input ended. */
export class Quit extends Error {}

/** For a prompt that takes numbers of its own, where `4` is no way out. */
export function quitIfAsked(line: string): void {
  if (/^(quit|exit|q)$/.test(typedWords(line))) throw new Quit();
}

export interface ReadOptions {
  /** Keeps a terminal from echoing the line. */
  readonly secret?: boolean;
  /** Ends the wait, with null. */
  readonly signal?: AbortSignal;
  /** A line that this refuses stays first in the queue. */
  readonly takes?: (line: string) => boolean;
}

/** As much of Node's `process` as plain mode needs. A web page has a likeness of it. */
export interface Streams {
  readonly stdin: {
    readonly isTTY: boolean;
    readonly isRaw: boolean;
    on(event: 'data' | 'end' | 'error', listener: (chunk: string) => void): unknown;
    setEncoding(encoding: 'utf8'): unknown;
    setRawMode(isRaw: boolean): unknown;
  } & Record<'pause' | 'resume' | 'destroy', () => unknown>;
  readonly stdout: {
    readonly isTTY: boolean;
    readonly writableNeedDrain: boolean;
    on(event: 'drain', listener: () => void): unknown;
    write(text: string): unknown;
  };
  once?(signal: 'SIGINT', listener: () => void): unknown;
  off?(signal: 'SIGINT', listener: () => void): unknown;
}

/** Lines out and lines in. Nothing but text is ever written, so it suits any reader. */
export class Dialogue {
  private readonly lines: string[] = [];
  private readonly splitter = new LineSplitter(LONGEST_INPUT);
  private ended = false;
  private warned = false;
  private readonly interruption = new AbortController();
  private wake = (): void => {};

  constructor(
    private readonly input: Streams['stdin'],
    private readonly output: Streams['stdout'],
    readonly settings: SettingsStore,
  ) {
    input.setEncoding('utf8');
    input.on('data', (chunk: string) => this.receive(chunk));
    input.on('end', () => this.end());
    input.on('error', () => this.end());
    output.on('drain', () => this.wake());
  }

  /** Whether to say as little as will do, and draw nothing: somebody is listening. */
  get isBrief(): boolean {
    return this.settings.current().brief;
  }

  /** Aborted by Ctrl+C, with `Quit` as its reason. Hand it to any long piece of work. */
  get interrupted(): AbortSignal {
    return this.interruption.signal;
  }

  /** Whether a person types the lines as they go, rather than a script having them ready. */
  get isLive(): boolean {
    return this.input.isTTY;
  }

  say(...lines: readonly string[]): void {
    if (lines.length > 0) this.output.write(`${lines.join('\n')}\n`);
  }

  ring(): void {
    if (this.output.isTTY) this.output.write('\x07');
  }

  async ask(prompt: string): Promise<string> {
    return (await this.prompt(prompt, {})) ?? '';
  }

  /** With no prompt, what was said last stands for one. */
  async prompt(
    prompt: string | null,
    { secret, signal, takes }: ReadOptions,
  ): Promise<string | null> {
    // Before the prompt shows, and until one that is no secret, or quick typing would be echoed.
    this.setEcho(secret !== true);
    if (prompt !== null) this.say(prompt);
    signal?.addEventListener('abort', () => this.wake(), { once: true });
    const warning = secret && !this.isLive ? this.warnOfEcho() : undefined;
    try {
      while (!signal?.aborted) {
        const [line] = this.lines;
        if (line === undefined && this.ended) throw new Quit();
        // Answers that nobody is reading yet would pile up in memory.
        const isDue = line !== undefined && !this.output.writableNeedDrain;
        if (isDue && (takes?.(line) ?? true)) return this.lines.shift()!;
        if (line === undefined) this.input.resume();
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
      return null;
    } finally {
      clearTimeout(warning);
    }
  }

  /** Drops what was typed ahead, and makes the prompt quit. */
  interrupt(): void {
    this.lines.length = 0;
    this.splitter.partial = '';
    this.interruption.abort(new Quit());
    this.end();
  }

  close(): void {
    this.setEcho(true);
    this.input.destroy();
  }

  /** A person may be at the far end of a pipe, as in Git Bash, where the echo is out of our reach. */
  private warnOfEcho(): NodeJS.Timeout | undefined {
    const warn = (): void => {
      if (!this.warned) console.error(ECHO_WARNING);
      this.warned = true;
    };
    return process.env.MSYSTEM ? void warn() : setTimeout(warn, PERSON_MS);
  }

  private setEcho(on: boolean): void {
    if (this.isLive && this.input.isRaw === on) this.input.setRawMode(!on);
  }

  /** With the echo off the terminal edits nothing, so the editing keys arrive here. */
  private receive(chunk: string): void {
    const { splitter, input } = this;
    // eslint-disable-next-line no-control-regex
    for (const piece of chunk.split(/([\x03\x04\x08\x15\x7f])/)) {
      if (input.isRaw && (piece === '\x03' || piece === '\x04')) return this.interrupt();
      if (piece === '\x7f' || piece === '\b') splitter.partial = splitter.partial.slice(0, -1);
      else if (input.isRaw && piece === '\x15') splitter.partial = '';
      else this.queue(splitter.push(piece));
    }
    // An endless pipe must not be read faster than it is played.
    if (this.lines.length > 0 && !this.isLive) this.input.pause();
    this.wake();
  }

  private queue(lines: readonly SplitLine[]): void {
    for (const { text, isCut } of lines) {
      // What is left of a line that was cut must not pass for a move: no parser takes the NUL.
      this.lines.push(`${printable(text)}${isCut ? '...\0' : ''}`.trim());
    }
  }

  private end(): void {
    this.queue(this.splitter.end());
    this.ended = true;
    this.wake();
  }
}

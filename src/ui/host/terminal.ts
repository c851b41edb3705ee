import { InputDecoder, type Input } from './input.js';
import type { CursorReport } from './sequences.js';

// The alternate screen, no cursor, no wrapping at the edge, and pastes marked as such.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

// East Asian terminals may draw these two columns wide. We write them, ask where the cursor went
// and erase them. On the first row, the answer could not be told from Shift+F3.
const AMBIGUOUS = '·■▀─←';
const MEASURE = `\x1b[2;1H${AMBIGUOUS}\x1b[6n\x1b[2K`;

const { STY, TERM = '' } = process.env;
const IN_GNU_SCREEN = Boolean(STY) || TERM.startsWith('screen.');
// These may have no alternate screen, and would leave the last frame under the shell's prompt.
const WIPE = IN_GNU_SCREEN || /^(linux|vt)/.test(TERM) ? '\x1b[0m\x1b[H\x1b[J' : '';

const HAS_JOB_CONTROL = process.platform !== 'win32';
const FATAL_SIGNALS: readonly NodeJS.Signals[] = [
  'SIGTERM',
  'SIGHUP',
  HAS_JOB_CONTROL ? 'SIGQUIT' : 'SIGBREAK',
];

const KILL_GRACE_MS = 100;

/** Leaves these signals to the system for a while. Ink has listeners too. */
function withoutListeners(signals: readonly NodeJS.Signals[], work: () => void): void {
  const listeners = signals.map((signal) => process.listeners(signal));
  for (const signal of signals) process.removeAllListeners(signal);
  work();
  signals.forEach((signal, at) => listeners[at]!.forEach((one) => process.on(signal, one)));
}

export interface TerminalListener {
  /** All the inputs that arrived together, in order. */
  onInput(inputs: readonly Input[]): void;
  /** The screen's contents can no longer be trusted: it was resized, used by the shell, or misdrawn. */
  onDisturbed(): void;
}

/** Takes the terminal over, and gives it back however the program ends or is paused. */
export class Terminal {
  /** Whether characters of ambiguous width take two columns. `onDisturbed` tells of a change. */
  ambiguousIsWide = false;
  private active = false;
  private mouse = false;
  private readonly decoder = new InputDecoder(process.env, (report) => this.measured(report));
  private flushTimer: NodeJS.Timeout | undefined;
  private readonly undo: (() => void)[] = [];

  constructor(private readonly listener: TerminalListener) {}

  get size(): { width: number; height: number } {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  open(): void {
    const { stdin, stdout } = process;
    // First in line, so that the error is printed on the normal screen.
    this.on(process, 'uncaughtException', () => this.leave());
    this.on(process, 'exit', () => this.leave());
    this.on(process, 'SIGINT', () => this.listener.onInput([{ kind: 'key', name: 'ctrl-c' }]));
    for (const signal of FATAL_SIGNALS) this.on(process, signal, () => this.die(signal));
    if (HAS_JOB_CONTROL) {
      this.on(process, 'SIGTSTP', () => this.stop(process.pid));
      this.on(process, 'SIGCONT', () => this.reenter());
    }
    this.on(stdout, 'resize', () => this.listener.onDisturbed());
    this.on(stdout, 'error', () => this.die('SIGHUP'));
    this.on(stdin, 'error', () => this.die('SIGHUP'));
    this.on(stdin, 'end', () => this.die('SIGHUP'));
    this.enter();
    this.on(stdin.setEncoding('utf8'), 'data', (chunk: string) =>
      this.receive(this.decoder.feed(chunk)),
    );
    stdin.resume();
  }

  close(): void {
    clearTimeout(this.flushTimer);
    this.leave();
    for (const undo of this.undo.splice(0)) undo();
    process.stdin.pause();
  }

  write(text: string): void {
    if (this.active && text) process.stdout.write(text);
  }

  /** Asks how wide ambiguous characters are, and does not wait. Call it before painting a whole frame. */
  measureWidths(): void {
    this.write(MEASURE);
  }

  captureMouse(asked: boolean): void {
    // While it reports the mouse, GNU screen holds Esc back until the next key. Esc matters more.
    const wanted = asked && !IN_GNU_SCREEN;
    if (wanted !== this.mouse) this.write(wanted ? MOUSE_ON : MOUSE_OFF);
    this.mouse = wanted;
  }

  /** Raw mode turns Ctrl+Z into a key, so we stop the whole job ourselves: `npm start` included. */
  suspend(): void {
    if (HAS_JOB_CONTROL) this.stop(0);
  }

  private stop(target: number): void {
    this.leave();
    // In the background no handler could run, as taking the terminal stops us again. With nothing
    // left to restore, `kill` may as well end us itself.
    withoutListeners(['SIGTSTP', 'SIGINT', ...FATAL_SIGNALS], () => {
      // Returns when the shell continues us, or at once where nobody could.
      process.kill(target, 'SIGTSTP');
      // zsh's `kill` continues a job first, and only then signals it.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, KILL_GRACE_MS);
      this.reenter();
    });
  }

  private reenter(): void {
    this.leave();
    this.enter();
    // A resize while we were stopped went to the shell.
    process.kill(process.pid, 'SIGWINCH');
    this.listener.onDisturbed();
  }

  /** Dies of the signal itself: the parent should see why, and Node 20 aborts on an ordinary exit. */
  private die(signal: NodeJS.Signals): void {
    // A terminal that is gone makes the restoring fail, with errors that nobody can read.
    for (const stream of [process.stdin, process.stdout]) stream.on('error', () => {});
    this.close();
    // Ink listens too, and any listener keeps the signal from ending the process.
    process.removeAllListeners(signal);
    if (HAS_JOB_CONTROL) process.kill(process.pid, signal);
    else process.exit(1);
  }

  private enter(): void {
    process.stdin.setRawMode(true);
    this.active = true;
    this.write(ENTER);
  }

  private leave(): void {
    if (!this.active) return;
    this.captureMouse(false);
    this.write(WIPE + LEAVE);
    this.active = false;
    process.stdin.setRawMode(false);
  }

  private measured({ x, y }: CursorReport): void {
    if (y !== 1 || x <= AMBIGUOUS.length) return;
    this.ambiguousIsWide = true;
    this.listener.onDisturbed();
  }

  private receive(inputs: readonly Input[]): void {
    clearTimeout(this.flushTimer);
    const { patienceMs } = this.decoder;
    if (patienceMs !== null) {
      this.flushTimer = setTimeout(() => this.receive(this.decoder.flush()), patienceMs);
    }
    if (inputs.length > 0) this.listener.onInput(inputs);
  }

  private on(emitter: NodeJS.EventEmitter, event: string, handler: (chunk: string) => void): void {
    emitter.prependListener(event, handler);
    this.undo.push(() => emitter.off(event, handler));
  }
}

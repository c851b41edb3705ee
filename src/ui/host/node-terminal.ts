import { execFile } from 'node:child_process';
import { writeText } from 'tinyclip';
import type { Size } from '../../game/cell.js';
import type { ColorDepth } from '../theme/colors.js';

// The alternate screen, no cursor, no wrapping at the edge, and pastes marked as such.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

const { STY, TMUX, TERM = '' } = process.env;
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

/** Libraries that decide this switch colour off whenever `CI` is set, even on a real terminal. */
export function colorDepthOf(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): ColorDepth {
  const { TERM = '', COLORTERM = '' } = env;
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || /direct|kitty|ghostty|wezterm/.test(TERM)) {
    // GNU screen passes these on from the terminal outside it, and then drops full colour.
    return env.STY || (TERM.startsWith('screen') && !env.TMUX) ? '256' : 'true';
  }
  // The Windows console sets no TERM, and has had full colour for longer than Node 20 has run on it.
  if (TERM === '' && platform === 'win32') return 'true';
  if (/256|alacritty|foot/.test(TERM)) return '256';
  return /^vt\d|mono|-m$/.test(TERM) ? 'none' : '16';
}

interface TerminalListener {
  /** What arrived together, as the terminal sent it. */
  onData(text: string): void;
  /** The game is asked to quit by other means than a key. */
  onInterrupt(): void;
  /** The screen's contents can no longer be trusted: it was resized, or used by the shell. */
  onDisturbed(): void;
}

/** The terminal that Node runs in. Takes it over, and gives it back however the program ends or is paused. */
export class NodeTerminal {
  readonly depth = colorDepthOf(process.env, process.platform);
  readonly locale = process.env.LC_ALL || process.env.LANG || '';
  readonly isRemote = Boolean(process.env.SSH_CONNECTION || process.env.SSH_TTY);
  private active = false;
  private mouse = false;
  private listener: TerminalListener | undefined;
  private readonly undo: (() => void)[] = [];

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  open(listener: TerminalListener): void {
    this.listener = listener;
    const { stdin, stdout } = process;
    // First in line, so that the error is printed on the normal screen.
    this.on(process, 'uncaughtException', () => this.leave());
    this.on(process, 'exit', () => this.leave());
    this.on(process, 'SIGINT', () => listener.onInterrupt());
    for (const signal of FATAL_SIGNALS) this.on(process, signal, () => this.die(signal));
    if (HAS_JOB_CONTROL) {
      this.on(process, 'SIGTSTP', () => this.stop(process.pid));
      this.on(process, 'SIGCONT', () => this.reenter());
    }
    this.on(stdout, 'resize', () => listener.onDisturbed());
    this.on(stdout, 'error', () => this.die('SIGHUP'));
    this.on(stdin, 'error', () => this.die('SIGHUP'));
    this.on(stdin, 'end', () => this.die('SIGHUP'));
    this.enter();
    this.on(stdin.setEncoding('utf8'), 'data', (chunk: string) => listener.onData(chunk));
    stdin.resume();
  }

  close(): void {
    this.leave();
    for (const undo of this.undo.splice(0)) undo();
    process.stdin.pause();
  }

  write(text: string): void {
    if (this.active && text) process.stdout.write(text);
  }

  ring(): void {
    this.write('\x07');
  }

  /** Resolves with whether the text is known to be on the player's clipboard. */
  async copy(text: string): Promise<boolean> {
    // OSC 52 reaches the player's own clipboard, over SSH too, but no terminal says if it obeyed.
    this.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
    // As installed, tmux passes that on only from its own commands. It keeps a copy to paste, too.
    if (TMUX) execFile('tmux', ['set-buffer', '-w', '--', text], () => {});
    // The clipboard of a distant machine is not the player's.
    if (this.isRemote) return false;
    return writeText(text).then(
      () => true,
      () => false,
    );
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
    this.listener?.onDisturbed();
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

  private on(emitter: NodeJS.EventEmitter, event: string, handler: (chunk: string) => void): void {
    emitter.prependListener(event, handler);
    this.undo.push(() => emitter.off(event, handler));
  }
}

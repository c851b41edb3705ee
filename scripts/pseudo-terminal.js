import xterm from '@xterm/headless';
import pty from 'node-pty';
import { cleanEnvironment } from './environment.js';
import { Waiter } from './waiter.js';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
};

/** A program on a real pseudo-terminal, with a terminal emulator showing what it draws. */
export class PseudoTerminal {
  /** Every byte written so far. */
  output = '';
  #waiter;
  #unparsed = 0;

  constructor(file, args, { columns = 80, rows = 24, env = {}, giveUpMs } = {}) {
    this.#waiter = new Waiter(() => this.text, giveUpMs);
    this.screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.process = pty.spawn(file, args, { cols: columns, rows, env: cleanEnvironment(env) });
    this.process.onData((data) => {
      this.output += data;
      this.#unparsed++;
      this.screen.write(data, () => {
        this.#unparsed--;
        this.#waiter.check();
      });
    });
    /** Resolves with `{ exitCode, signal }` once the last output is on the screen. */
    this.exited = new Promise((resolve) =>
      this.process.onExit((ending) => this.screen.write('', () => resolve(ending))),
    );
  }

  get lines() {
    const { active } = this.screen.buffer;
    return Array.from({ length: this.screen.rows }, (_, row) =>
      (active.getLine(active.baseY + row)?.translateToString(true) ?? '').trimEnd(),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  send(...keys) {
    this.process.write(keys.join(''));
  }

  /** Columns and rows are counted from 0. */
  click(x, y, button = 0) {
    this.send(`\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`);
  }

  resize(columns, rows) {
    this.screen.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  /** Waits until the condition holds between frames, never in the middle of one. */
  until(condition, what) {
    const settled = () => this.#unparsed === 0 && !this.screen.modes.synchronizedOutputMode;
    return this.#waiter.until(() => settled() && condition(), what ?? condition);
  }

  sees(wanted) {
    const find = () =>
      typeof wanted === 'string' ? this.text.includes(wanted) : wanted.exec(this.text);
    return this.until(find, wanted);
  }

  /** Sends keys, then waits for what they should bring. */
  press(keys, wanted) {
    this.send(keys);
    return this.sees(wanted);
  }

  kill(signal = 'SIGKILL') {
    this.process.kill(signal);
    return this.exited;
  }
}

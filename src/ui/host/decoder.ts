import { LONGEST_INPUT } from '../../text/printable.js';
import { NOT_ESCAPE } from '../actions.js';
import { findPastes, type Input, type KeyInput } from './input.js';
import { isForeign, KeyboardLayout } from './keyboard-layouts.js';

/** The terminal's answer when asked where its cursor is. Counted from 0. */
export interface CursorReport {
  readonly kind: 'cursor';
  readonly x: number;
  readonly y: number;
}

const KEYS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift-tab',
  '1~': 'home',
  '7~': 'home',
  '4~': 'end',
  '8~': 'end',
  '3~': 'delete',
  '5~': 'page-up',
  '6~': 'page-down',
};

// What may follow ESC, after ECMA-48. Each is swallowed whole, known or not, so that a space or
// a letter inside one is never taken for a key. First come the Linux console's function keys, the
// old mouse report and rxvt's shifted keys, which break the rules.
/* eslint-disable no-control-regex */
const WHOLE =
  /^(?:\[\[[^]|\[M[^]{3}|\[\d+\$|\[(?![[M])[ -?]*[@-~]|O[0-9;]*[@-~]|[\]P_][^\x07\x1b\x03]*(?:\x07|\x1b\\)|[()][0-~])/;
const UNFINISHED = /^(?:\[\[|\[M[^]{0,2}|\[[ -?]*|O[0-9;]*|[\]P_][^\x07\x1b\x03]*\x1b?|[()]?)$/;
const BROKEN = /^(?:\[[ -?]*|[\]P_][^\x07\x1b\x03]*)/;
/* eslint-enable no-control-regex */

/** The sequence that starts the text after an ESC: empty if none does, null if more is to come. */
function sequenceAt(text: string): string | null {
  const [whole] = WHOLE.exec(text) ?? [];
  if (whole !== undefined) return whole;
  return UNFINISHED.test(text) ? null : (BROKEN.exec(text)?.[0] ?? '');
}

/** What a key of the keypad types. In application mode it is sent 64 places further up ASCII. */
function keypadCharacter(sequence: string): string | undefined {
  const [, letter] = /^O[\d;]*([Mj-y])$/.exec(sequence) ?? [];
  return letter && String.fromCharCode(letter.charCodeAt(0) - 64);
}

function decodeSequence(sequence: string): Input | CursorReport | null {
  const [, code, column, row] = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence) ?? [];
  if (code === '64' || code === '65') {
    return { kind: 'key', name: code === '64' ? 'wheel-up' : 'wheel-down' };
  }
  if (code === '0' || code === '2') {
    const button = code === '0' ? 'left' : 'right';
    return { kind: 'pointer', button, x: Number(column) - 1, y: Number(row) - 1 };
  }
  const [, y, x] = /^\[(\d+);(\d+)R$/.exec(sequence) ?? [];
  if (y) return { kind: 'cursor', x: Number(x) - 1, y: Number(y) - 1 };
  // A modifier changes nothing: Shift+Up is Up. In rxvt it makes the letter small.
  const [, letter, number] = /^(?:[[O](?:1;\d+)?([A-Za-d])|\[(\d)(?:;\d+)?~)$/.exec(sequence) ?? [];
  const name = KEYS[letter?.toUpperCase() ?? `${number}~`];
  return name ? { kind: 'key', name } : null;
}

const ESC = '\x1b';
const ESCAPE_KEY: KeyInput = { kind: 'key', name: 'escape' };
const PASTE_START = '[200~';
const PASTE_END = `${ESC}[201~`;

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x01': 'ctrl-a',
  '\x03': 'ctrl-c',
  '\x05': 'ctrl-e',
  '\x0b': 'ctrl-k',
  '\x0c': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x17': 'ctrl-w',
  '\x1a': 'ctrl-z',
};

// Esc should feel quick, but a slow link can hold back the rest of an arrow.
const PATIENCE_MS = {
  local: { escape: 60, sequence: 1000, paste: 3000 },
  remote: { escape: 250, sequence: 3000, paste: 3000 },
};

/* eslint-disable no-control-regex */
/** Alt and a key, by itself. With `[` or `O` it is more likely half of an arrow. */
const ALT_KEY = /^\x1b[^\x1b\x03\t[O]$/u;
/** Among other keys, ESC and a letter is Alt unless the typing goes on: then Esc was typed ahead. */
const ESCAPES_PARTNER = /^(?:\t|\p{L}(?=\x1b|$))/u;
/* eslint-enable no-control-regex */

/** The rest of a sequence whose ESC has already been taken for the Esc key. */
const LATE_TAIL = /^(?:\[|O[A-DFHMP-Sj-y])/;

/** Turns what a terminal sends into inputs. A chunk is what arrived together. */
export class InputDecoder {
  private buffer = '';
  private paste: string | null = null;
  private afterReturn = false;
  private afterEscape = false;
  private isLate = false;
  private readonly keyboard: KeyboardLayout;
  private patience: typeof PATIENCE_MS.local;

  constructor(
    { locale = '', isRemote }: { locale?: string; isRemote?: boolean } = {},
    private readonly onCursor?: (report: CursorReport) => void,
  ) {
    this.keyboard = new KeyboardLayout(locale);
    this.patience = PATIENCE_MS[isRemote ? 'remote' : 'local'];
  }

  /** How long to wait for the rest of what has begun before calling `flush`; null if nothing has. */
  get patienceMs(): number | null {
    if (this.paste !== null) return this.patience.paste;
    if (this.buffer === ESC) return this.patience.escape;
    return this.buffer !== '' || this.afterEscape ? this.patience.sequence : null;
  }

  feed(chunk: string): Input[] {
    const inputs: Input[] = [];
    if (this.afterEscape && LATE_TAIL.test(chunk)) {
      this.buffer = ESC;
      this.isLate = true;
      // The link is slower than it seemed.
      this.patience = PATIENCE_MS.remote;
    }
    this.afterEscape = false;
    if (this.paste === null) {
      if (this.buffer === '' && ALT_KEY.test(chunk)) return [];
      // Alt sends its ESC together with the key, so these were two presses.
      if (this.buffer === ESC && sequenceAt(chunk) === '') {
        this.buffer = '';
        inputs.push(ESCAPE_KEY);
      }
    }
    this.buffer += chunk;
    while (this.buffer !== '') {
      const input = this.paste === null ? this.takeKey() : this.takePaste();
      if (input === 'wait') break;
      if (input?.kind === 'cursor') this.onCursor?.(input);
      else if (input) inputs.push(input);
    }
    return findPastes(inputs);
  }

  flush(): Input[] {
    const { buffer, paste } = this;
    this.buffer = '';
    this.paste = null;
    this.isLate = false;
    this.afterEscape = paste === null && buffer === ESC;
    if (paste !== null) return [{ kind: 'paste', text: paste }];
    return this.afterEscape ? [ESCAPE_KEY] : [];
  }

  private take(length: number): string {
    const taken = this.buffer.slice(0, length);
    this.buffer = this.buffer.slice(length);
    return taken;
  }

  private keyOf(char: string): KeyInput | null {
    const name = CONTROL_KEYS[char];
    if (name) return { kind: 'key', name };
    if (/\p{Cc}/u.test(char)) return null;
    const key = { kind: 'key', name: this.keyboard.nameOf(char), text: char } as const;
    return isForeign(char) ? { ...key, foreign: true } : key;
  }

  private takeKey(): Input | CursorReport | 'wait' | null {
    const [char = ''] = this.buffer;
    const secondHalfOfReturn = char === '\n' && this.afterReturn;
    this.afterReturn = char === '\r';
    if (char !== ESC) {
      this.take(char.length);
      return secondHalfOfReturn ? null : this.keyOf(char);
    }
    const sequence = sequenceAt(this.buffer.slice(1));
    if (sequence === null) return 'wait';
    this.take(1 + sequence.length);
    const { isLate } = this;
    this.isLate = false;
    if (sequence === '') return this.takeAfterEscape();
    if (sequence === PASTE_START) this.paste = '';
    const typed = keypadCharacter(sequence);
    const input = typed ? this.keyOf(typed) : decodeSequence(sequence);
    // Its Esc has opened or closed something, for which the key was never meant.
    if (!isLate || input?.kind === 'cursor') return input;
    return input && { kind: 'key', name: NOT_ESCAPE };
  }

  /** ESC and Tab is the Linux console's Shift+Tab. */
  private takeAfterEscape(): KeyInput | null {
    const [partner = ''] = ESCAPES_PARTNER.exec(this.buffer) ?? [];
    this.take(partner.length);
    if (partner === '') return ESCAPE_KEY;
    return partner === '\t' ? { kind: 'key', name: 'shift-tab' } : null;
  }

  private takePaste(): Input | 'wait' {
    const end = this.buffer.indexOf(PASTE_END);
    // The tail stays behind, as it may be the start of the closing mark.
    const more = this.take(end >= 0 ? end : Math.max(0, this.buffer.length - PASTE_END.length));
    const text = `${this.paste}${more}`.slice(0, LONGEST_INPUT);
    this.paste = end >= 0 ? null : text;
    if (end < 0) return 'wait';
    this.take(PASTE_END.length);
    return { kind: 'paste', text };
  }
}

export interface PointerInput {
  readonly kind: 'pointer';
  readonly button: 'left' | 'right';
  /** Counted from 0. */
  readonly x: number;
  readonly y: number;
}

export type Input =
  /** `name` is `up`, `enter`, `ctrl-c` and the like, or the character; `text` is what it types. */
  | { readonly kind: 'key'; readonly name: string; readonly text?: string }
  | { readonly kind: 'paste'; readonly text: string }
  | PointerInput;

const ESC = '\x1b';
const PASTE_START = '[200~';
const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 1000;

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x03': 'ctrl-c',
  '\x0c': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x1a': 'ctrl-z',
};

const SEQUENCE_KEYS: Readonly<Record<string, string>> = {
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
  '3~': 'backspace',
  '5~': 'page-up',
  '6~': 'page-down',
};

// What may follow ESC, after ECMA-48. Each is swallowed whole, known or not, so that a space or
// a letter inside one is never taken for a key. First come the Linux console's function keys and
// the old mouse report, which break the rules.
/* eslint-disable no-control-regex */
const SEQUENCE =
  /^(?:\[\[[^]|\[M[^]{3}|\[(?![[M])[ -?]*[@-~]|O[0-9;]*[@-~]|[\]PX^_][^\x07\x1b\x03]*(?:\x07|\x1b\\)|[ -/]+[0-~])/;
const UNFINISHED = /^(?:\[\[|\[M[^]{0,2}|\[[ -?]*|O[0-9;]*|[\]PX^_][^\x07\x1b\x03]*\x1b?|[ -/]*)$/;
const BROKEN = /^(?:\[[ -?]*|[\]PX^_][^\x07\x1b\x03]*|[ -/]+)/;
/* eslint-enable no-control-regex */

function decodeSequence(sequence: string): Input | null {
  const [, code, column, row] = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence) ?? [];
  if (code === '64' || code === '65') {
    return { kind: 'key', name: code === '64' ? 'wheel-up' : 'wheel-down' };
  }
  if (code === '0' || code === '2') {
    const button = code === '0' ? 'left' : 'right';
    return { kind: 'pointer', button, x: Number(column) - 1, y: Number(row) - 1 };
  }
  // A modifier changes nothing: Shift+Up is Up.
  const [, letter, number] = /^(?:[[O](?:1;\d+)?([A-Z])|\[(\d)(?:;\d+)?~)$/.exec(sequence) ?? [];
  const name = SEQUENCE_KEYS[letter ?? `${number}~`];
  return name ? { kind: 'key', name } : null;
}

function decodeCharacter(char: string): Input | null {
  const name = CONTROL_KEYS[char];
  if (name) return { kind: 'key', name };
  if (/\p{Cc}/u.test(char)) return null;
  return { kind: 'key', name: char === ' ' ? 'space' : char.toLowerCase(), text: char };
}

/** Turns what a terminal sends into inputs, however it is cut into chunks. */
export class InputDecoder {
  private buffer = '';
  private paste: string | null = null;
  private afterReturn = false;

  /** How long to wait for the rest of what has begun before calling `flush`; null if nothing has. */
  get patienceMs(): number | null {
    if (this.paste !== null) return 3000;
    // A lone ESC is most likely the Esc key, which should feel quick.
    return this.buffer === '' ? null : this.buffer === ESC ? 60 : 1000;
  }

  feed(chunk: string): Input[] {
    this.buffer += chunk;
    const inputs: Input[] = [];
    while (this.buffer !== '') {
      const input = this.paste === null ? this.takeKey() : this.takePaste();
      if (input === 'wait') break;
      if (input) inputs.push(input);
    }
    return inputs;
  }

  flush(): Input[] {
    const { buffer, paste } = this;
    this.buffer = '';
    this.paste = null;
    if (paste !== null) return [{ kind: 'paste', text: paste }];
    return buffer === ESC ? [{ kind: 'key', name: 'escape' }] : [];
  }

  private take(length: number): string {
    const taken = this.buffer.slice(0, length);
    this.buffer = this.buffer.slice(length);
    return taken;
  }

  private takeKey(): Input | 'wait' | null {
    const [char = ''] = this.buffer;
    const secondHalfOfReturn = char === '\n' && this.afterReturn;
    this.afterReturn = char === '\r';
    if (char !== ESC) {
      this.take(char.length);
      return secondHalfOfReturn ? null : decodeCharacter(char);
    }
    const rest = this.buffer.slice(1);
    const [sequence] = SEQUENCE.exec(rest) ?? [];
    if (sequence === undefined && UNFINISHED.test(rest)) return 'wait';
    const [swallowed = ''] = sequence === undefined ? (BROKEN.exec(rest) ?? []) : [sequence];
    this.take(1 + swallowed.length);
    if (swallowed === PASTE_START) this.paste = '';
    return swallowed === '' ? { kind: 'key', name: 'escape' } : decodeSequence(swallowed);
  }

  private takePaste(): Input | 'wait' {
    const end = this.buffer.indexOf(PASTE_END);
    // The tail stays behind, as it may be the start of the closing mark.
    const more = this.take(end >= 0 ? end : Math.max(0, this.buffer.length - PASTE_END.length));
    const text = `${this.paste}${more}`.slice(0, LONGEST_PASTE);
    this.paste = end >= 0 ? null : text;
    if (end < 0) return 'wait';
    this.take(PASTE_END.length);
    return { kind: 'paste', text };
  }
}

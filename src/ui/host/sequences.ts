import type { Input } from './input.js';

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
  '3~': 'backspace',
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
export function sequenceAt(text: string): string | null {
  const [whole] = WHOLE.exec(text) ?? [];
  if (whole !== undefined) return whole;
  return UNFINISHED.test(text) ? null : (BROKEN.exec(text)?.[0] ?? '');
}

/** What a key of the keypad types. In application mode it is sent 64 places further up ASCII. */
export function keypadCharacter(sequence: string): string | undefined {
  const [, letter] = /^O[\d;]*([Mj-y])$/.exec(sequence) ?? [];
  return letter && String.fromCharCode(letter.charCodeAt(0) - 64);
}

export function decodeSequence(sequence: string): Input | CursorReport | null {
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

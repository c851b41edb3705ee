import { LONGEST_INPUT } from '../../text/printable.js';

export interface KeyInput {
  readonly kind: 'key';
  /** What it means as a command: `up`, `enter`, `ctrl-c`, or what the key types on a US keyboard. */
  readonly name: string;
  /** What it really types. */
  readonly text?: string;
  /** It types a letter that is not Latin. */
  readonly foreign?: true;
}

interface PasteInput {
  readonly kind: 'paste';
  readonly text: string;
  /** The Enter or Tab after text that may have been typed. It counts only if a field takes the text. */
  readonly ending?: KeyInput;
}

export interface PointerInput {
  readonly kind: 'pointer';
  readonly button: 'left' | 'right';
  /** Counted from 0. */
  readonly x: number;
  readonly y: number;
}

export type Input = KeyInput | PasteInput | PointerInput;

export function isKey(input: Input | null, ...names: string[]): boolean {
  return input?.kind === 'key' && names.includes(input.name);
}

/** The letters that players run together: moving, placing and quitting; the adviser's answers. */
const RUN_TOGETHER = /^([hjklruxcq]+|[mxs]+)$/;

/** Keys that open a field, and so may come just before its text. */
const OPENS_A_FIELD = ['/', '1'];

function isTyping(input: Input): input is KeyInput {
  return input.kind === 'key' && (input.text !== undefined || isKey(input, 'enter', 'tab'));
}

/**
 * Whether a line holds a word, which no run of commands spells. A letter before a digit is a
 * position. Two letters, or one held down, are words only before the Space or Enter that could fire.
 */
function isText(line: readonly KeyInput[]): boolean {
  if (line.length < 2) return false;
  const spelled = line.map(({ name, text }) => (text && name !== 'space' ? name : ' ')).join('');
  const words = [...spelled.matchAll(/(?:\p{L}(?!\d)){2,}/gu)];
  return (
    /\p{So}/u.test(spelled) ||
    words.some(({ 0: word, index }) => {
      const isLong = word.length > 2 && new Set(word).size > 1;
      return !RUN_TOGETHER.test(word) && (isLong || spelled.includes(' ', index));
    })
  );
}

/** Each line keeps the Enter or Tab that ends it. */
function linesOf(keys: readonly KeyInput[]): KeyInput[][] {
  const lines: KeyInput[][] = [[]];
  for (const key of keys) {
    lines.at(-1)!.push(key);
    if (key.text === undefined) lines.push([]);
  }
  return lines.filter((line) => line.length > 0);
}

function pasteOf(line: readonly KeyInput[]): Input {
  const text = line.map((key) => key.text ?? '').join('');
  const ending = line.find((key) => key.text === undefined);
  return { kind: 'paste', text: text.slice(0, LONGEST_INPUT), ...(ending && { ending }) };
}

/** From the first line of text on, all of a burst is pasted. */
function keysThenPastes(burst: readonly KeyInput[]): Input[] {
  const lines = linesOf(burst);
  const first = lines.findIndex(isText);
  if (first < 0) return [...burst];
  const opener = OPENS_A_FIELD.includes(lines[first]![0]!.name) ? lines[first]!.splice(0, 1) : [];
  return [...lines.slice(0, first).flat(), ...opener, ...lines.slice(first).map(pasteOf)];
}

/**
 * Some terminals do not mark a paste. Among inputs that arrived together, this turns ordinary text
 * into pastes, and leaves commands that were typed ahead as they are.
 */
export function findPastes(inputs: readonly Input[]): Input[] {
  const parts: Input[][] = [];
  let burst: KeyInput[] = [];
  for (const input of inputs) {
    if (isTyping(input)) {
      burst.push(input);
    } else {
      parts.push(keysThenPastes(burst), [input]);
      burst = [];
    }
  }
  return [...parts, keysThenPastes(burst)].flat();
}

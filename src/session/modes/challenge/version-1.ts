import crc32 from 'crc-32';
import varint from 'varint';
import { cellAt, indexOf, type Cell } from '../../../game/cell.js';
import type { Rules } from '../../../game/rules.js';
import type { Move } from '../../../game/weapons.js';
import { Malformed, Reader, type Digit } from './digits.js';
import { LINE_KINDS, MOST_IDS, type Exchange, type LineKind, type Reply } from './exchange.js';
import { fleetDigits, HEADINGS, readFleet, readRules, rulesDigits, WEAPONS } from './parts.js';

// Version 1 of the line, which lives on in chats and saves. Its reply and its result hold only what
// they add, and a fingerprint of the line that they answer.

const NAME_BYTES = 48;
const PADDED_TO = 25;

export interface LineStart {
  readonly kind: LineKind;
  readonly id: number;
  /** The sender of a challenge or a reply; in a result, whom it is for. */
  readonly name: string;
  /** The fingerprint of the line that it answers. */
  readonly answers: number;
  /** The other numbers, which only its challenge's rules make sense of. */
  readonly rest: readonly number[];
}

class NumberReader extends Reader {
  private at = 0;

  constructor(private readonly numbers: readonly number[]) {
    super();
  }

  below(bound: number): number {
    const number = this.numbers[this.at++];
    if (number === undefined || number >= bound) throw new Malformed();
    return number;
  }

  /** Whether anything but padding is left. */
  get hasMore(): boolean {
    return this.numbers.findLastIndex(Boolean) >= this.at;
  }

  get rest(): readonly number[] {
    return this.numbers.slice(this.at);
  }
}

const bytesOf = (numbers: readonly number[]): number[] =>
  numbers.flatMap((number) => [...varint.encode(number)]);

function numbersIn(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  try {
    for (let at = 0; at < bytes.length; at += varint.decode.bytes!) {
      numbers.push(varint.decode(bytes, at));
    }
  } catch {
    throw new Malformed();
  }
  return numbers;
}

/** Cells count from 1, as 0 is the padding. A number past the last cell is a weapon. */
function moveNumbers(rules: Rules, moves: readonly Move[]): number[] {
  const numbers = moves.flatMap(({ cells, weapon, direction }) => [
    ...(weapon ? [rules.width * rules.height + 1 + WEAPONS.indexOf(weapon)] : []),
    ...(weapon === 'strike' ? [cells.length] : []),
    ...(direction ? [HEADINGS.indexOf(direction)] : []),
    ...cells.map((cell) => indexOf(rules, cell) + 1),
  ]);
  while (numbers.length % PADDED_TO > 0) numbers.push(0);
  return numbers;
}

/** The reducer says whether they are legal. */
function readMoves(reader: NumberReader, rules: Rules): Move[] {
  const total = rules.width * rules.height;
  const cellOf = (number: number): Cell => cellAt(rules, number - 1);
  const cells = (count: number): Cell[] =>
    reader.times(count, () => cellOf(reader.below(total + 1)));
  const salvo = typeof rules.shots === 'number' ? rules.shots : 1;
  const moves: Move[] = [];
  while (reader.hasMore) {
    const first = reader.below(total + 1 + WEAPONS.length);
    const weapon = WEAPONS[first - total - 1];
    if (weapon === 'missile') {
      const direction = reader.oneOf(HEADINGS);
      moves.push({ weapon, cells: cells(1), direction });
    } else if (weapon) {
      moves.push({ weapon, cells: cells(weapon === 'strike' ? reader.below(total) : 1) });
    } else {
      // The last salvo of a full grid is short.
      const size = Math.min(salvo, salvo > 1 ? total - salvo * moves.length : 1);
      moves.push({ cells: [cellOf(first), ...cells(Math.max(0, size - 1))] });
    }
  }
  return moves;
}

/** From the bytes that follow the version. */
export function readLineStart(bytes: Uint8Array): LineStart {
  const reader = new NumberReader(numbersIn(bytes));
  const kind = reader.oneOf(LINE_KINDS);
  const [id, answers] = [reader.below(MOST_IDS), reader.below(MOST_IDS)];
  const points = reader.times(reader.below(NAME_BYTES + 1), () => reader.below(0x110000));
  return { kind, id, answers, name: String.fromCodePoint(...points), rest: reader.rest };
}

export function readChallenge({ id, name, rest }: LineStart): Exchange {
  const reader = new NumberReader(rest);
  const rules = readRules(reader);
  return { id, rules, name, fleet: readFleet(reader, rules) };
}

export function readReply({ name, rest }: LineStart, rules: Rules): Reply {
  const reader = new NumberReader(rest);
  return { name, fleet: readFleet(reader, rules), moves: readMoves(reader, rules) };
}

/** What a reply or a result makes of the exchange that it answers. */
export function readAnswer(answer: LineStart, before: Exchange): Exchange {
  const { rules } = before;
  if (answer.kind === 'reply')
    return { ...before, reply: readReply(answer, rules), result: undefined };
  const reader = new NumberReader(answer.rest);
  const after = reader.below(MOST_IDS);
  const resignedAfter = after > 0 ? after - 1 : null;
  return { ...before, result: { resignedAfter, moves: readMoves(reader, rules) } };
}

/** Whether a reply answers this exchange's challenge, or a result its reply. */
export function isAnswerTo({ kind, answers }: LineStart, exchange: Exchange): boolean {
  const { id, rules, fleet, reply } = exchange;
  const numbersOf = (digits: readonly Digit[]): number[] => digits.map(([value]) => value);
  const fingerprintOf = (numbers: readonly number[]): number => crc32.buf(bytesOf(numbers)) >>> 4;
  const challenge = fingerprintOf(numbersOf([...rulesDigits(rules), ...fleetDigits(rules, fleet)]));
  if (kind === 'reply') return answers === challenge;
  if (!reply) return false;
  const name = [...reply.name].map((char) => char.codePointAt(0)!);
  while (bytesOf(name).length > NAME_BYTES) name.pop();
  const heading = [1, LINE_KINDS.indexOf('reply'), id, challenge, name.length, ...name];
  const hunt = [...numbersOf(fleetDigits(rules, reply.fleet)), ...moveNumbers(rules, reply.moves)];
  return answers === fingerprintOf([...heading, ...hunt]);
}

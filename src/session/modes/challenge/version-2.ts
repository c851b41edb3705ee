import { allCells, cellAt, indexOf, sameCell, type Cell } from '../../../game/cell.js';
import { presetOf, PRESETS } from '../../../game/presets.js';
import type { Rules } from '../../../game/rules.js';
import type { Move } from '../../../game/weapons.js';
import { bytesOf, digitOf, DigitReader, type Digit, type Reader } from './digits.js';
import { CUT_MARK, kindOf, LINE_KINDS, MOST_IDS, type Exchange } from './exchange.js';
import { fleetDigits, HEADINGS, readFleet, readRules, rulesDigits, WEAPONS } from './parts.js';

// Version 2 of the line, in which each carries the whole game so far. The page on challenges
// describes it.

/** With the envelope and `battleship accept`, these are 300 characters. */
const MOST_CLASSIC_BYTES = 168;
const LONGEST_NAME = 63;
const CODE_POINTS = 0x110000;
const CODE_POINT_BITS = 21;
/** A line has room for the next multiple of so many moves, so that its length does not tell the score. */
const PADDED_TO = 25;

const cellsIn = ({ width, height }: Rules): number => width * height;
const pointsOfWidth = (bits: number): number => Math.min(2 ** bits, CODE_POINTS);
const armsOf = (rules: Rules): Move['weapon'][] => [undefined, ...(rules.weapons ? WEAPONS : [])];

/** Every letter takes as many bits as the highest needs. */
function nameDigits(name: string, mostLetters: number): Digit[] {
  const whole = [...name.replace(new RegExp(`${CUT_MARK}$`), '')];
  const points = whole.slice(0, mostLetters).map((char) => char.codePointAt(0)!);
  const bits = 32 - Math.clz32(Math.max(0, ...points));
  return [
    [Number(points.length < [...name].length), 2],
    [points.length, LONGEST_NAME + 1],
    [bits, CODE_POINT_BITS + 1],
    ...points.map((point): Digit => [point, pointsOfWidth(bits)]),
  ];
}

function readName(reader: Reader): string {
  const [isCut, length] = [reader.below(2) === 1, reader.below(LONGEST_NAME + 1)];
  const bound = pointsOfWidth(reader.below(CODE_POINT_BITS + 1));
  const points = reader.times(length, () => reader.below(bound));
  return String.fromCodePoint(...points) + (isCut ? CUT_MARK : '');
}

/** An ordinary shot is counted among the cells that no such shot has had yet. */
function moveDigits(rules: Rules, moves: readonly Move[]): Digit[] {
  const total = cellsIn(rules);
  const left = [...allCells(rules)];
  const shot = (cell: Cell): Digit => {
    const digit: Digit = [left.findIndex((one) => sameCell(one, cell)), left.length];
    left.splice(digit[0], 1);
    return digit;
  };
  const digitsOf = ({ cells, weapon, direction }: Move): Digit[] => [
    digitOf(armsOf(rules), weapon),
    ...(weapon === 'strike' ? [[cells.length, total] as const] : []),
    ...(direction ? [digitOf(HEADINGS, direction)] : []),
    ...cells.map((cell): Digit => (weapon ? [indexOf(rules, cell), total] : shot(cell))),
  ];
  return [[moves.length, total + 1], ...moves.flatMap(digitsOf)];
}

/** The reducer says whether they are legal. */
function readMoves(reader: Reader, rules: Rules): Move[] {
  const total = cellsIn(rules);
  const left = [...allCells(rules)];
  const shot = (): Cell => {
    const cell = reader.oneOf(left);
    left.splice(left.indexOf(cell), 1);
    return cell;
  };
  const aims = (count: number): Cell[] =>
    reader.times(count, () => cellAt(rules, reader.below(total)));
  const salvo = typeof rules.shots === 'number' ? rules.shots : 1;
  return reader.times(reader.below(total + 1), () => {
    const weapon = reader.oneOf(armsOf(rules));
    // The last salvo of a full grid is short.
    if (!weapon) return { cells: reader.times(Math.min(salvo, left.length), shot) };
    if (weapon === 'strike') return { weapon, cells: aims(reader.below(total)) };
    if (weapon === 'bomb') return { weapon, cells: aims(1) };
    const direction = reader.oneOf(HEADINGS);
    return { weapon, cells: aims(1), direction };
  });
}

/** The bounds of the shots that would bring these moves to the next multiple. */
function paddingOf(rules: Rules, moves: readonly Move[] | undefined): number[] {
  if (!moves) return [];
  const fired = moves.flatMap(({ cells }) => cells).length;
  const length = PADDED_TO - (fired % PADDED_TO);
  return Array.from({ length }, (_, at) => Math.max(1, cellsIn(rules) - fired - at));
}

function exchangeDigits(exchange: Exchange, mostLetters: number): Digit[] {
  const { id, rules, name, fleet, reply, result } = exchange;
  const isClassic = presetOf(rules) === 'classic';
  const digits: Digit[] = [digitOf(LINE_KINDS, kindOf(exchange)), [id, MOST_IDS]];
  digits.push([Number(isClassic), 2], ...(isClassic ? [] : rulesDigits(rules)));
  digits.push(...nameDigits(name, mostLetters), ...fleetDigits(rules, fleet));
  if (!reply) return digits;
  digits.push(...nameDigits(reply.name, mostLetters), ...fleetDigits(rules, reply.fleet));
  digits.push(...moveDigits(rules, reply.moves));
  if (!result) return digits;
  digits.push([(result.resignedAfter ?? -1) + 1, 2 * cellsIn(rules) + 1]);
  return [...digits, ...moveDigits(rules, result.moves)];
}

/** Where a `classic` battle leaves too little room, the padding goes, and then the ends of the names. */
export function writeExchange(exchange: Exchange): number[] {
  const { rules, reply, result } = exchange;
  const padding = [...paddingOf(rules, reply?.moves), ...paddingOf(rules, result?.moves)];
  let bytes = bytesOf(exchangeDigits(exchange, LONGEST_NAME), padding);
  if (presetOf(rules) !== 'classic') return bytes;
  let letters = Math.min(Math.max(exchange.name.length, reply?.name.length ?? 0), LONGEST_NAME);
  while (bytes.length > MOST_CLASSIC_BYTES)
    bytes = bytesOf(exchangeDigits(exchange, letters--), []);
  return bytes;
}

/** From the bytes that follow the version. */
export function readExchange(bytes: Uint8Array): Exchange {
  const reader = new DigitReader(bytes);
  const [kind, id] = [reader.oneOf(LINE_KINDS), reader.below(MOST_IDS)];
  const rules = reader.below(2) === 1 ? PRESETS.classic : readRules(reader);
  const challenge = { id, rules, name: readName(reader), fleet: readFleet(reader, rules) };
  if (kind === 'challenge') return challenge;
  const [name, fleet] = [readName(reader), readFleet(reader, rules)];
  const reply = { name, fleet, moves: readMoves(reader, rules) };
  if (kind === 'reply') return { ...challenge, reply };
  const after = reader.below(2 * cellsIn(rules) + 1);
  const result = { resignedAfter: after > 0 ? after - 1 : null, moves: readMoves(reader, rules) };
  return { ...challenge, reply, result };
}

import { cellAt, indexOf, type Cell } from '../../../game/cell.js';
import type { Fleet } from '../../../game/fleet.js';
import { fail, ok, type Result } from '../../../game/result.js';
import { weaponsOf, type Rules } from '../../../game/rules.js';
import { shipAt } from '../../../game/ship.js';
import type { Move } from '../../../game/weapons.js';
import {
  findLines,
  fingerprintOf,
  sizeOf,
  writeLine,
  type CodeLine,
  type LineError,
} from './line.js';

// What the three lines hold, as lists of whole numbers. docs/reference/challenges.md describes
// them. Lines outlive releases, so the tables here may grow at the end but never change.

const VERSION = 1;
const KINDS = ['challenge', 'reply', 'result'] as const;
const SHIP_NAMES = [
  'Dinghy',
  'Patrol Boat',
  'Destroyer',
  'Battleship',
  'Aircraft Carrier',
  'Supercarrier',
  'Submarine',
];
const SPACINGS = ['apart', 'touching'] as const;
const PLACEMENTS = ['manual', 'random'] as const;
const SINKINGS = ['shown', 'named'] as const;
const OUT_OF_TURNS = ['forfeit', 'most-hits'] as const;
/** A number past these is a salvo of that size. */
const SHOTS = ['again', 'single'] as const;
const DIRECTIONS = ['across', 'down'] as const;
const WEAPONS = ['strike', 'bomb', 'missile'] as const;
const HEADINGS = ['down', 'right', 'up', 'left'] as const;

/** What a `classic` reply of 100 shots has left of its 300 characters. */
const NAME_BYTES = 48;
/** Moves are padded to a multiple of this, so that a line's length does not tell the score. */
const PADDED_TO = 25;

export const MOST_IDS = 2 ** 28;

/** A line's heading, and the numbers after it, which only its challenge's rules make sense of. */
export interface ChallengeMessage {
  readonly code: string;
  readonly kind: (typeof KINDS)[number];
  /** Of the challenge that it belongs to. */
  readonly id: number;
  /** The digest of the line that it answers; 0 in a challenge. */
  readonly answers: number;
  /** The sender of a challenge or a reply; in a result, whom it is for. It is not yet cleaned. */
  readonly name: string;
  readonly body: readonly number[];
  readonly digest: number;
}

export type MessageError = LineError | { readonly code: 'newer' | 'malformed' };

interface Challenge {
  readonly rules: Rules;
  readonly fleet: Fleet;
}

export interface Reply {
  readonly fleet: Fleet;
  /** They stop short of the end if the friend gave up. */
  readonly moves: readonly Move[];
}

export interface BattleResult {
  readonly moves: readonly Move[];
  /** How many moves both had made when the challenger resigned, if they did. */
  readonly resignedAfter: number | null;
}

class Malformed extends Error {}

/** Takes numbers in order, and throws at one that is missing or out of range. */
class Reader {
  private at = 0;

  constructor(private readonly numbers: readonly number[]) {}

  below(bound: number): number {
    const number = this.numbers[this.at++];
    if (number === undefined || number >= bound) throw new Malformed();
    return number;
  }

  oneOf<T>(table: readonly T[]): T {
    return table[this.below(table.length)]!;
  }

  times<T>(count: number, read: () => T): T[] {
    return Array.from({ length: count }, read);
  }

  /** Whether anything but padding is left. */
  get hasMore(): boolean {
    return this.numbers.findLastIndex(Boolean) >= this.at;
  }

  get rest(): readonly number[] {
    return this.numbers.slice(this.at);
  }
}

function reading<T>(numbers: readonly number[], read: (reader: Reader) => T): T | null {
  try {
    return read(new Reader(numbers));
  } catch (error) {
    if (error instanceof Malformed) return null;
    throw error;
  }
}

function nameNumbers(name: string): number[] {
  const points = [...name].map((char) => char.codePointAt(0)!);
  while (sizeOf(points) > NAME_BYTES) points.pop();
  return [points.length, ...points];
}

function rulesNumbers(rules: Rules): number[] {
  const { shots, turnLimit, fleet } = rules;
  return [
    rules.width,
    rules.height,
    SPACINGS.indexOf(rules.spacing),
    PLACEMENTS.indexOf(rules.placement),
    typeof shots === 'number' ? shots : SHOTS.findIndex((one) => one === shots),
    Number(rules.nameHits),
    SINKINGS.indexOf(rules.sinkings),
    weaponsOf(rules).reduce((bits, weapon) => bits + 2 ** WEAPONS.indexOf(weapon), 0),
    ...(turnLimit ? [turnLimit.turns, OUT_OF_TURNS.indexOf(turnLimit.outOfTurns)] : [0]),
    fleet.length,
    ...fleet.flatMap(({ length, name }) => [length, Math.max(0, SHIP_NAMES.indexOf(name))]),
  ];
}

/** `checkRules` holds them to the real limits. */
function readRules(reader: Reader): Rules {
  const amount = (): number => reader.below(1000);
  const [width, height] = [amount(), amount()];
  const [spacing, placement] = [reader.oneOf(SPACINGS), reader.oneOf(PLACEMENTS)];
  const salvo = amount();
  const [nameHits, sinkings] = [reader.below(2) === 1, reader.oneOf(SINKINGS)];
  const bits = reader.below(2 ** WEAPONS.length);
  const offered = WEAPONS.filter((_, at) => bits & (2 ** at));
  const weapons = offered.length % WEAPONS.length === 0 ? bits > 0 : offered;
  const turns = amount();
  const turnLimit = turns > 0 ? { turns, outOfTurns: reader.oneOf(OUT_OF_TURNS) } : null;
  const fleet = reader.times(amount(), () => {
    const length = amount();
    return { name: reader.oneOf(SHIP_NAMES), length };
  });
  const shots = SHOTS[salvo] ?? salvo;
  return {
    width,
    height,
    fleet,
    spacing,
    placement,
    shots,
    turnLimit,
    nameHits,
    sinkings,
    weapons,
  };
}

function fleetNumbers(rules: Rules, fleet: Fleet): number[] {
  return fleet.map(({ bow, direction }) => 2 * indexOf(rules, bow) + DIRECTIONS.indexOf(direction));
}

function readFleet(reader: Reader, rules: Rules): Fleet {
  return rules.fleet.map(({ length }) => {
    const place = reader.below(2 * rules.width * rules.height);
    return shipAt(cellAt(rules, place >> 1), length, DIRECTIONS[place & 1]!);
  });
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
function readMoves(reader: Reader, rules: Rules): Move[] {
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

type Heading = Pick<ChallengeMessage, 'kind' | 'id' | 'answers' | 'name'>;

function messageOf(
  { kind, id, answers, name }: Heading,
  body: readonly number[],
): ChallengeMessage {
  const numbers = [VERSION, KINDS.indexOf(kind), id, answers, ...nameNumbers(name), ...body];
  return readHeading({ code: writeLine(numbers), numbers })!;
}

function readHeading({ code, numbers }: CodeLine): ChallengeMessage | null {
  return reading(numbers.slice(1), (reader) => {
    const kind = reader.oneOf(KINDS);
    const [id, answers] = [reader.below(MOST_IDS), reader.below(MOST_IDS)];
    const points = reader.times(reader.below(NAME_BYTES + 1), () => reader.below(0x110000));
    const body = reader.rest;
    // A challenge is its rules and fleet, whatever its name became; two replies differ by name too.
    const digest = fingerprintOf(kind === 'challenge' ? body : numbers);
    return { code, kind, id, answers, name: String.fromCodePoint(...points), body, digest };
  });
}

/** The message in a text. An answer often quotes what it answers, so the latest kind wins. */
export function findMessage(text: string): Result<ChallengeMessage, MessageError> {
  const lines = findLines(text);
  if (!lines.ok) return lines;
  const [line] = lines.value.toSorted((a, b) => (b.numbers[1] ?? 0) - (a.numbers[1] ?? 0));
  const [version = 0] = line!.numbers;
  if (version > VERSION) return fail({ code: 'newer' });
  const message = version === VERSION && readHeading(line!);
  return message ? ok(message) : fail({ code: 'malformed' });
}

export function writeChallenge(
  id: number,
  name: string,
  { rules, fleet }: Challenge,
): ChallengeMessage {
  const body = [...rulesNumbers(rules), ...fleetNumbers(rules, fleet)];
  return messageOf({ kind: 'challenge', id, answers: 0, name }, body);
}

export function writeReply(
  to: ChallengeMessage,
  name: string,
  rules: Rules,
  reply: Reply,
): ChallengeMessage {
  const body = [...fleetNumbers(rules, reply.fleet), ...moveNumbers(rules, reply.moves)];
  return messageOf({ kind: 'reply', id: to.id, answers: to.digest, name }, body);
}

export function writeResult(
  to: ChallengeMessage,
  rules: Rules,
  result: BattleResult,
): ChallengeMessage {
  const body = [(result.resignedAfter ?? -1) + 1, ...moveNumbers(rules, result.moves)];
  return messageOf({ kind: 'result', id: to.id, answers: to.digest, name: to.name }, body);
}

/** Null for numbers that are no challenge at all. Likewise below. */
export function readChallenge({ body }: ChallengeMessage): Challenge | null {
  return reading(body, (reader) => {
    const rules = readRules(reader);
    const fleet = readFleet(reader, rules);
    // Its digest must be that of the challenge as the friend's save writes it again.
    const again = [...rulesNumbers(rules), ...fleetNumbers(rules, fleet)];
    if (again.join() !== body.join()) throw new Malformed();
    return { rules, fleet };
  });
}

export function readReply({ body }: ChallengeMessage, rules: Rules): Reply | null {
  return reading(body, (reader) => ({
    fleet: readFleet(reader, rules),
    moves: readMoves(reader, rules),
  }));
}

export function readResult({ body }: ChallengeMessage, rules: Rules): BattleResult | null {
  return reading(body, (reader) => {
    const after = reader.below(MOST_IDS);
    return { resignedAfter: after > 0 ? after - 1 : null, moves: readMoves(reader, rules) };
  });
}

import { cellAt, indexOf } from '../../../game/cell.js';
import type { Fleet } from '../../../game/fleet.js';
import { checkRules } from '../../../game/limits.js';
import { weaponsOf, type Rules } from '../../../game/rules.js';
import { shipAt } from '../../../game/ship.js';
import { digitOf, Malformed, type Digit, type Reader } from './digits.js';

// Rules and fleets, as every version of the line holds them. Lines outlive releases, so a change to
// any table here needs a new version.

const AMOUNTS = 1000;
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
export const WEAPONS = ['strike', 'bomb', 'missile'] as const;
export const HEADINGS = ['down', 'right', 'up', 'left'] as const;

export function rulesDigits(rules: Rules): Digit[] {
  const { shots, turnLimit, fleet } = rules;
  const amount = (value: number): Digit => [value, AMOUNTS];
  const weapons = weaponsOf(rules).reduce((bits, weapon) => bits + 2 ** WEAPONS.indexOf(weapon), 0);
  return [
    amount(rules.width),
    amount(rules.height),
    digitOf(SPACINGS, rules.spacing),
    digitOf(PLACEMENTS, rules.placement),
    amount(typeof shots === 'number' ? shots : SHOTS.findIndex((one) => one === shots)),
    [Number(rules.nameHits), 2],
    digitOf(SINKINGS, rules.sinkings),
    [weapons, 2 ** WEAPONS.length],
    amount(turnLimit?.turns ?? 0),
    ...(turnLimit ? [digitOf(OUT_OF_TURNS, turnLimit.outOfTurns)] : []),
    amount(fleet.length),
    ...fleet.flatMap(({ length, name }): Digit[] => [
      amount(length),
      [Math.max(0, SHIP_NAMES.indexOf(name)), SHIP_NAMES.length],
    ]),
  ];
}

/** Rules past the limits are refused here, before anything is read by them. */
export function readRules(reader: Reader): Rules {
  const amount = (): number => reader.below(AMOUNTS);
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
  const rules = checkRules({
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
  });
  if (!rules.ok) throw new Malformed(rules.error);
  return rules.value;
}

export function fleetDigits(rules: Rules, fleet: Fleet): Digit[] {
  return fleet.map(({ bow, direction }) => [
    2 * indexOf(rules, bow) + DIRECTIONS.indexOf(direction),
    2 * rules.width * rules.height,
  ]);
}

export function readFleet(reader: Reader, rules: Rules): Fleet {
  return rules.fleet.map(({ length }) => {
    const place = reader.below(2 * rules.width * rules.height);
    return shipAt(cellAt(rules, place >> 1), length, DIRECTIONS[place & 1]!);
  });
}

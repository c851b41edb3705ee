import { parseCell } from '../../game/cell.js';
import { fail, ok, type Result } from '../../game/result.js';
import type { Rules } from '../../game/rules.js';
import { parseShip } from '../../game/ship.js';
import { typedWords } from '../../game/typed.js';
import type { TypedReport } from '../../session/modes/advice/real-board.js';
import { quoted } from '../printable.js';
import { describeRefusal, readCell, shipName } from '../refusals.js';
import { count, oneOf } from '../words.js';

/** What follows `hit` or `sunk`. */
export type ShipWords = Pick<TypedReport, 'ships' | 'olderShips' | 'wreck' | 'unknown'>;

const RESULTS = { m: 'miss', w: 'miss', h: 'hit', x: 'hit', s: 'sunk' } as const;
const WORD = /(?<![a-z])(miss(?:ed)?|water|hit(?: and sunk)?|s[aiu]nk)(?![a-z])/;
// A lone letter could also be a column, so it counts only where no row follows it.
const LETTER = /(?<=^| |[a-z]\d+)[mhxs]$/;
const PLACE = /(?:^| )(?:at )?([a-z] ?\d+(?: ?(?:-|to) ?[a-z] ?\d+)?)$/;

const UNKNOWN = /^(?:unknown(?: ship)?|not sure|(?:i )?(?:don ?t|do not) know)$/;

/** By name and length here, what many plastic sets call the same ship. */
const OLDER_NAMES: Readonly<Record<string, string>> = {
  'Destroyer 3': 'Cruiser',
  'Patrol Boat 2': 'Destroyer',
};

const NAME = /^(?:the |my |your |an? )?(.*?) ?(?:# ?(\d+))? ?(?:(\d+)(?: cells?)?)?$/;

/** As in `patrol`, `3`, `Destroyer #2` or `Submarine/Destroyer (3)`. */
function shipsCalled(rules: Rules, words: string): number[] {
  const [, names = '', number, length] = NAME.exec(words) ?? [];
  const all = [...rules.fleet.keys()];
  const nameOf = (ship: number): string => shipName(rules, ship).toLowerCase();
  const called = names.split('/').flatMap((name) => {
    const exact = all.filter((ship) => nameOf(ship) === name);
    return exact.length > 0 ? exact : all.filter((ship) => ` ${nameOf(ship)}`.includes(` ${name}`));
  });
  return all
    .filter((ship) => called.includes(ship))
    .filter((_, at) => !number || at + 1 === Number(number))
    .filter((ship) => !length || rules.fleet[ship]!.length === Number(length));
}

/** What the words mean on such a set, unless they mean some of the same ships here. */
function olderShipsCalled(rules: Rules, words: string, here: readonly number[]): number[] {
  const fleet = rules.fleet.map(({ name, length }) => ({
    name: OLDER_NAMES[`${name} ${length}`] ?? name,
    length,
  }));
  const there = shipsCalled({ ...rules, fleet }, words);
  return there.some((ship) => here.includes(ship)) ? [] : there;
}

/** Reads a ship's name or the start of a word in it, its length, its place, or a name and a place. */
export function parseShipWords(rules: Rules, text: string): Result<ShipWords, string> {
  const typed = typedWords(text);
  if (UNKNOWN.test(typed)) return ok({ unknown: true });
  const place = PLACE.exec(typed);
  const wreck = place && parseShip(place[1]!);
  if (wreck && !wreck.ok) return fail(describeRefusal(rules, wreck.error));
  const words = typed.slice(0, place?.index);
  if (!words && !wreck) return ok({});
  const named = words ? shipsCalled(rules, words) : [...rules.fleet.keys()];
  const older = olderShipsCalled(rules, words, named);
  if (named.length + older.length === 0) {
    const fleet = rules.fleet.map(({ length }, ship) => `${shipName(rules, ship)} (${length})`);
    return fail(`${quoted(words)} is no ship of this fleet. Use ${oneOf([...new Set(fleet)])}.`);
  }
  const fits = (ship: number): boolean =>
    !wreck || rules.fleet[ship]!.length === wreck.value.length;
  const [ships, olderShips] = [named.filter(fits), older.filter(fits)];
  if (wreck && ships.length + olderShips.length === 0)
    return fail(`No ${words ? 'such ' : ''}ship is ${count(wreck.value.length, 'cell')} long.`);
  return ok({
    ships: ships.length > 0 ? ships : olderShips,
    ...(olderShips.length > 0 && { olderShips }),
    ...(wreck && { wreck: wreck.value }),
  });
}

/** Reads `miss`, `B7 hit` or `B8 sunk Patrol Boat`. Null for a line that is no report at all. */
export function parseReport(rules: Rules, text: string): Result<TypedReport, string> | null {
  const typed = typedWords(text);
  const word = WORD.exec(typed) ?? LETTER.exec(typed);
  if (!word) return null;
  const result = word[0].endsWith('nk') ? 'sunk' : RESULTS[word[0][0] as keyof typeof RESULTS];
  let [before, after] = [typed.slice(0, word.index), typed.slice(word.index + word[0].length)];
  // As in `hit B7`.
  if (!before && parseCell(after).ok) [before, after] = [after, ''];
  const cell = before ? readCell(rules, before) : null;
  if (cell && !cell.ok) return cell;
  if (result === 'miss' && after) return fail('Nothing follows a miss. Type it like: B7 miss');
  const ship = parseShipWords(rules, after);
  if (!ship.ok) return ship;
  // What these rules would not have told is left out.
  const { wreck, ...naming } = ship.value;
  return ok({
    ...(cell && { cell: cell.value }),
    result,
    ...((result === 'sunk' || rules.nameHits) && naming),
    ...(wreck && result === 'sunk' && rules.sinkings === 'shown' && { wreck }),
  });
}

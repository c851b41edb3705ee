import type { Draft } from '../game/fleet.js';
import { fail, ok, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { parsePlacement, type Ship } from '../game/ship.js';
import type { Letters } from '../session/settings.js';
import { describeForeignLetter } from './refusals.js';
import { count } from './words.js';

export const HOW_TO_PLACE = 'Type it like A1 down, A1 across or A1-A5';

export const NO_LAST_FLEET = 'None of your games has a fleet of yours under these rules.';

/** Reads a typed place: for the ship `inHand`, or for any unplaced one that is as long as it says. */
export function readPlacement(
  rules: Rules,
  draft: Draft,
  inHand: number,
  line: string,
  letters: Letters,
): Result<{ index: number; ship: Ship }, string> {
  const ship = parsePlacement(line, rules.fleet[inHand]?.length ?? 1, letters === 'rows');
  // Quoting a mistyped line would give away where the ship was meant to go.
  if (!ship.ok) {
    return fail(
      `That is not a place for a ship. ${describeForeignLetter(line) ?? `${HOW_TO_PLACE}.`}`,
    );
  }
  const { length } = ship.value;
  const index = [inHand, ...draft.keys()].find(
    (at) => rules.fleet[at]?.length === length && !draft[at],
  );
  return index === undefined
    ? fail(`No unplaced ship is ${count(length, 'cell')} long. ${HOW_TO_PLACE}.`)
    : ok({ index, ship: ship.value });
}

import { draftError, type Fleet } from '../game/fleet.js';
import { fail, ok, type Result } from '../game/result.js';
import { formatFleet, type Rules } from '../game/rules.js';
import { parseShip, type Ship } from '../game/ship.js';
import { normalizeTyped } from '../game/typed.js';
import { encodingOf } from '../parse/encoding.js';
import { quoted } from '../text/printable.js';
import { describeRefusal } from '../text/refusals.js';

/** The ships' texts, as typed or as a spreadsheet saves them. `#` starts a comment. */
function wordsOf(line: string): string[] {
  return normalizeTyped(line)
    .replace(/#.*/, '')
    .replace(/ ?- ?/g, '-')
    .split(/[ ,;"]+/)
    .filter((word) => word !== '');
}

function parseFleet(rules: Rules, words: readonly string[]): Result<Fleet, string> {
  const ships: Ship[] = [];
  for (const word of words) {
    const ship = parseShip(word);
    if (!ship.ok) return fail(`${quoted(word)} is not a ship. Write its two ends, like A1-A5.`);
    ships.push(ship.value);
  }
  const error = draftError(rules, ships);
  if (!error) return ok(ships);
  const isOrder = error.code === 'wrong-length' || error.code === 'wrong-ship-count';
  const hint = isOrder ? ` List the ships in the order ${formatFleet(rules.fleet)}.` : '';
  return fail(describeRefusal(rules, error) + hint);
}

/** Reads a fleet a line. A refusal is worded to follow the file's name. */
export function parseFleetFile(rules: Rules, bytes: Uint8Array): Result<Fleet[], string> {
  const fleets: Fleet[] = [];
  const lines = new TextDecoder(encodingOf(bytes)).decode(bytes).split(/\r*\n|\r/);
  for (const [at, words] of lines.map(wordsOf).entries()) {
    if (words.length === 0) continue;
    const fleet = parseFleet(rules, words);
    if (!fleet.ok) return fail(`line ${at + 1}: ${fleet.error}`);
    fleets.push(fleet.value);
  }
  if (fleets.length > 0) return ok(fleets);
  return fail('holds no fleet. Write one a line, like A1-A5 C3-F3.');
}

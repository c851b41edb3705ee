import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { draftError, type Fleet } from '../../game/fleet.js';
import { fail, ok, type Result } from '../../game/result.js';
import { formatFleet, type Rules } from '../../game/rules.js';
import { parseShip, type Ship } from '../../game/ship.js';
import { normalizeTyped } from '../../game/typed.js';
import { quoted } from '../../text/printable.js';
import { describeRefusal } from '../../text/refusals.js';

export const MOST_FLEET_BYTES = 16 * 1024 * 1024;
const MOST_LINES = 100_000;
const LONGEST_LINE = 10_000;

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
  const text = legacyHookDecode(bytes, 'utf-8').trimEnd();
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (bytes.length > MOST_FLEET_BYTES || lines.length > MOST_LINES) {
    return fail(
      `is past the limit of ${MOST_LINES} lines and ${MOST_FLEET_BYTES / 2 ** 20} MB. Split it into smaller files.`,
    );
  }
  for (const [at, line] of lines.entries()) {
    if (line.length > LONGEST_LINE) {
      return fail(`line ${at + 1} is past the limit of ${LONGEST_LINE} characters.`);
    }
    const words = wordsOf(line);
    if (words.length === 0) continue;
    const fleet = parseFleet(rules, words);
    if (!fleet.ok) return fail(`line ${at + 1}: ${fleet.error}`);
    fleets.push(fleet.value);
  }
  if (fleets.length > 0) return ok(fleets);
  return fail('holds no fleet. Write one a line, like A1-A5 C3-F3.');
}

import stringWidth from 'string-width';
import { fail, ok, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { fitColumns } from './columns.js';
import { printable, quoted } from './printable.js';

const NAME_COLUMNS = 20;

function tidy(text: string): string {
  // A leading mark or joiner would attach itself to whatever is drawn before the name.
  return printable(text)
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/^[\p{M}\p{Cf} ]+/u, '')
    .trim();
}

/** A name from a save or the network, where nobody can be asked for a better one. */
export function cleanName(text: string, fallback: string): string {
  const name = fitColumns(tidy(text), NAME_COLUMNS).trim();
  return stringWidth(name) > 0 ? name : fallback;
}

export function withCleanShipNames(rules: Rules): Rules {
  const fleet = rules.fleet.map((ship) => ({ ...ship, name: cleanName(ship.name, 'Ship') }));
  return { ...rules, fleet };
}

export function parseName(text: string): Result<string, string> {
  const name = tidy(text);
  if (stringWidth(name) === 0) return fail('A name needs at least one letter.');
  if (fitColumns(name, NAME_COLUMNS) === name) return ok(name);
  return fail(`The name ${quoted(name)} is too long: use at most ${NAME_COLUMNS} columns.`);
}

/** A friend's name, with their seat's number if the player here has the same. */
export function nameUnlike(name: string, taken: string, seat: number): string {
  return name === taken ? `${fitColumns(name, NAME_COLUMNS - 4)} (${seat + 1})` : name;
}

import stringWidth from 'string-width';
import { fail, ok, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';

export const NAME_COLUMNS = 20;

// Marks take no columns, so a name needs a limit on its length too.
const NAME_CODE_UNITS = 160;

// Controls, and what reorders or breaks a line. The joiners that scripts and emoji need may stay.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]|(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])\p{Cf}/gu;

/** Text from outside, made safe to send to a terminal. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]/g, ' ').replace(UNPRINTABLE, '');
}

/** Text from outside, safe and short enough to quote in a message. */
export function quoted(text: string): string {
  const safe = printable(text).trim();
  const shown = fitColumns(safe, 24);
  return `"${shown}${shown === safe ? '' : '...'}"`;
}

/** The longest start of the text that fits, never cut inside a character. */
export function fitColumns(text: string, columns: number): string {
  if (text.length <= NAME_CODE_UNITS && stringWidth(text) <= columns) return text;
  let fitted = '';
  for (const { segment } of new Intl.Segmenter().segment(text.slice(0, NAME_CODE_UNITS * 2))) {
    const longer = fitted + segment;
    if (longer.length > NAME_CODE_UNITS || stringWidth(longer) > columns) break;
    fitted = longer;
  }
  return fitted;
}

export function padColumns(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - stringWidth(text)));
}

/** Fills so many columns, the last of them blank. Text that is cut short says so. */
export function inColumn(text: string, columns: number): string {
  const fits = fitColumns(text, columns - 1) === text;
  return padColumns(fits ? text : `${fitColumns(text, columns - 2)}…`, columns);
}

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

export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

import { fail, ok, type Result } from '../game/result.js';
import type { Address } from '../match/remote.js';
import { quoted } from '../text/printable.js';

// No two of these look alike: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V are out, all or all but one.
export const CODE_ALPHABET = '34679ACDEFHJKMNPRTWXY';

// 20 of 21 characters are 87.8 bits: a recorded handshake can be guessed at offline.
export const CODE_LENGTH = 20;

/** Any case, with or without dashes and spaces. */
export function parseCode(text: string): Result<string, string> {
  const code = text.toUpperCase().replace(/[\s\p{Pd}]/gu, '');
  const stray = [...code].find((char) => !CODE_ALPHABET.includes(char));
  if (stray)
    return fail(`A code never holds ${quoted(stray)}. Check it against the host's screen.`);
  if (code.length === CODE_LENGTH) return ok(code);
  return fail(
    `A code has ${CODE_LENGTH} characters, not ${code.length}. Check it against the host's screen.`,
  );
}

export function parseHost(text: string): Result<string, string> {
  const host = text.replace(/^\[(.*)\]$/, '$1');
  if (/^[\w.:%-]{1,253}$/.test(host)) return ok(host);
  return fail(`${quoted(text)} is not an address. Give a host name or an IP address.`);
}

export function parsePort(text: string): Result<number, string> {
  const port = /^\d{1,5}$/.test(text) ? Number(text) : Infinity;
  return port <= 65_535
    ? ok(port)
    : fail(`${quoted(text)} is not a port: use a number up to 65535.`);
}

export function parseAddress(text: string): Result<Address, string> {
  const [, name = '', digits = ''] = /^(\[.*\]|[^:]*):(\d+)$/.exec(text.trim()) ?? [];
  const host = parseHost(name);
  const port = parsePort(digits);
  if (host.ok && port.ok && port.value > 0) return ok({ host: host.value, port: port.value });
  return fail(`${quoted(text)} is not an ADDRESS:PORT. Copy it from the host's screen.`);
}

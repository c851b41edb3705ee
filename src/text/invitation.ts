import { fail, ok, type Result } from '../game/result.js';
import { foldTyped } from '../game/typed.js';
import type { Address } from '../session/record.js';
import { parseHostUrl } from './page-address.js';
import { quoted } from './printable.js';

// No two of these look alike: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V are out, all or all but one.
export const CODE_ALPHABET = '34679ACDEFHJKMNPRTWXY';

// 20 of 21 characters are 87.8 bits: a recorded handshake can be guessed at offline.
export const CODE_LENGTH = 20;

const WRAPPED_ADDRESS = /^[\s"'`“”‘’«(<]*(\[.*\]|[^:]*):(\d+)[^\p{L}\p{N}]*$/u;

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
  const [, name = '', digits = ''] = WRAPPED_ADDRESS.exec(foldTyped(text)) ?? [];
  const host = parseHost(name);
  const port = parsePort(digits);
  if (host.ok && port.ok && port.value > 0) return ok({ host: host.value, port: port.value });
  return fail(`${quoted(text)} is not an ADDRESS:PORT. Copy it from the host's screen.`);
}

/** magic-wormhole's own, which its author invites other programs to use, with no promise of uptime. */
export const PUBLIC_RELAY: Address = { host: 'transit.magic-wormhole.io', port: 4001 };

/** Null for `none`, or for nothing. magic-wormhole writes `tcp:` before the address. */
export function parseRelay(text: string): Result<Address | null, string> {
  const typed = foldTyped(text);
  if (/^(none)?$/i.test(typed)) return ok(null);
  if (/^\W*public\W*$/i.test(typed)) return ok(PUBLIC_RELAY);
  const address = parseAddress(typed.replace(/^\W*tcp:(\/\/)?(?=.+:)/i, ''));
  return address.ok
    ? address
    : fail(
        `The relay ${quoted(text)} is not a HOST:PORT, or none. For the public one, write public.`,
      );
}

/** With no address or page, the host is to be found online, or through the relay. */
interface PastedInvitation {
  readonly address: Address | undefined;
  /** The page of a link. */
  readonly url?: string;
  readonly code: string;
  readonly relay: Address | null | undefined;
}

// Of all links, only the host's has its code after the #, even if that is cut short.
const LINK = /(https?:\/\/[^\s#]+)#(?=\w{4}-|[a-z\d]{20}(?![a-z\d]))/i;
const RELAY = /-+relay[ =]*(\S*)/i;
// A host of digits alone would be a time of day.
const ADDRESS =
  /(?:\[[\w:.%-]+\]|(?<![\p{L}\p{N}.:%-])(?!\d+:)[a-z\d][\w.%-]*):\d+(?![\p{L}\p{N}])/giu;
const GROUPED_CODE = /(?<![\p{L}\p{N}])[\p{L}\p{N}]{4}(?:-[\p{L}\p{N}]{4}){4}(?![\p{L}\p{N}])/gu;
const UNBROKEN_CODE = /(?<![\p{L}\p{N}])[\p{L}\p{N}]{20}(?![\p{L}\p{N}])/gu;

/** The word just before the code, if it was meant for an address. Such a game is not sought online. */
function badAddressIn(before: string): string | undefined {
  const [word = '', earlier = ''] = before.split(' ').slice(0, -1).reverse();
  const isMeant =
    /^localhost$|\w[.:]+\w/i.test(word) || (/join$/i.test(earlier) && /\w$/.test(word));
  return isMeant ? word : undefined;
}

/** A code that was typed with spaces or broken over lines: words are taken until it is long enough. */
function codeAtStart(text: string): Result<string, string> {
  const [run = ''] = /[\p{L}\p{N}][\p{L}\p{N} -]*/u.exec(text) ?? [];
  const [first = '', ...more] = run.split(' ');
  let code = first;
  for (const word of more) {
    const isDone = code.replaceAll('-', '').length >= CODE_LENGTH;
    // After a code with dashes, a word with none is only talk.
    if (isDone || (/.-.*[^-]$/.test(code) && !word.includes('-') && word.length < 20)) break;
    code += word;
  }
  return parseCode(code);
}

/**
 * Finds `ADDRESS:PORT CODE`, `URL#CODE`, `CODE` or `CODE --relay HOST:PORT` in whatever was pasted: the host's
 * whole line, inside quotes or a sentence.
 */
export function parseInvitation(pasted: string): Result<PastedInvitation, string> {
  const folded = foldTyped(pasted);
  if (folded === '')
    return fail("Give both parts of the host's line: ADDRESS:PORT CODE, or its online CODE.");
  const [, relayText] = RELAY.exec(folded) ?? [];
  if (relayText === '')
    return fail("That line stops after --relay. Copy all of it from the host's screen.");
  const relay = relayText === undefined ? ok(undefined) : parseRelay(relayText);
  if (!relay.ok) return relay;
  const link = LINK.exec(folded);
  const url = link && parseHostUrl(link[1]!);
  if (url?.ok === false) return url;
  const text = folded.replace(RELAY, ';').replace(LINK, ';');

  const blanked = text.replace(ADDRESS, (address) => ';'.repeat(address.length));
  const codes = [...blanked.matchAll(GROUPED_CODE), ...blanked.matchAll(UNBROKEN_CODE)];
  const valid = codes.filter(([code]) => parseCode(code).ok);
  if (new Set(valid.map(([code]) => code)).size > 1) {
    return fail('That holds more than one invitation. Paste only the one to join.');
  }
  const found = valid[0] ?? codes[0];
  if (link && url) {
    const code = found
      ? parseCode(found[0])
      : codeAtStart(folded.slice(link.index + link[0].length));
    return code.ok
      ? ok({ address: undefined, url: url.value, code: code.value, relay: relay.value })
      : code;
  }
  const before = text.slice(0, found?.index ?? 0);
  const addresses = [...text.matchAll(ADDRESS)];
  const named = addresses.findLast(({ index }) => index < before.length) ?? addresses[0];
  const addressText = named?.[0] ?? badAddressIn(before);
  const address = addressText === undefined ? ok(undefined) : parseAddress(addressText);
  if (!address.ok) return address;

  const rest = named ? text.slice(named.index + named[0].length) : text.replace(/^.*?join /i, '');
  const code = found ? parseCode(found[0]) : codeAtStart(rest);
  return code.ok ? ok({ address: address.value, code: code.value, relay: relay.value }) : code;
}

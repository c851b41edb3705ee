import { fail, ok, type Result } from '../game/result.js';
import { foldTyped, typedWords } from '../game/typed.js';
import { quoted } from './printable.js';

/** The setting `page` as the start of a link, or null for none. People leave out `https://`. */
export function parsePageAddress(typed: string): Result<string | null, string> {
  const text = typed.trim().replace(/#.*/, '');
  if (['', 'none'].includes(typedWords(text))) return ok(null);
  const startsWithHost = /^([\w-]+\.)+(?!html?$)[\w-]+(:\d+)?(\/|$)/i.test(text);
  const address = startsWithHost ? `https://${text}` : text;
  if (/^(https?|file):\/\//i.test(address) && URL.canParse(address))
    return ok(new URL(address).href);
  return fail(
    `${quoted(typed)} is not a web address. Give one like https://example.org/battleship.html`,
  );
}

/** Where the setting `page` leads, if it is set and sound. */
export function pageLink(setting: string): string | null {
  const address = parsePageAddress(setting);
  return address.ok ? address.value : null;
}

// A QR code can hold it, and a terminal obeys nothing in it.
const HOST_URL = /^https?:\/\/[!"$-~]{1,500}$/;

export function isHostUrl(text: string): boolean {
  return HOST_URL.test(text) && URL.canParse(text);
}

/** Where a host's page is. With a port and no scheme, it is the plain HTTP that a host speaks. */
export function parseHostUrl(typed: string): Result<string, string> {
  const text = foldTyped(typed);
  const url = parsePageAddress(/^[^/]+:\d+(\/|$)/.test(text) ? `http://${text}` : text);
  if (url.ok && url.value && isHostUrl(url.value)) return ok(url.value);
  return fail(`${quoted(typed)} is not a web address. Give one like https://games.example.org`);
}

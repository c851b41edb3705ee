import { fail, ok, type Result } from '../game/result.js';
import { typedWords } from '../game/typed.js';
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

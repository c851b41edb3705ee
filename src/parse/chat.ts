import { printable } from '../text/printable.js';

/** In code points. */
export const CHAT_LENGTH = 200;

/** One line of text and nothing else. No script needs a pile of marks, which spills over other lines. */
export function cleanChat(text: string): string {
  return printable(text)
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

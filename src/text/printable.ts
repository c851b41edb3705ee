import { fitColumns } from './columns.js';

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

/** The most that is kept of a typed or pasted line. A challenge can run to thousands of characters. */
export const LONGEST_INPUT = 10_000;

/** In code points. */
export const CHAT_LENGTH = 200;

/** One line of text and nothing else. No script needs a pile of marks, which spills over other lines. */
export function cleanChat(text: string): string {
  return printable(text)
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Undoes what input methods and word processors do: full-width forms, dashes, unseen marks. */
export function foldTyped(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const QUOTES = /["'`«»‹›\u2018-\u201f\u3008-\u3011]/g;
// Only in pairs: an arrow key leaves `[A` in a line, and that is no column.
const BRACKETED = /\(([^()]*)\)|\[([^[\]]*)\]|\{([^{}]*)\}|<([^<>]*)>/g;

/** Also drops what only wraps a word: quotes, brackets, and emphasis or punctuation at either end. */
function unwrapTyped(text: string): string {
  const words = foldTyped(text)
    .replace(BRACKETED, ' $1$2$3$4 ')
    .replace(QUOTES, ' ')
    .replace(/ +/g, ' ');
  return words.replace(/^[ *_¡¿]+|(?<![ *_.,;:!?…。、])[ *_.,;:!?…。、]+$/g, '');
}

/** Unwrapped and in capitals, so that patterns can be plain. */
export function normalizeTyped(text: string): string {
  return unwrapTyped(text).replace(/[a-z]/g, (letter) => letter.toUpperCase());
}

/** Unwrapped and in small letters, to compare with a command. Punctuation alone, like `?`, stays. */
export function typedWords(text: string): string {
  return (unwrapTyped(text) || foldTyped(text)).toLowerCase();
}

// Latin, punctuation, arrows, lines, blocks and shapes: a column each, and never joined.
const SIMPLE = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc]*$/;

// eslint-disable-next-line no-control-regex
export const STYLE_CODE = /\x1b\[([\d;]*)m/g;

/** Whether every terminal agrees that the text takes a column for each character. */
export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

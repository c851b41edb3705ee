import * as library from '../node_modules/@alcalzone/ansi-tokenize/build/index.js';

// Stands between Ink and ansi-tokenize, in the bundle and the tests, and gives the same results. For
// each frame Ink would split every line into characters anew, and compare the styles of every pair
// of neighbours, which is most of the time that a key takes.

const MOST_LINES = 1000;

const tokensByLine = new Map();
const charsByTokens = new WeakMap();

export function tokenize(line) {
  if (tokensByLine.size >= MOST_LINES) tokensByLine.clear();
  return tokensByLine.get(line) ?? tokensByLine.set(line, library.tokenize(line)).get(line);
}

function areAlike(styles, others) {
  if (styles.length !== others.length) return false;
  for (let at = 0; at < styles.length; at++) if (styles[at].code !== others[at].code) return false;
  return true;
}

export function styledCharsFromTokens(tokens) {
  if (!charsByTokens.has(tokens)) charsByTokens.set(tokens, library.styledCharsFromTokens(tokens));
  return charsByTokens.get(tokens);
}

/** Neighbours in one style go to the library as one. Most of a frame is unstyled spaces. */
export function styledCharsToString(chars) {
  const runs = [];
  let run;
  for (let at = 0; at < chars.length; at++) {
    const { value, styles } = chars[at];
    const from = at;
    while (
      at + 1 < chars.length &&
      chars[at + 1].value === value &&
      areAlike(chars[at + 1].styles, styles)
    )
      at++;
    const text = value.repeat(at + 1 - from);
    if (run && areAlike(run.styles, styles)) run.value += text;
    else runs.push((run = { value: text, styles }));
  }
  return library.styledCharsToString(runs);
}

import { expect, it } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { inGame } from '../support/app.js';
import { firedIn, KEY } from '../support/full-screen.js';
import { CLASSIC_FLEETS, playGame } from '../support/games.js';

const [HOME, END, DELETE] = ['\x1b[H', '\x1b[F', '\x1b[3~'];
const ctrl = (letter: string) => String.fromCharCode(letter.charCodeAt(0) - 64);
const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

function prompt(rules = PRESETS.classic) {
  const screens = inGame(playGame(rules, CLASSIC_FLEETS));
  screens.press('1');
  return screens;
}

/** The line on show, with a bar where the terminal's cursor is. */
function shown({ frame, caret }: ReturnType<typeof prompt>) {
  const chars = frame[caret!.y]!.map(({ char }, x) => (x === caret!.x ? `|${char}` : char));
  return /at: (.*?)_?\s*$/.exec(chars.join(''))![1];
}

it.each([
  ['one two', [KEY.left, KEY.left, 'X'], 'one tX|wo'],
  ['one two', [HOME, KEY.left, KEY.right, 'X'], 'oX|ne two'],
  ['one two', [HOME, END, KEY.right, 'X'], 'one twoX|'],
  ['one two', [ctrl('A'), 'X', ctrl('E'), 'Y'], 'Xone twoY|'],
  ['one two', [KEY.left, ctrl('U')], '|o'],
  ['one two', [KEY.left, KEY.left, ctrl('K')], 'one t|'],
  ['one two  ', [ctrl('W')], 'one |'],
  ['one two', [KEY.left, ctrl('W'), ctrl('W')], '|o'],
  ['one two', [HOME, DELETE, '\x7f'], '|ne two'],
  ['one two', [DELETE], 'one tw|'],
  ['one two', [KEY.left, pasted('a\nb')], 'one twa b|o'],
  ['a 👩‍👩‍👧e\u0301', [KEY.left, '\x7f'], 'a |e\u0301'],
])('%j, edited with %j, is %j', (text, keys, line) => {
  const screens = prompt();
  screens.type(pasted(text), ...keys);
  expect(shown(screens)).toBe(line);
});

it('holds a paste of thousands of characters, and keeps the caret in view', () => {
  const screens = prompt();
  screens.press(pasted(`start${' '.repeat(5000)}B7 end`));
  expect(shown(screens)).toMatch(/B7 end\|$/);
  screens.press(HOME);
  expect(shown(screens)).toMatch(/^\|start/);
  screens.type(DELETE.repeat(5), END, ctrl('W'), '\r');
  expect(firedIn(screens.folder)).toEqual(['B7']);
});

it('leaves the arrows to the grid while the line is one cell', () => {
  expect(prompt().type('c', '5', KEY.left)).toContain('Aim: B5');
});

it('asks for the positions that a salvo still lacks', () => {
  const screens = prompt({ ...PRESETS.classic, shots: 'salvo' });
  expect(screens.text).toContain('5 positions:');
  expect(screens.type('a1 b2\r', '1')).toContain('3 positions:');
});

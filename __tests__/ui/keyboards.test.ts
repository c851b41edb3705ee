import { expect, it } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { inGame } from '../support/app.js';
import { firedIn } from '../support/full-screen.js';
import { CLASSIC_FLEETS, playGame } from '../support/games.js';

const battle = (settings = {}) => inGame(playGame(PRESETS.classic, CLASSIC_FLEETS), { settings });

it.each([
  ['in quotes', [...'1"B7"\r']],
  ['in brackets', [...'1(b7)\r']],
  ['in a sentence, unmarked', ['1fire at B7!\r']],
  ['in full width', [...'ｂ７\r']],
  ['on the keypad', ['b', '\x1bOw', '\x1bOM']],
])('a position typed %s is fired at', (_, chunks) => {
  const screens = battle();
  screens.type(...chunks);
  expect(firedIn(screens.folder)).toEqual(['B7']);
});

it.each(['columns', 'vi'])('with keys on %s, chat and Alt do nothing to a battle', (keys) => {
  const screens = battle({ keys });
  const before = screens.text;
  expect(screens.type('gl hf', 'good luck\r\r', 'quit', '\x1bq', '\x1b\r', '\x1b ')).toBe(before);
  expect(firedIn(screens.folder)).toEqual([]);
  expect(screens.press('\r')).toContain('fires at A1');
});

import { expect, test } from '@jest/globals';
import { readSent } from '../../../src/ui/forms/sent.js';
import { unwrap } from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { libraryIn } from '../../support/saves.js';
import { script } from '../../support/script.js';

test('a name given for a line is kept once the line is opened', async () => {
  const games = libraryIn(scratchFolder());
  const [line] = /accept BS\S+/.exec(await script('challenge --name Ann', 'random'))!;
  const sent = unwrap(readSent(games, line));
  unwrap(sent.preview([], 'Be'));
  expect(games.settings.stored()).toEqual({});
  unwrap(await sent.open([], 'Ben'));
  expect(games.settings.stored()).toEqual({ name: 'Ben' });
});

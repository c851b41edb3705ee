import { expect, test } from '@jest/globals';
import { onTerminal, PROGRAM } from '../support/full-screen.js';

test.each([
  ['bench --level easy', /easy on classic: (\d+) games/],
  ['duel easy easy', /Duel on classic: (\d+) games/],
])('Ctrl+C in %s gives the figures so far, and ends by the signal', async (words, heading) => {
  const args = [PROGRAM, ...words.split(' '), '--games', '9999999', '--threads', '1'];
  const terminal = onTerminal(process.execPath, args, { rows: 40 });
  await terminal.sees(/Played \d\d+ of/);
  terminal.send('\x03');
  expect((await terminal.exited).signal).toBe(2);
  const [, games] = heading.exec(terminal.text)!;
  expect(terminal.text).toContain(`Stopped after ${games} of 9999999 games.`);
});

import { expect, test } from '@jest/globals';
import { launch } from '../support/full-screen.js';
import { scratchFolder } from '../support/program.js';
import { HUDDLED, Referee } from '../support/referee.js';

const KEYS = { miss: '1', hit: '2', sunk: '3' };

test.each([
  ['advise --seed 1', 80, 24],
  ['advise --seed 2 --shots 3', 120, 36],
])('%s sinks a whole fleet at %ix%i, with a key for each answer', async (words, columns, rows) => {
  const referee = new Referee(HUDDLED);
  const terminal = await launch(scratchFolder(), `${words} --no-animation`, { columns, rows });
  const isFresh = (cell) => cell && !referee.fired.includes(cell) && cell;
  const advised = () => isFresh(/Answer for ([A-J]\d+)/.exec(terminal.text)?.[1]);
  const isAsking = () => terminal.text.includes('Which ship');
  while (!referee.isBeaten) {
    const { result, length } = referee.answer(await terminal.until(advised));
    terminal.send(KEYS[result]);
    await terminal.until(() => advised() || isAsking() || terminal.text.includes('All sunk'));
    if (isAsking()) terminal.send(`${length}`);
  }
  await terminal.sees(`All sunk in ${referee.fired.length} shots.`);
  expect(referee.fired.length).toBeLessThan(60);
  await terminal.press('p', 'Move 1');
});

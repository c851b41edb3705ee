import { expect, test } from '@jest/globals';
import { launch } from '../support/full-screen.js';
import { scratchFolder } from '../support/program.js';
import { HUDDLED, Referee } from '../support/referee.js';

const KEYS = { miss: '1', hit: '2', sunk: '3' };

test('the adviser sinks a whole fleet on a real terminal, with a key for each answer', async () => {
  const referee = new Referee(HUDDLED);
  const terminal = await launch(scratchFolder(), 'advise --seed 1 --no-animation');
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
  await terminal.press('p', 'Player 1 on a real board');
});

import { expect, test } from '@jest/globals';
import { allCells, formatCell } from '../../../src/game/cell.js';
import { markAt } from '../../../src/game/chart.js';
import { volleySize } from '../../../src/game/game.js';
import { covers } from '../../../src/game/ship.js';
import type { GameWithRecord } from '../../../src/session/record.js';
import { onlyGameIn } from '../../support/full-screen.js';
import { Piped, scratchFolder } from '../../support/program.js';

const PROMPT = /^(?:.*, (place) your|.* (to fire)|Game over)\b.*\n/m;
const CUSTOM = '--size 7x5 --fleet 3,2,2 --spacing touching --shots salvo --name-hits --first 2';

/** Peeks at the save: Player 1 fires at ships first, and Player 2 at water first. */
function nextVolley({ record, game }: GameWithRecord) {
  const { rules, turn, charts } = game;
  const open = allCells(rules).filter((at) => markAt(rules, charts[turn], at) === 'unknown');
  const ships = open.filter((at) => record.fleets[1 - turn]!.some((ship) => covers(ship!, at)));
  const water = open.filter((at) => !ships.includes(at));
  const order = turn === 0 ? [...ships, ...water] : [...water, ...ships];
  return order.slice(0, volleySize(game, turn)).map(formatCell).join(' ');
}

/** Answers prompts until the game is over or the volleys are used up, then quits. */
async function play(folder: string, args: string[], volleys: number) {
  const program = new Piped([...args, '--saves', folder]);
  for (;;) {
    const [, placing, firing] = await program.sees(PROMPT);
    if (placing) program.send('random');
    else if (firing && volleys-- > 0) program.send(nextVolley(onlyGameIn(folder)));
    else break;
  }
  program.send('4');
  expect([await program.exited, program.stderr]).toEqual([0, '']);
  return program.stdout;
}

test.each([
  ['--rules classic', 'Player 2', 17],
  ['--rules torpedo', 'Player 2', 15],
  ['--rules torpedo-race --vs easy', 'Computer', 15],
  ['--rules tabletop --vs medium', 'Computer', 17],
  ['--rules salvo', 'Player 2', 17],
  ['--rules salvo --vs hard', 'Computer', 17],
  ['--rules russian --first 2 --vs hard', 'Computer', 20],
  [`${CUSTOM} --names ,Ben`, 'Ben', 7],
])('new %s is played to a win, with a quit and a resume', async (options, loser, hits) => {
  const folder = scratchFolder();
  const start = await play(folder, ['new', '--seed', '1', ...options.split(' ')], 2);
  const end = await play(folder, ['resume'], Infinity);

  const { record, game } = onlyGameIn(folder);
  expect(start).toContain(`Resume it with: battleship resume ${record.id} --saves `);
  expect(end).toContain(`\nPlayer 1 wins: ${loser}'s fleet is sunk.\n`);
  const output = start + end;
  expect(output.match(/^Player 1 fires at \w+: hit\./gm)).toHaveLength(hits);
  expect(output.match(/^Player 1 .* You sank a ship!/gm)).toHaveLength(game.rules.fleet.length);
  expect(output.match(/(?<= fires at )\w+/g)).toEqual(
    game.volleys.flatMap(({ shots }) => shots.map((shot) => formatCell(shot.cell))),
  );
});

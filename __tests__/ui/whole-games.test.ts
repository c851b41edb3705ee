import { expect, it } from '@jest/globals';
import { allCells, formatCell, sameCell, type Cell } from '../../src/game/cell.js';
import { volleySize } from '../../src/game/game.js';
import { PRESETS } from '../../src/game/presets.js';
import { cellsOf } from '../../src/game/ship.js';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { beside, firedIn, KEY, launch, onlyGameIn, savesIn } from '../support/full-screen.js';
import { cell, playGame, smallRules } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { shipCellsOf } from '../support/voyage.js';

type Terminal = Awaited<ReturnType<typeof launch>>;

/** It starts with an arrow even for no distance, as Enter alone would be taken for a held key. */
function arrowsBetween(from: Cell, to: Cell) {
  const [across, down] = [to.col - from.col, to.row - Math.max(0, from.row - 1)];
  return (
    KEY.up +
    (across < 0 ? KEY.left : KEY.right).repeat(Math.abs(across)) +
    (down < 0 ? KEY.up : KEY.down).repeat(Math.abs(down))
  );
}

/** Player 1 knows where the ships are; Player 2 fires at open water. */
async function playTurn(terminal: Terminal, saves: string, aimsTrue: boolean) {
  const { record, game } = onlyGameIn(saves);
  const { turn, rules, charts } = game;
  const ships = record.fleets[1 - turn]!.flatMap((ship) => cellsOf(ship!));
  const water = allCells(rules).filter((cell) => !ships.some((part) => sameCell(part, cell)));
  const volley = (turn === 0 && aimsTrue ? [...ships, ...water] : water)
    .filter((cell) => !charts[turn].shots.some((shot) => sameCell(shot.cell, cell)))
    .slice(0, volleySize(game, turn));
  const mark = rules.shots === 'salvo' ? ' ' : '';
  const [, aim] = /Aim: (\w+)/.exec(terminal.text)!;
  const path = [cell(aim!), ...volley];
  terminal.send(...volley.map((to, at) => arrowsBetween(path[at]!, to) + mark), KEY.enter);
  const last = formatCell(volley.at(-1)!);
  const told = new RegExp(`Player ${turn + 1} fires( at |: [^.]*)${last}\\b|wins|draw`);
  await terminal.until(
    () =>
      told.test(terminal.text + beside(terminal.text)) &&
      terminal.output.endsWith('\x1b[?2026l') &&
      onlyGameIn(saves).game.volleys.length > game.volleys.length,
    told,
  );
}

async function playOut(terminal: Terminal, saves: string, aimsTrue = true) {
  while (!onlyGameIn(saves).game.outcome) await playTurn(terminal, saves, aimsTrue);
}

async function quitAndResume(terminal: Terminal, saves: string) {
  terminal.send('4');
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  expect(terminal.text).toContain('Resume it with');
  return launch(saves, 'resume --no-animation');
}

// One of each way to play. The others differ from these only in their figures.
const KINDS = ['classic', 'torpedo', 'salvo', 'arsenal', 'sea-8'] as const;

it.each(KINDS)('plays %s to a win by keys, with a quit and a resume', async (preset) => {
  const saves = scratchFolder();
  let terminal = await launch(saves, `new --rules ${preset} --seed 7`);
  if (PRESETS[preset].placement === 'manual') {
    await terminal.press('x5', 'Player 2, take over');
    terminal.send(KEY.down, KEY.enter, 'x5');
  }
  await terminal.sees('Player 1 to fire');
  await playTurn(terminal, saves, false);
  await playTurn(terminal, saves, false);
  await playTurn(terminal, saves, true);
  const withoutCursor = () => {
    // The cursor starts again in the corner, so the rows of the grids are left out.
    const words = terminal.lines.map((line) => line.match(/[A-Za-z]{3}.*/)?.[0]);
    return words
      .join('\n')
      .replace(/Aim: \w+ ?/, '')
      .replace(/[^\w\n]+/g, ' ');
  };
  const before = withoutCursor();

  terminal = await quitAndResume(terminal, saves);
  expect(withoutCursor()).toBe(before);
  await playOut(terminal, saves);
  await terminal.sees("Player 1 wins: Player 2's fleet is sunk.");
  await terminal.sees('Victory');
  await terminal.press(KEY.down + KEY.enter, 'Enter result');
  await terminal.press('\t', /Player 1's fleet|▲/);
});

it.each([
  ['torpedo', 'Player 2 wins: Player 1 ran out of turns.'],
  ['torpedo-race', 'A draw: 0 hits each.'],
])('ends %s after 30 turns each', async (preset, result) => {
  const saves = scratchFolder();
  const terminal = await launch(saves, `new --rules ${preset} --no-animation`);
  await playOut(terminal, saves, false);
  await terminal.sees(result);
  expect(onlyGameIn(saves).game.turnsTaken).toEqual([30, 30]);
});

it('goes from home through placing by hand, a resumed placement and a rematch', async () => {
  const saves = scratchFolder();
  let terminal = await launch(saves, '');
  const forTwo = KEY.enter + KEY.down + KEY.left.repeat(2) + KEY.enter;
  await terminal.press(forTwo + KEY.enter.repeat(2), '2 of 5 placed');
  terminal.send('q');
  await terminal.exited;

  terminal = await launch(saves, '');
  await terminal.sees(/Load previous game +Player 1 vs Player 2, Classic, placing ships/);
  await terminal.press(KEY.enter, 'Player 1, take over');
  await terminal.press(KEY.up + KEY.enter, '2 of 5 placed');
  terminal.send(KEY.enter.repeat(4), KEY.up, KEY.enter.repeat(7));
  await terminal.sees('Player 1 to fire');
  const rows = ['A1-E1', 'A3-D3', 'A5-C5', 'A7-C7', 'A9-B9'];
  expect(savesIn(saves)[0].fleets).toEqual([rows, rows]);

  await playOut(terminal, saves);
  await terminal.sees('Player 1 wins');
  await terminal.press('r', '0 of 5 placed');
  await terminal.press(`x5${KEY.up}${KEY.enter}x5`, 'Player 2 to fire');
  expect(savesIn(saves)).toHaveLength(2);
});

it.each([
  [10, 'columns'],
  [20, 'rows'],
])(
  'fires at the cell that is typed, for every cell of %i a side, with letters on %s',
  async (side, letters) => {
    // The players take the cells by turns, so neither fires at both cells of a ship that lies across.
    const rules = smallRules([2], { width: side, height: side });
    const saves = scratchFolder();
    new GameFolder(saves).save(playGame(rules, ['A1-B1', 'A1-B1']).record, null);
    const terminal = await launch(saves, `resume --letters ${letters} --no-animation`);
    const typed = allCells(rules).map(formatCell);
    terminal.send(...typed.map((at) => `${at.toLowerCase()}\r`));
    await terminal.sees(`fires at ${typed.at(-1)}:`);
    expect(firedIn(saves)).toEqual(typed);
  },
);

it('plays a voyage: the charts, a battle with them a key away, the habit and the next enemy', async () => {
  const terminal = await launch(scratchFolder(), 'voyage --seed 7');
  await terminal.sees(/Chart 1 +Chart 2 +Chart 3 +Chart 4[^]*Every enemy has a habit/);
  expect(terminal.text).not.toMatch(/upright|middle/);
  await terminal.press('\t', /All ships +Long ships +Short ships/);
  await terminal.press(KEY.enter, '0 of 5 placed');
  await terminal.press('x5', 'to fire');
  await terminal.press('56', 'Chart 4');
  await terminal.press('6', 'to fire');
  expect(terminal.text).not.toMatch(/hint|Likeliest/i);
  const typed = shipCellsOf(7, 1).map((cell) => formatCell(cell).toLowerCase() + KEY.enter);
  await terminal.press(typed.join(''), /Victory![^]*Habit: Every ship lies upright[^]*You read it/);
  await terminal.press(' ', 'Enemy 2 · 3 lives · 1 beaten');
});

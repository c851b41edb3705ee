import { describe, expect, it } from '@jest/globals';
import type { GameWithRecord } from '../../src/session/record.js';
import { inGame, Screens } from '../support/app.js';
import { KEY } from '../support/full-screen.js';
import { against, cell, playGame, smallRules, unwrap } from '../support/games.js';

const rules = smallRules([2, 3], { width: 8, height: 8, spacing: 'apart', shots: 'again' });
const players = against('easy', 'Ann');

// Ann fires beside the wreck at A1-A2, and later leaves the line E3-E4.
const VOLLEYS = 'A1, A2, B2, E5, E3, E4, F4, G6, E5';
const finished = playGame(rules, ['A1-B1 A3-C3', 'A1-A2 E3-E5'], VOLLEYS, { players, seed: 1 });

function opened({ record }: GameWithRecord, options = {}, tryAgain = false) {
  return new Screens((games, store) => {
    store.save(record, null);
    return { screen: 'replay', game: unwrap(games.finished(record.id)), tryAgain };
  }, options);
}

async function reviewing(...args: Parameters<typeof opened>) {
  const screens = opened(...args);
  await screens.wait();
  return screens;
}

it('opens on the result, one thing to do next, and a word on the fleet', async () => {
  const screens = await reviewing(finished);
  expect(screens.text).toMatch(/You beat the computer in 7 shots\.[^]*Next time: Skip/);
  expect(screens.text).not.toMatch(/%|Luck|Mistakes/);
  expect(screens.text).toMatch(/It takes 10 shots[^]*would need[^]*sink/);
});

it('gives each of two people at one keyboard a first page of their own', async () => {
  const screens = await reviewing(playGame(rules, ['A1-B1 A3-C3', 'A1-A2 E3-E5'], VOLLEYS));
  expect(screens.text).toMatch(/Player 1 wins[^]*Next time, Player 1: Skip/);
  expect(screens.press('\t')).toContain("Player 2's shots");
});

it('takes keys while the coach is still at work', () => {
  const screens = opened(finished);
  expect(screens.text).toMatch(/You beat[^]*Reviewing/);
  expect(screens.type('1', KEY.right)).toMatch(
    /You fired at A2 and sank the Patrol Boat[^]*Move 2 of 9/,
  );
});

describe('the moves', () => {
  it('keep the ships hidden until they are asked for', async () => {
    const screens = await reviewing(finished, { depth: '16' });
    expect(screens.press('1')).not.toMatch(/[▲▼■]/);
    expect(screens.press('v')).toMatch(/[▼■]/);
    await screens.go(KEY.escape);
    expect(screens.text).toContain('Watch the game again');
    expect(screens.press('1')).toMatch(/[▼■]/);
  });

  it('step, jump and play', async () => {
    const screens = await reviewing(finished);
    expect(screens.type('1', ...Array(3).fill(KEY.right), KEY.left)).toMatch(
      /A wasted shot\. B2 touches[^]*Move 3 of 9/,
    );
    expect(screens.press('\t')).toContain('Move 7 of 9');
    expect(screens.press('96\r')).toMatch(/E4: \d+%[^]*Move 6 of 9/);
    expect(screens.text).toMatch(/Good shot\./);
    expect(screens.press(`${KEY.home} `)).toContain('Move 1 of 9');
    expect(await screens.wait(1000)).toContain('Move 2 of 9');
    expect(await screens.wait(20_000)).toMatch(/You beat[^]*End, after 9 moves/);
  });

  it('step through a salvo, forwards and back', async () => {
    const turnLimit = { turns: 1, outOfTurns: 'most-hits' } as const;
    const salvos = smallRules([3, 2, 2], { width: 8, height: 8, shots: 'salvo', turnLimit });
    const screens = await reviewing(
      playGame(salvos, ['A1-A3 C1-C2 E1-E2', 'C3-C5 A7-B7 G4-G5'], 'C3 E4 F6, D5 E6 F4'),
    );
    expect(screens.type('1', KEY.left, KEY.right)).toMatch(/▶E4\smiss[^]*Move 1 of 2, shot 2/);
    expect(screens.type(KEY.right, KEY.right)).toMatch(/▶D5\smiss[^]*Move 2 of 2, shot 1/);
    expect(screens.press(KEY.left)).toMatch(/▶F6\smiss[^]*Move 1 of 2, shot 3/);
  });
});

describe('Try again', () => {
  it('judges each choice, keeps the answer until one is good, and gives a score', async () => {
    const screens = await reviewing(finished, {}, true);
    expect(screens.text).toMatch(/You fired at B2 here[^]*Try again 1 of 3/);
    expect(screens.press('\t')).toContain('You fired at F4');
    expect(screens.type('e3\r')).toContain('E3 had been fired at already.');
    screens.type('h8\r');
    expect(await screens.wait()).toContain('H8 does not follow up the hits at E3');
    expect(screens.text).not.toMatch(/E[25]|likely/);
    // E2 would have missed, and is judged no worse for it.
    screens.type('e2\r');
    expect(await screens.wait()).toMatch(
      /Good shot\. E2[^]*The shot in the game was F4\. The hits[^]*from E3 to E4/,
    );
    expect(screens.type('\r', '\t')).toContain('You got 0 of 1 right the first time.');
  });

  it('draws each mark as its key does, and the shot alike before and after the answer', async () => {
    const screens = await reviewing(finished, {}, true);
    const colourAt = ({ x, y }) => screens.frame[y][x].background;
    const keyTo = (words: string) => {
      const y = screens.lines.findLastIndex(
        (line) => line.includes(`  ${words}`) || line.includes(`▀ ${words}`),
      );
      return colourAt({ x: screens.lines[y].indexOf(` ${words}`) - 4, y });
    };
    const { x, y } = screens.find(' A ');
    const cornerOf = (name: string) => {
      const { col, row } = cell(name);
      return colourAt({ x: x + 4 * col, y: y + 1 + 2 * row });
    };
    const before = keyTo('the shot');
    expect(cornerOf('B2')).toEqual(before);
    const [, better] = /([A-H]\d)\s+had\s+a/.exec(screens.press('5').replace(/^.{39}/gm, ''));
    const keys = ['the shot', 'a better one', 'the clue'].map(keyTo);
    expect(['B2', better, 'A1'].map(cornerOf)).toEqual(keys);
    expect([keys[0], new Set(keys.map((key) => JSON.stringify(key))).size]).toEqual([before, 3]);
  });

  it('asks for a cell on 1, as a battle does', async () => {
    expect((await reviewing(finished, {}, true)).press('1')).toContain('Your shot:');
  });

  it('looks the same wherever the ships afloat lay', async () => {
    const start = 'A1, A2, B2, E5, ';
    const firstPuzzle = async (enemy: string, rest: string) =>
      (
        await reviewing(
          playGame(rules, ['A1-B1 A3-C3', enemy], start + rest, { players }),
          {},
          true,
        )
      ).frame.slice(0, -3);
    expect(await firstPuzzle('A1-A2 E3-E5', 'E4, E3, E5')).toEqual(
      await firstPuzzle('A1-A2 D4-F4', 'E4, D4, F4'),
    );
  });
});

it("gives the other player's skill beside your own", async () => {
  const turns = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((row) => [`G${row}`, `G${row}`]);
  const volleys = [...turns, 'A1,H1,A2,H2,E3,H3,E4,H4,E5'].join();
  const long = playGame({ ...rules, shots: 'single' }, ['A1-B1 A3-C3', 'A1-A2 E3-E5'], volleys, {
    players,
  });
  const { text } = await reviewing(long);
  expect(text).toMatch(/Skill \d+ out of 100[^]*Computer's[^]*skill[^]*was[^]*\d+\./);
});

it.each([
  [80, 24],
  [40, 16],
])('ends a game at %ix%i on a whole card, with the lesson', async (width, height) => {
  const shown = await inGame(finished, { width, height }).wait();
  expect(shown).toMatch(/┏━ Victory[^]*You beat the computer[^]*Next time: Skip the water[^]*┗━/);
});

it('has a word for each of two people on the card', async () => {
  const volleys = 'A1, A2, B2, A1, B1, C2, E3, E4, E5';
  const both = playGame(rules, ['A1-B1 A4-C4', 'A1-A2 E3-E5'], volleys);
  expect(await inGame(both).wait()).toMatch(/Player 1: [^]*at B2[^]*Player 2: [^]*at C2/);
});

it('has no fireworks and no praise for a win with no hit', async () => {
  const turnLimit = { turns: 2, outOfTurns: 'forfeit' } as const;
  const unhit = playGame({ ...rules, turnLimit }, ['A1-B1 A3-C3', 'A1-A2 E3-E5'], 'F6, F6, C6, C6');
  const shown = await inGame(unhit).wait();
  expect(shown).toContain('Player 2 wins');
  expect(shown).not.toMatch(/Well done|[▀▄█]/);
});

it('draws every page at the least size', async () => {
  const screens = await reviewing(finished, { width: 40, height: 16 });
  expect(screens.text).toMatch(/You beat[^]*Next time[^]*touch\.[^]*Watch the game again/);
  const pages = ['1', '2'].map((key) => [screens.press(key), screens.press('\x1b')][0]);
  expect(pages).toEqual(
    ['Move 1 of 9', 'Try again 1 of'].map((words) => expect.stringContaining(words)),
  );
});

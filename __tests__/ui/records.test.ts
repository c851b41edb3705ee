import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { atHome, inGame } from '../support/app.js';
import { KEY, savesIn } from '../support/full-screen.js';
import { against, CLASSIC_FLEETS, playGame, smallRules } from '../support/games.js';
import { sail } from '../support/voyage.js';

const ANN_AND_BEN = [
  { kind: 'human', name: 'Ann' },
  { kind: 'human', name: 'Ben' },
] as const;
const SECOND_WINS = 'E5, A1, E4, A2';

function won(day: number, volleys = 'C3, E5, C4', players = against('easy', 'Ann')) {
  const playedAt = new Date(Date.UTC(2026, 0, day)).toISOString();
  const changes = { id: `game-${day}`, playedAt, players };
  const { record, game } = playGame(smallRules([2]), ['A1-A2', 'C3-C4'], volleys, changes);
  return { record: { ...record, startedAt: playedAt }, game };
}

async function inRecords(...args: Parameters<typeof atHome>) {
  const screens = atHome(...args);
  await screens.choose('Records');
  return screens;
}

describe('the games', () => {
  it('say who won, from where the player sits', async () => {
    const games = [won(4, 'C3'), won(3), won(2, SECOND_WINS), won(1, SECOND_WINS, ANN_AND_BEN)];
    expect((await inRecords(games)).text).toMatch(
      /Playing +Ann vs Computer[^]*Won +Ann vs Computer[^]*Lost +Ann vs Computer[^]*Ben won +Ann vs Ben/,
    );
    expect((await inRecords(games, { settings: { name: 'Ann' } })).text).toMatch(
      /Lost +Ann vs Ben/,
    );
  });

  it('are carried on with Enter or, once over, reviewed', async () => {
    const unfinished = await inRecords([won(1, 'C3', ANN_AND_BEN)]);
    expect(await unfinished.go('\r')).toContain('Ben to fire');
    const screens = await inRecords([won(1)]);
    screens.press('\r');
    expect(await screens.wait()).toContain('Review');
    expect(await screens.go(KEY.escape, 'o')).toContain('Victory');
  });

  it('are deleted only after a warning, and then leave every page', async () => {
    const screens = await inRecords([won(1, undefined, ANN_AND_BEN)]);
    expect(screens.press('d')).toMatch(/leaves the stats/);
    screens.press('\r');
    expect(savesIn(screens.folder)).toHaveLength(1);
    expect(await screens.go('dy')).toContain('There is no saved game yet.');
    expect(savesIn(screens.folder)).toEqual([]);
    expect(screens.click('Stats')).toContain('No finished game yet');
    expect(screens.click('Rivals')).toContain('No rival yet');
  });

  it('name a damaged save, which the other pages pass over', async () => {
    const screens = atHome([won(1, undefined, ANN_AND_BEN)]);
    writeFileSync(join(screens.folder, 'torn.json'), '{"version":');
    await screens.choose('Records');
    // Nothing in it says when it was played, so it comes last.
    expect(screens.press(KEY.down)).toMatch(/▶ Damaged +torn[^]*torn\.json is damaged/);
    expect(screens.click('Rivals')).toMatch(/Ann leads Ben 1-0\.[^]*Not counted: 1 damaged save/);
  });

  it('count a copy once, also when the one that counted is deleted', async () => {
    const game = won(1, undefined, ANN_AND_BEN);
    const screens = await inRecords([
      game,
      { ...game, record: { ...game.record, id: 'game-1-copy' } },
    ]);
    expect(screens.text).toContain('A copy');
    expect(screens.click('Rivals')).toContain('Ann leads Ben 1-0.');
    screens.click('Games');
    await screens.go(screens.text.includes('▶ A copy') ? `${KEY.down}dy` : 'dy');
    expect(screens.text).not.toContain('A copy');
    expect(screens.click('Rivals')).toContain('Ann leads Ben 1-0.');
  });
});

it('puts the series on the result, with that game counted', async () => {
  const { folder } = atHome([won(1, SECOND_WINS, ANN_AND_BEN), won(2, undefined, ANN_AND_BEN)]);
  const screens = inGame(won(3, 'C3, E5', ANN_AND_BEN), { folder });
  screens.type('c4', '\r');
  expect(await screens.wait(3000)).toContain('Ann leads Ben 2-1.');
});

it('offers each day of the dailies, and plays the one chosen', async () => {
  const screens = await inRecords();
  expect(screens.click('Dailies')).toMatch(/Streak: 0 days[^]*▶ Today +Not played/);
  expect(await screens.go(KEY.down, '\r')).toContain('practice');
});

it("shows stats of finished games alone, with the player's own first", async () => {
  const games = [won(1, undefined, ANN_AND_BEN), won(2, 'C3')];
  const screens = await inRecords(games, { settings: { name: 'Ben' } });
  expect(screens.click('Stats')).toMatch(
    /▶ You +1 game of Custom 5x5[^]*Ann +1 game[^]*Games won +0 of 1[^]*a friend here +0 of 1/,
  );
});

it('does not deny a finished voyage, though stats count none', async () => {
  const screens = await inRecords([], { folder: await sail('L') });
  expect(screens.click('Stats')).toContain('No stats yet');
});

it.each(['16', 'true'] as const)(
  'shows 100 where a ship always lay, in %s colours',
  async (depth) => {
    const { record, game } = playGame(PRESETS.tabletop, CLASSIC_FLEETS, '', {
      players: against('easy'),
    });
    const resigned = { type: 'resign', seat: 0 } as const;
    const screens = await inRecords(
      [{ game, record: { ...record, events: [...record.events, resigned] } }],
      { depth },
    );
    screens.click('Stats');
    screens.click('by rules');
    const shown = screens.click('hiding places');
    expect(shown).toContain('A ship on A1: 1 of 1 game (100%)');
    // Where there is colour, only the cell under the cursor has a figure.
    expect(shown.match(/99|100(?!%)/g)).toEqual(['100']);
  },
);

it('gives the skill game by game, with the commonest mistake', async () => {
  const misses = 'E1 E2 E3 E4 E5 D1 D2 D3 D4 D5'.split(' ');
  const inTurns = (shots: string) =>
    shots
      .split(' ')
      .flatMap((shot, at) => (at > 0 ? [misses[at - 1], shot] : shot))
      .join(', ');
  const screens = await inRecords([
    won(1, inTurns('C3 A1 A5 E1 E5 A3 E3 C1 B1 D1 C4')),
    won(2, inTurns('B2 D4 D2 B4 A3 E3 C1 C5 A1 C3 C4')),
  ]);
  screens.click('Stats');
  const shown = await screens.wait();
  expect(shown).toMatch(/Your skill: \d+ out of 100/);
  expect(shown).toContain('Commonest mistake: not following');
  const [, latest, earlier] = /Latest first: (\d+), (\d+)\./.exec(shown)!.map(Number);
  expect(earlier).toBeLessThan(latest!);
});

it('takes keys while a slow folder is read, and then has every game in order', async () => {
  const screens = atHome(Array.from({ length: 12 }, (_, at) => won(12 - at)));
  screens.slowDown();
  screens.click('Records');
  await screens.sees(/Reading \d+ of 12 games/);
  screens.press(KEY.right);
  expect(await screens.sees('[Stats]')).toMatch(/Reading \d+ of 12 games/);
  screens.press(KEY.left);
  await screens.sees(/─ 1 of 12/);
  expect(screens.press('j')).toMatch(/ {3}Won .*01-1[12] .*\n.*▶ Won .*01-1[01] [^]*2 of 12/);
});

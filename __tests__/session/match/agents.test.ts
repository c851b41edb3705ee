import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { playUnattended } from '../../../src/arena/duel/play.js';
import { seededRandom } from '../../../src/game/random.js';
import type { Rules } from '../../../src/game/rules.js';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import type { Agent } from '../../../src/session/match/driver.js';
import {
  against,
  cells,
  fleet,
  playGame,
  randomVolley,
  setup,
  smallRules,
} from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { reopen } from '../../support/saves.js';

const FLEETS = ['A1-A3 C1-C2', 'A5-C5 E1-E2'] as const;

/** A game against the computer, after these volleys. */
function opened(volleys: string, rules: Partial<Rules> = {}) {
  const folder = scratchFolder();
  const changes = { players: against('medium'), seed: 1 };
  new GameFolder(folder).save(
    playGame(smallRules([3, 2], rules), FLEETS, volleys, changes).record,
    null,
  );
  const match = reopen(folder, 'game');
  return { folder, match, fired: () => match.view().game.charts[1].shots.length };
}

test("a front end cannot ask for the computer's seat", () => {
  expect(() => opened('').match.person(1)).toThrow('Player 2 is not at this keyboard.');
});

test('a view is the same object until something that it shows changes', () => {
  const { match } = opened('');
  const views = () => [match.view(), match.person(0).view()];
  const before = views();
  match.person(0).fire(cells('F6'));
  views().forEach((view, at) => expect(view).toBe(before[at]));
  match.person(0).fire(cells('A1'));
  views().forEach((view, at) => expect(view.game).not.toEqual(before[at].game));
});

describe('the computer', () => {
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());

  test('waits for the start and its pause, and then leaves no timer', async () => {
    const { match, fired } = opened('E5');
    await jest.advanceTimersByTimeAsync(5000);
    match.start({ pauseMs: 750 });
    await jest.advanceTimersByTimeAsync(749);
    expect(fired()).toBe(0);
    await jest.advanceTimersByTimeAsync(1);
    expect([fired(), match.hurry(), jest.getTimerCount()]).toEqual([1, null, 0]);
  });

  test('when hurried, plays a run of hits with no pause, and pauses again next turn', async () => {
    const { match, fired } = opened('E5, A1, A2', { shots: 'again' });
    match.start({ pauseMs: 750 });
    await match.hurry();
    const afterRun = fired();
    expect(afterRun).toBeGreaterThan(3);
    match.person(0).fire(cells('E4'));
    await jest.advanceTimersByTimeAsync(749);
    expect(fired()).toBe(afterRun);
  });

  test.each([
    ['the game is closed', (match) => match.close()],
    ['the person resigns', (match) => match.person(0).resign()],
  ])('drops its volley when %s', async (_, interrupt) => {
    const { match, fired } = opened('E5');
    match.start({ pauseMs: 750 });
    const turn = match.hurry();
    interrupt(match);
    await turn;
    await jest.advanceTimersByTimeAsync(5000);
    expect(fired()).toBe(0);
  });

  test('stops at a failed save, and its volley is made once by the retry', async () => {
    const { folder, match, fired } = opened('E5');
    rmSync(folder, { recursive: true });
    writeFileSync(folder, '');
    match.start({ pauseMs: 0 });
    await match.hurry();
    expect([fired(), match.hurry()]).toEqual([0, null]);
    expect(match.view().saveProblem).toContain('cannot be saved');
    rmSync(folder);
    mkdirSync(folder);
    match.retrySave();
    await jest.advanceTimersByTimeAsync(5000);
    expect(fired()).toBe(1);
  });
});

describe('with no person and no file', () => {
  const BOT = { kind: 'bot', name: 'Bot' } as const;
  const game = setup(smallRules([3, 2]), { players: [BOT, BOT] });

  function bot(ships: string) {
    const random = seededRandom(1, ships);
    return {
      place: jest.fn(async () => fleet(ships)),
      fire: async ({ view }) => ({ cells: randomVolley(view.game, random) }),
      watch: jest.fn(),
    };
  }

  test("two bots play to the end, and each is shown its own fleet and not the other's", async () => {
    const bots = [bot(FLEETS[0]), bot(FLEETS[1])] as const;
    const { view, fault } = await playUnattended(game, bots);
    expect([fault, view.game.outcome?.reason]).toEqual([null, 'fleet-sunk']);
    expect(bots.map(({ place }) => place.mock.calls.length)).toEqual([1, 1]);
    const seen = bots[0].watch.mock.calls.map(([shown]) => shown);
    expect(seen.find((shown) => shown.game.volleys.length > 0).fleets).toEqual([
      fleet(FLEETS[0]),
      [null, null],
    ]);
    expect(seen.at(-1).fleets).toEqual(FLEETS.map(fleet));
  });

  test.each<[string, Agent, object]>([
    ['an illegal fleet', { place: async () => fleet('A1-A3 A1-B1') }, { code: 'overlaps' }],
    [
      'half a fleet',
      { place: async () => [...fleet('A1-A3'), null] },
      { code: 'fleet-incomplete' },
    ],
    ['a repeated shot', { fire: async () => ({ cells: cells('E5') }) }, { code: 'already-fired' }],
    ['an error', { fire: () => Promise.reject(new Error('Gone.')) }, { message: 'Gone.' }],
  ])("%s ends the game as that seat's fault", async (_, faulty, cause) => {
    const { fault } = await playUnattended(game, [
      bot(FLEETS[0]),
      { ...bot(FLEETS[1]), ...faulty },
    ]);
    expect(fault).toMatchObject({ seat: 1, cause });
  });
});

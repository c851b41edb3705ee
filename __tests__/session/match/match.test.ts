import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { draftError, isComplete } from '../../../src/game/fleet.js';
import { LEVELS } from '../../../src/game/player.js';
import { PRESETS } from '../../../src/game/presets.js';
import { seededRandom } from '../../../src/game/random.js';
import { other, SEATS } from '../../../src/game/seat.js';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { withEvent } from '../../../src/session/match/controls.js';
import type { Match } from '../../../src/session/match/match.js';
import { dealGame } from '../../../src/session/match/new-game.js';
import { Autosave } from '../../../src/session/match/autosave.js';
import {
  canHint,
  isComputerToFire,
  seatToAct,
  visibleFleets,
} from '../../../src/session/match/view.js';
import type { GameSetup, GameWithRecord } from '../../../src/session/record.js';
import {
  against,
  anyRules,
  anySeed,
  cells,
  fleet,
  holds,
  playGame,
  playRandomGame,
  randomVolley,
  setup,
  smallRules,
  unwrap,
} from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { libraryIn, reopen, savesIn, savesOf } from '../../support/saves.js';

const SMALL = smallRules([3, 2]);
const FLEETS = ['A1-A3 C1-C2', 'A5-C5 E1-E2'] as const;

function opened({ record }: GameWithRecord) {
  const folder = scratchFolder();
  new GameFolder(folder).save(record, null);
  return { folder, match: reopen(folder, record.id) };
}

describe('a view', () => {
  test("holds the viewer's own fleet and the other's wrecks, until the game is over", () => {
    holds(
      fc.property(anyRules(6), anySeed, (rules, seed) => {
        for (const state of playRandomGame(rules, seed)) {
          const { record, game } = state;
          const wrecks = SEATS.map((seat) => game.charts[other(seat)].wrecks);
          const hidden = game.outcome ? record.fleets : wrecks;
          expect([null, ...SEATS].map((viewer) => visibleFleets(state, viewer))).toEqual([
            hidden,
            [record.fleets[0], hidden[1]],
            [hidden[0], record.fleets[1]],
          ]);
        }
      }),
      20,
    );
  });

  test.each(LEVELS)('holds no ship of the computer on %s that is still afloat', (level) => {
    const { folder, match } = opened(playGame(SMALL, FLEETS, '', { players: against(level) }));
    match.person(0).fire(cells('A5'));
    const unseen = [null, null];
    expect(match.person(0).view().fleets).toEqual([fleet(FLEETS[0]), unseen]);
    expect(match.view().fleets).toEqual([unseen, unseen]);
    expect(libraryIn(folder).look('game')).toMatchObject({ fleets: [unseen, unseen] });
  });

  test('and a listing are the same for two enemy fleets that gave the same answers', () => {
    const [one, another] = ['A5-C5 E1-E2', 'A3-A5 E1-E2'].map((enemy) => {
      const { folder, match } = opened(playGame(SMALL, [FLEETS[0], enemy], 'E1, B2, E2, B3, A5'));
      return [
        match.person(0).view(),
        match.view(),
        {
          ...libraryIn(folder).look('game'),
          identity: '',
          startedAt: '',
          playedAt: '',
          playOrder: 0,
        },
      ];
    });
    expect(one).toEqual(another);
  });
});

describe('placing', () => {
  test('picking a ship up and then shuffling does not add a ship', () => {
    const match = libraryIn(scratchFolder()).start(setup(PRESETS.classic), []);
    match.person(0).placeAtRandom('all');
    match.person(0).place({ type: 'pick-up', index: 2 });
    expect(match.person(0).ready()).toEqual({ code: 'fleet-incomplete' });
    match.person(0).placeAtRandom('all');
    const [ships] = match.person(0).view().fleets;
    expect([ships.length, isComplete(ships), draftError(PRESETS.classic, ships)]).toEqual([
      5,
      true,
      null,
    ]);
  });

  test('ends with the confirmation', () => {
    const { match } = opened(playGame(SMALL, FLEETS));
    expect(match.person(0).placeAtRandom('all')).toEqual({ code: 'already-ready' });
    expect(match.person(0).view().fleets[0]).toEqual(fleet(FLEETS[0]));
  });

  test('with a seed, each shuffle is new, and a resume changes none', () => {
    const shuffles = (resuming: boolean) => {
      const folder = scratchFolder();
      let match = libraryIn(folder).start(setup(PRESETS.classic, { seed: 5 }), []);
      return ([0, 0, 1] as const).map((seat) => {
        match.person(seat).placeAtRandom('all');
        if (resuming) match = reopen(folder, match.view().id);
        return JSON.stringify(match.person(seat).view().fleets[seat]);
      });
    };
    expect(shuffles(true)).toEqual(shuffles(false));
    expect(new Set(shuffles(false)).size).toBe(3);
  });
});

describe('against the computer', () => {
  async function playOut(changes: Partial<GameSetup>, resuming: boolean) {
    const folder = scratchFolder();
    let match = libraryIn(folder).start(setup(SMALL, changes), []);
    match.person(0).place({ type: 'arrange', draft: fleet(FLEETS[0]) });
    match.person(0).ready();
    const random = seededRandom(1);
    for (let view = match.person(0).view(); !view.game.outcome; view = match.person(0).view()) {
      match.start({ pauseMs: 0 });
      if (isComputerToFire(view)) await match.hurry();
      else match.person(0).fire(randomVolley(view.game, random));
      match.stop();
      if (resuming) match = reopen(folder, view.id);
    }
    return { ...match.person(0).view(), id: '' };
  }

  test.each(LEVELS)(
    'a seeded game with %s repeats, also when resumed after every move',
    async (level) => {
      const players = against(level);
      const game = await playOut({ players, seed: 1 }, false);
      expect(await playOut({ players, seed: 1 }, true)).toEqual(game);
      expect(await playOut({ players, seed: 2 }, false)).not.toEqual(game);
    },
  );

  test('it does not move out of turn', async () => {
    const { match } = opened(playGame(SMALL, FLEETS, '', { players: against('easy') }));
    match.start({ pauseMs: 0 });
    expect(match.hurry()).toBeNull();
    await new Promise(setImmediate);
    expect(match.view().game.volleys).toEqual([]);
  });

  test("a hint is for the player's turn, and marks that game but not its rematch", async () => {
    const { folder, match } = opened(playGame(SMALL, FLEETS, '', { players: against('easy') }));
    expect([canHint(match.person(0).view()), match.takeHint()]).toEqual([true, true]);
    match.person(0).fire(cells('A1'));
    expect(canHint(match.person(0).view())).toBe(false);
    match.person(0).resign();
    match.rematch();
    match.person(0).placeAtRandom('all');
    expect(await savesIn(folder)).toMatchObject([{ hinted: false }, { id: 'game', hinted: true }]);
  });
});

test('a rematch is a new game with new fleets, which the other player starts', async () => {
  const games = libraryIn(scratchFolder());
  const match = games.start(setup(PRESETS.torpedo, { seed: 1 }), []);
  const before = match.person(0).view();
  match.person(0).resign();
  match.rematch();
  const view = match.person(0).view();
  expect([seatToAct(before), seatToAct(view)]).toEqual([0, 1]);
  expect(view.fleets[0]).not.toEqual(before.fleets[0]);
  expect((await savesOf(games)).map(({ id }) => id)).toEqual([view.id, before.id]);
});

test('a game and its rematch have no save until their first ship is placed', async () => {
  const games = libraryIn(scratchFolder());
  const match = games.start(setup(SMALL, { players: against('easy') }), []);
  for (const earlier of [0, 1]) {
    expect([match.view().hasSave, (await savesOf(games)).length]).toEqual([false, earlier]);
    match.person(0).place({ type: 'drop', index: 0, ship: fleet(FLEETS[0])[0] });
    expect([match.view().hasSave, (await savesOf(games)).length]).toEqual([true, earlier + 1]);
    match.person(0).resign();
    match.rematch();
  }
});

test('a listener hears of a shot only once it is on disk, and never of a refused one', () => {
  const { folder, match } = opened(playGame(SMALL, FLEETS));
  const heard: number[] = [];
  match.subscribe(() => heard.push(reopen(folder, 'game').view().game.volleys.length));
  const before = match.person(0).view();
  expect(match.person(0).fire(cells('F6'))).toMatchObject({ code: 'off-grid' });
  expect(match.person(0).view()).toEqual(before);
  match.person(0).fire(cells('A1'));
  expect(heard).toEqual([1]);
});

test.each<[string, (match: Match) => unknown]>([
  ['a shot', (match) => match.person(0).fire(cells('A5'))],
  ['a resignation', (match) => match.person(0).resign()],
  ['a hint', (match) => expect(match.takeHint()).toBe(false)],
  ['a rematch', (match) => match.rematch()],
])('%s that cannot be saved shows nothing but the problem, until a retry works', (_, move) => {
  // With fleets that are dealt, a rematch is saved at once.
  const { folder, match } = opened(playGame({ ...SMALL, placement: 'random' }, FLEETS));
  const before = match.person(0).view();
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  move(match);
  expect(match.person(0).view()).toEqual({
    ...before,
    saveProblem: expect.stringContaining('cannot be saved'),
  });

  rmSync(folder);
  mkdirSync(folder);
  match.retrySave();
  expect(reopen(folder, match.person(0).view().id).person(0).view()).toEqual(
    match.person(0).view(),
  );
});

test.each<[string, (state: Autosave, other: GameWithRecord) => unknown]>([
  ['another move', (state, other) => expect(state.commit(other)).toBe(false)],
  ['a new game', (state) => state.begin(dealGame('next', setup(SMALL)))],
])('%s does not take the place of a move that waits for its retry', (_, change) => {
  const [folder, before] = [scratchFolder(), playGame(SMALL, FLEETS)];
  const firing = (at: string) =>
    unwrap(withEvent(before, { type: 'fire', seat: 0, cells: cells(at) }));
  const state = new Autosave(new GameFolder(folder), before, 'new');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  expect(state.commit(firing('A5'))).toBe(false);

  rmSync(folder);
  mkdirSync(folder);
  change(state, firing('B2'));
  expect([state.current.game, readdirSync(folder)]).toEqual([before.game, []]);
  state.retry();
  expect(state.saveProblem).toBeNull();
  expect(reopen(folder, 'game').view().game).toEqual(firing('A5').game);
});

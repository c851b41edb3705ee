import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { PRESETS } from '../../../../src/game/presets.js';
import { seededRandom } from '../../../../src/game/random.js';
import { allSeries } from '../../../../src/session/rivals.js';
import { statsOf } from '../../../../src/session/stats.js';
import { gamesAmong } from '../../../../src/session/summary.js';
import { describeListing } from '../../../../src/text/listing.js';
import { CHALLENGE_FORM } from '../../../../src/text/modes/challenge-form.js';
import {
  challengeDue,
  describeArrival,
  describeAwaited,
} from '../../../../src/text/modes/challenge.js';
import { describeRivalry } from '../../../../src/text/rivals.js';
import { sendChallenge } from '../../../../src/ui/forms/start.js';
import {
  accept,
  ANNS,
  AT_ANN,
  AT_BEN,
  battleIn,
  BENS,
  challengeBy,
  exchange,
  hide,
  inMemory,
  inOrder,
  lineOf,
  newcomer,
  playOn,
  replyBy,
} from '../../../support/challenges.js';
import { anyRules, anySeed, cells, randomMove, unwrap } from '../../../support/games.js';
import { fixture, folderWith, libraryIn, savesIn, savesOf } from '../../../support/saves.js';

const listed = async (games) => (await savesOf(games)).map(describeListing);
const viewOf = async (...args: Parameters<typeof accept>) => unwrap(await accept(...args)).view();
const refusal = async (...args: Parameters<typeof accept>) => (await accept(...args)).error;
const namesIn = ({ players }) => players.map(({ kind, name }) => `${kind} ${name}`).join(', ');

test('every game reaches the friend as it was played, through four empty folders', async () => {
  const rules = anyRules(9, 6).filter(({ shots }) => shots !== 'salvo');
  const quits = fc.option(fc.nat(12), { freq: 2, nil: Infinity });
  const property = fc.asyncProperty(rules, anySeed, quits, quits, async (rules, seed, ...stops) => {
    const [ann, ben, annElsewhere, benElsewhere] = Array.from({ length: 4 }, inMemory);
    const random = seededRandom(seed);
    const player = (stop) => (game) =>
      game.charts[0].shots.length > stop * 3 ? null : randomMove(game, random);
    const first = lineOf(hide(unwrap(sendChallenge(ann, rules, 'Ann'))));
    const hunt = hide(unwrap(await accept(ben, first, 'Ben')));
    const second = lineOf(await playOn(hunt, player(stops[0])));
    const battle = await playOn(unwrap(await accept(annElsewhere, second)), player(stops[1]));
    const { game, fleets } = battle.view();
    expect(game.rules).toEqual(rules);
    for (const games of [benElsewhere, ben, ann]) {
      expect(await viewOf(games, lineOf(battle))).toMatchObject({ game, fleets });
    }
    // The saves load again, and give the same lines.
    expect(lineOf(unwrap(await accept(annElsewhere, second)))).toBe(lineOf(battle));
    expect(lineOf(unwrap(await accept(ben, first)))).toBe(second);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('both end with one finished game, counted once, however often a line is opened', async () => {
  const { ann, ben, lines } = await exchange(newcomer);
  for (const line of [lines[2], lines[2], lines[0]]) unwrap(await accept(ben, line, 'Ben'));
  unwrap(await accept(ann, lines[1]));
  const played = 'Ann vs Ben, Classic, Ann won in 3 turns';
  expect(await listed(ben)).toEqual([played]);
  expect(await listed(ann)).toEqual([played, "Ann's challenge, Classic, open for replies"]);
  expect(statsOf(await savesOf(ann))).toMatchObject([{ player: 'Ann', games: 1, wins: 1 }]);
  expect(statsOf(await savesOf(ben))).toMatchObject([{ player: 'Ben', games: 1, losses: 1 }]);
});

test('where no save knows the challenge, the game says whom the line is for', async () => {
  const { ann, lines } = await exchange();
  const arrivals = await Promise.all(
    [accept(inMemory(), lines[1]), accept(inMemory(), lines[2]), accept(ann, lines[1])].map(
      async (opened) => describeArrival(unwrap(await opened)),
    ),
  );
  expect(arrivals).toEqual([
    ['This line is for Ann, so you are Ann in this game.'],
    ['This line is for Ben, so you are Ben in this game.'],
    [],
  ]);
});

test('the same challenge again carries on with the hunt, and each friend gets a battle', async () => {
  const { ann, lines } = await exchange();
  const cat = inMemory();
  hide(unwrap(await accept(cat, lines[0], 'Cat')), BENS)
    .person(0)
    .fire(cells('J10'));
  expect(await listed(cat)).toEqual(["Ann's challenge, Classic, your move, turn 2"]);
  // Either would show her the fleet that she is hunting.
  expect(await refusal(cat, lines[1], 'Cat')).toBe("That is somebody else's reply. It is for Ann.");
  expect(await refusal(cat, lines[2], 'Cat')).toContain('a battle with Ben');
  const reply = await replyBy(cat, lines[0], 'cat', AT_ANN.slice(4));
  expect(await listed(cat)).toEqual(["Ann's challenge, Classic, Ann's move"]);
  expect(await viewOf(ann, reply)).toMatchObject({
    players: [{ name: 'Ann' }, { name: 'Cat' }],
    game: { volleys: [] },
  });
});

test('people who share a folder each get their own hunt, battle and result', async () => {
  const home = newcomer();
  const first = challengeBy(home);
  const bens = await replyBy(home, first, 'Ben');
  expect((await viewOf(home, first, 'Cat')).game.charts[0].shots).toEqual([]);
  const cats = await replyBy(home, first, 'Cat', 'J1');
  const results = [lineOf(await battleIn(home, bens)), lineOf(await battleIn(home, cats))];
  const seen = [await viewOf(home, results[0]), await viewOf(home, results[1])];
  expect(seen.map(namesIn)).toEqual(['recorded Ann, human Ben', 'recorded Ann, human Cat']);
  const saves = await savesOf(home);
  expect(statsOf(saves).map(({ player, games }) => `${player} ${games}`)).toEqual([
    'Ann 2',
    'Ben 1',
    'Cat 1',
  ]);
  expect(allSeries(gamesAmong(saves)).map(describeRivalry)).toEqual([
    'Ann leads Cat 1-0.',
    'Ann leads Ben 1-0.',
  ]);
});

test('the challenger is shown nothing of the hunt that has not landed', async () => {
  const views = [];
  const ann = inMemory();
  const first = challengeBy(ann);
  for (const hunt of [AT_ANN, 'J10 J9 J8']) {
    const reply = await replyBy(inMemory(), first, 'Ben', hunt);
    const battle = unwrap(await accept(ann, reply));
    battle.start({ pauseMs: 0 });
    await battle.hurry();
    views.push({ ...battle.person(0).view(), id: '', length: reply.length });
  }
  expect(views[0].game.volleys).toHaveLength(1);
  expect(views[0]).toEqual(views[1]);
});

test('your own line says whom it is for', async () => {
  const { ann, ben, lines } = await exchange();
  expect([
    await refusal(ann, lines[0]),
    await refusal(ann, lines[0], 'ann'),
    await refusal(ben, lines[1]),
    await refusal(ann, lines[2]),
  ]).toEqual([
    'That is your own challenge. It is for a friend: send it to them.',
    'That is your own challenge. It is for a friend: send it to them.',
    'That is your own reply. It is for Ann: send it to them.',
    'That is your own result. It is for Ben: send it to them.',
  ]);
});

test('a result takes the place of a game that was begun here and finished elsewhere', async () => {
  const { lines } = await exchange();
  const [ann, ben] = [inMemory(), inMemory()];
  unwrap(await accept(ben, lines[0], 'Ben'));
  unwrap(await accept(ann, lines[1]));
  expect([await viewOf(ann, lines[2]), await viewOf(ben, lines[2])].map(namesIn)).toEqual([
    'human Ann, recorded Ben',
    'recorded Ann, human Ben',
  ]);
  for (const games of [ann, ben])
    expect(await listed(games)).toEqual(['Ann vs Ben, Classic, Ann won in 3 turns']);
});

test('a result that contradicts the save here is refused with the reason', async () => {
  const { ann, ben, lines } = await exchange();
  const secondTry = await replyBy(inMemory(), lines[0], 'Ben', 'A1 J1');
  expect(await refusal(ben, lineOf(await battleIn(inMemory(), secondTry)))).toBe(
    'That result is for Ben, but its shots are not those of the hunt that Ben has saved here.',
  );
  const replayed = lineOf(await battleIn(inMemory(), lines[1], AT_BEN.slice(3)));
  unwrap(await accept(ben, lines[2]));
  for (const games of [ann, ben])
    expect(await refusal(games, replayed)).toMatch(/went differently/);
});

describe('a text with several lines', () => {
  const quoting = (line: string, old: string) => `${line}\n\nAnn wrote:\n> ${old}`;

  test('opens the new challenge, whoever is quoted, and in either order', async () => {
    const { ann, ben, lines } = await exchange();
    unwrap(await accept(ben, lines[2]));
    for (const games of [ann, ben]) {
      for (const join of [quoting, (line, old) => quoting(old, line)]) {
        const view = await viewOf(games, join(challengeBy(inMemory(), 'Dee'), lines[2]));
        expect(view.challenge.stage).toBe('hunt');
        expect(view.players[1].name).toBe('Dee');
      }
    }
  });

  test('does not open an old game in place of a line that is cut', async () => {
    const { ben, lines } = await exchange();
    unwrap(await accept(ben, lines[2]));
    const cut = challengeBy(inMemory()).slice(0, -5);
    expect(await refusal(ben, quoting(cut, lines[2]))).toMatch(/damaged/);
  });

  test('opens each reply in turn, and says how many are waiting', async () => {
    const ann = inMemory();
    const first = challengeBy(ann);
    const names = ['Ben', 'Cat', 'Dee'];
    const replies = await Promise.all(names.map((name) => replyBy(inMemory(), first, name)));
    const text = [first, ...replies, replies[0]].join('\n');
    const told = [];
    for (let turn = 0; turn <= names.length; turn++) {
      const battle = await battleIn(ann, text);
      told.push([battle.view().players[1].name, ...describeArrival(battle)]);
    }
    expect(told).toEqual([
      ['Ben', '2 more lines are waiting in that message.'],
      ['Cat', 'One more line is waiting in that message: a reply.'],
      ['Dee'],
      ['Ben'],
    ]);
  });

  test.each([
    [2, undefined, 'battle'],
    [2, 'Ann', 'battle'],
    [2, 'Cat', 'hunt'],
    [3, undefined, 'result'],
    [3, 'Ben', 'result'],
  ])('of one thread, %i long, opens for %s as the %s', async (length, name, stage) => {
    const text = (await exchange()).lines.slice(0, length).join('\n');
    expect((await viewOf(inMemory(), text, name)).challenge.stage).toBe(stage);
  });
});

test('a rematch rides with the result, also after the game was closed', async () => {
  const [ann, ben] = [inMemory(), inMemory()];
  const battle = await battleIn(ann, await replyBy(inMemory(), challengeBy(ann)));
  const result = lineOf(battle);
  battle.rematch();
  const { id } = hide(battle, ANNS).view();
  const message = lineOf(unwrap(ann.open(id, [])));
  expect(message).toMatch(RegExp(`^${result} BS\\w+$`));

  const seen = unwrap(await accept(ben, message));
  expect([seen.view().challenge.stage, seen.arrival.waiting]).toEqual(['result', ['challenge']]);
  const hunt = unwrap(seen.arrival.openNext(await savesOf(ben)));
  expect(namesIn(hunt.view())).toBe('human Ben, challenger Ann');
  const reply = lineOf(await playOn(hide(hunt, BENS), inOrder(AT_ANN)));
  expect((await viewOf(ann, reply)).challenge).toMatchObject({ stage: 'battle', isOwnMove: true });
});

test.each(['by itself', 'with the rematch'])(
  'home says who is waiting until the result is sent %s',
  async (way) => {
    const ann = inMemory();
    const due = async () => challengeDue(await savesOf(ann));
    const reply = await replyBy(inMemory(), challengeBy(ann));
    expect(await due()).toBeNull();
    const { id } = await viewOf(ann, reply);
    expect(await due()).toEqual({ id, words: 'Your move against Ben' });
    const battle = await battleIn(ann, reply);
    if (way === 'with the rematch') {
      battle.rematch();
      hide(battle);
    }
    expect(await due()).toEqual({ id, words: 'Ben is waiting for the result' });
    battle.markSent();
    expect(await due()).toBeNull();
  },
);

test('home stops waiting for a result that has come, even beside an old copy of the hunt', async () => {
  const homeWith = async (...stages: string[]) => {
    const files = stages.map((stage) => [`${stage}.json`, fixture(`save-3-challenge-${stage}`)]);
    return describeAwaited(await savesIn(folderWith(Object.fromEntries(files))));
  };
  expect([await homeWith('hunt'), await homeWith('hunt', 'result')]).toEqual([
    'Waiting for Ann to send the result',
    '',
  ]);
});

test("a save whose friend's shots are not those of the reply is refused", () => {
  const edited = fixture('save-3-challenge-battle').replace('"cells":["J9"]', '"cells":["J7"]');
  expect(libraryIn(folderWith({ 'game.json': edited })).open('game', []).error).toMatch(
    /not those of its challenge/,
  );
});

test('salvo rules are never offered, and are refused with the reason', () => {
  const offered = CHALLENGE_FORM.fields({ rules: 'custom' }).flatMap(({ choices = [] }) =>
    choices.map(({ value }) => value),
  );
  expect(offered).toEqual(expect.arrayContaining(['arsenal', 'custom', 'single']));
  expect(offered).not.toContain('salvo');
  expect(sendChallenge(inMemory(), PRESETS.salvo, 'Ann').error).toMatch(/on the other hunt/);
});

test('a challenger who resigns before anyone has fired sends a result that opens', async () => {
  const [ann, ben] = [inMemory(), inMemory()];
  const battle = unwrap(await accept(ann, await replyBy(ben, challengeBy(ann))));
  expect(battle.person(0).resign()).toBeNull();
  expect(unwrap(await accept(ben, lineOf(battle))).view().game).toMatchObject({
    volleys: [],
    outcome: { reason: 'resigned', winner: 1 },
  });
});

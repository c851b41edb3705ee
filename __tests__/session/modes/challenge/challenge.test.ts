import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { allCells } from '../../../../src/game/cell.js';
import { PRESETS } from '../../../../src/game/presets.js';
import { seededRandom } from '../../../../src/game/random.js';
import { fleetOfLengths } from '../../../../src/game/rules.js';
import { isFinished } from '../../../../src/session/games.js';
import { findLines, writeLine } from '../../../../src/session/modes/challenge/line.js';
import {
  findMessage,
  writeChallenge,
  writeReply,
  writeResult,
} from '../../../../src/session/modes/challenge/messages.js';
import { statsOf } from '../../../../src/session/stats.js';
import { describeListing } from '../../../../src/text/listing.js';
import { describeWhoseMove, sendChallenge } from '../../../../src/text/modes/challenge.js';
import { accept, hide, inMemory, lineOf, newcomer, playOn } from '../../../support/challenges.js';
import {
  anyRules,
  anySeed,
  cells,
  CLASSIC_FLEETS,
  fleet,
  holds,
  randomMove,
  unwrap,
} from '../../../support/games.js';

import {
  fixture,
  folderWith,
  libraryIn,
  reopen,
  savesIn,
  savesOf,
} from '../../../support/saves.js';

const { classic } = PRESETS;
const [ANNS, BENS] = CLASSIC_FLEETS.map(fleet);
const shots = (text: string) => cells(text).map((cell) => ({ cells: [cell] }));
const inOrder = (text: string) => {
  const left = shots(text);
  return () => left.shift() ?? null;
};
const AT_ANN = 'J10 A1 A2 A3 A4 A5 J9 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 J8 I1 I2';
const AT_BEN = 'A1 A10 B10 C10 D10 E10 B1 G10 H10 I10 J10 A8 B8 C8 E8 F8 G8 I8 J8';

/** Ann's challenge, Ben's reply, and her result: she wins on her third turn. */
async function exchange(make = () => inMemory().games) {
  const [ann, ben] = [make(), make()];
  const first = lineOf(hide(unwrap(sendChallenge(ann, classic, 'Ann')), ANNS));
  const second = lineOf(await playOn(hide(unwrap(accept(ben, first)), BENS), inOrder(AT_ANN)));
  const third = lineOf(await playOn(unwrap(accept(ann, second)), inOrder(AT_BEN)));
  return { ann, ben, lines: [first, second, third] };
}

test('every game reaches the friend exactly as the challenger played it', async () => {
  const rules = anyRules(9, 6).filter(({ shots }) => shots !== 'salvo');
  const quits = fc.option(fc.nat(12), { freq: 2, nil: Infinity });
  const property = fc.asyncProperty(rules, anySeed, quits, quits, async (rules, seed, ...stops) => {
    const [ann, ben] = [inMemory(), inMemory()];
    const random = seededRandom(seed);
    const player = (stop) => (game) =>
      game.charts[0].shots.length > stop * 3 ? null : randomMove(game, random);
    const first = lineOf(hide(unwrap(sendChallenge(ann.games, rules, 'Ann'))));
    const second = lineOf(await playOn(hide(unwrap(accept(ben.games, first))), player(stops[0])));
    const battle = await playOn(unwrap(accept(ann.games, second)), player(stops[1]));
    const seen = unwrap(accept(ben.games, lineOf(battle)));
    expect(seen.view().game).toEqual(battle.view().game);
    expect(seen.view().game.rules).toEqual(rules);
    expect(seen.view().fleets).toEqual(battle.view().fleets);
    // Both saves load again, and give the same lines.
    expect(lineOf(unwrap(accept(ann.games, second)))).toBe(lineOf(battle));
    expect(lineOf(unwrap(accept(ben.games, first)))).toBe(second);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('both end with one finished game, counted once, however often a line is opened', async () => {
  const { ann, ben, lines } = await exchange(newcomer);
  for (const [games, line] of [
    [ben, lines[2]],
    [ben, lines[2]],
    [ben, lines[0]],
    [ann, lines[1]],
  ] as const)
    unwrap(accept(games, line));
  const [hers, his] = [ann, ben].map((games) => savesOf(games));
  expect(his.map(describeListing)).toEqual(['Ann vs Ben, Classic, Ann won in 3 turns']);
  expect(hers.map(describeListing)).toEqual([
    describeListing(his[0]),
    "Ann's challenge, Classic, open for replies",
  ]);
  expect(statsOf(hers.filter(isFinished))).toMatchObject([{ player: 'Ann', games: 1, wins: 1 }]);
  expect(statsOf(his.filter(isFinished))).toMatchObject([{ player: 'Ben', games: 1, losses: 1 }]);
});

test('the same challenge again carries on with the hunt, and each friend gets a battle', async () => {
  const { ann, lines } = await exchange(newcomer);
  const cat = newcomer();
  hide(unwrap(accept(cat, lines[0], 'Cat')), BENS)
    .person(0)
    .fire(cells('J10'));
  expect(savesOf(cat).map(describeListing)).toEqual([
    "Ann's challenge, Classic, your move, turn 2",
  ]);
  const reply = lineOf(
    await playOn(unwrap(accept(cat, lines[0], 'Cat')), inOrder(AT_ANN.slice(4))),
  );
  expect(savesOf(cat).map(describeListing)).toEqual(["Ann's challenge, Classic, Ann's move"]);
  expect(unwrap(accept(ann, reply)).view()).toMatchObject({
    players: [{ name: 'Ann' }, { name: 'Cat' }],
    game: { volleys: [] },
  });
  expect(accept(cat, lines[1])).toMatchObject({
    error: "That is somebody else's reply. It is for Ann.",
  });
  expect(accept(cat, lines[2])).toMatchObject({
    error: expect.stringContaining('a battle with Ben'),
  });
});

test('the challenger is shown nothing of the hunt that has not landed', async () => {
  const views = [];
  const ann = inMemory().games;
  const first = lineOf(hide(unwrap(sendChallenge(ann, classic, 'Ann')), ANNS));
  for (const hunt of [AT_ANN, 'J10 J9 J8']) {
    const reply = lineOf(
      await playOn(hide(unwrap(accept(inMemory().games, first)), BENS), inOrder(hunt)),
    );
    const battle = unwrap(accept(ann, reply));
    battle.start({ pauseMs: 0 });
    await battle.hurry();
    views.push({ ...battle.person(0).view(), id: '', length: reply.length });
  }
  expect(views[0].game.volleys).toHaveLength(1);
  expect(views[0]).toEqual(views[1]);
});

test('your own line says whom it is for', async () => {
  const { ann, ben, lines } = await exchange();
  expect(
    [accept(ann, lines[0]), accept(ben, lines[1]), accept(ann, lines[2])].map((one) => one.error),
  ).toEqual([
    'That is your own challenge. It is for a friend: send it to them.',
    'That is your own reply. It is for Ann: send it to them.',
    'That is your own result. It is for Ben: send it to them.',
  ]);
});

test('the frozen lines are read, and written again to the letter', async () => {
  const frozen = JSON.parse(fixture('challenge-1'));
  const { id } = unwrap(findMessage(frozen.challenge));
  const ann = libraryIn(
    folderWith({ [`challenge-${id.toString(36)}.json`]: fixture('save-3-challenge-offer') }),
  );
  const ben = inMemory().games;
  const reply = await playOn(hide(unwrap(accept(ben, frozen.challenge)), BENS), inOrder(AT_ANN));
  const battle = await playOn(unwrap(accept(ann, frozen.reply)), inOrder(AT_BEN));
  expect([reply, battle].map((match) => match.code())).toEqual([frozen.reply, frozen.result]);
  expect(unwrap(accept(ben, frozen.result)).view().game.outcome).toEqual({
    winner: 0,
    reason: 'fleet-sunk',
  });
});

test.each([
  ['offer', 'challenge'],
  ['hunt', 'reply'],
  ['battle', 'result'],
  ['result', 'reply'],
])('the frozen save of the %s opens, and gives its %s line again', (stage, line) => {
  const folder = folderWith({ 'game.json': fixture(`save-3-challenge-${stage}`) });
  expect(reopen(folder, 'game').code()).toBe(JSON.parse(fixture('challenge-1'))[line]);
});

test("a save whose friend's shots are not those of the reply is refused", () => {
  const edited = fixture('save-3-challenge-battle').replace('"cells":["J9"]', '"cells":["J7"]');
  expect(libraryIn(folderWith({ 'game.json': edited })).open('game').error).toMatch(
    /not those of its challenge/,
  );
});

test('home stops waiting for a result that has come, even beside an old copy of the hunt', () => {
  const homeWith = (...stages: string[]) => {
    const files = stages.map((stage) => [`${stage}.json`, fixture(`save-3-challenge-${stage}`)]);
    return describeWhoseMove(savesIn(folderWith(Object.fromEntries(files))));
  };
  expect([homeWith('hunt'), homeWith('hunt', 'result')]).toEqual([
    'Waiting for Ann to send the result',
    '',
  ]);
});

test('salvo rules are refused with the reason', () => {
  expect(sendChallenge(inMemory().games, PRESETS.salvo, 'Ann').error).toMatch(
    /depends on the other hunt/,
  );
});

describe('a line as chats deliver it', () => {
  const wrap = (line: string, width: number, start = '') =>
    line
      .match(new RegExp(`.{1,${width}}`, 'g'))
      .map((row) => start + row)
      .join('\r\n');
  test.each<[string, (line: string) => string]>([
    ['wrapped', (line) => wrap(line, 19)],
    [
      'quoted in a mail',
      (line) => `On Friday, Ann wrote:\n${wrap(line, 30, '> ')}\n> \n> Love, Ann`,
    ],
    ['in small letters', (line) => line.toLowerCase()],
    ['among words', (line) => `jobs 0 today lol “${line}”, your turn then`],
    ['in backticks', (line) => `\`\`\`${line}\`\`\``],
    ['with unseen breaks', (line) => line.replace(/.{10}/g, '$&\u200b\u00ad')],
    [
      'in full-width letters',
      (line) => line.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0)),
    ],
    ['as a link', (line) => `https://example.org/battleship.html#${line.split(' ')[2]}`],
  ])('%s', async (_, deliver) => {
    for (const line of (await exchange()).lines) {
      expect(unwrap(findMessage(deliver(line))).code).toBe(line.split(' ')[2]);
    }
  });

  test('an answer that quotes what it answers is the answer', async () => {
    const { lines } = await exchange();
    expect(unwrap(findMessage(`${lines[0]}\n${lines[1]}`)).kind).toBe('reply');
  });
});

describe('a line is untrusted', () => {
  const refusal = (line: string) => {
    const { games, records } = inMemory();
    const { error } = accept(games, line);
    expect(records.size).toBe(0);
    return error;
  };

  test('cut, changed or random, it is refused with a cause and saves nothing', async () => {
    const codes = (await exchange()).lines.map((line) => line.split(' ')[2]);
    for (const code of codes) {
      for (let end = 3; end < code.length; end++)
        expect(refusal(code.slice(0, end))).toMatch(/cut short/);
    }
    const digit = fc.constantFrom(...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ');
    holds(
      fc.property(
        fc.constantFrom(...codes),
        fc.nat(),
        digit,
        fc.nat(1),
        (code, place, other, dropped) => {
          const at = 3 + (place % (code.length - 4));
          const changed = code.slice(0, at) + other + code.slice(at + dropped);
          fc.pre(!changed.startsWith(code));
          expect(refusal(changed)).toMatch(/damaged|cut short/);
        },
      ),
      1000,
    );
    holds(
      fc.property(
        fc.string({ unit: 'binary' }),
        fc.string({ unit: digit, size: 'large' }),
        (before, after) => {
          expect(refusal(`${before} BS0${after}`)).toMatch(/damaged|cut short/);
        },
      ),
    );
  });

  test('any numbers behind a good checksum are refused, or give a save that loads', async () => {
    const { lines } = await exchange();
    const [challenge] = unwrap(findLines(lines[0]));
    holds(
      fc.property(
        fc.nat(challenge.numbers.length),
        fc.oneof(fc.nat(30), fc.nat()),
        (at, number) => {
          const line = writeLine(challenge.numbers.toSpliced(at, 1, number));
          const { games, records } = inMemory();
          const { ok } = accept(games, line);
          expect(records.size).toBe(Number(ok));
          if (ok) unwrap(accept(games, line));
        },
      ),
      400,
    );
  });

  test.each([
    [
      'ships that touch',
      { rules: classic, fleet: fleet('A1-A5 B1-B4 E1-E3 G1-G3 I1-I2') },
      /impossible fleet/,
    ],
    [
      'a ship off the grid',
      { rules: classic, fleet: fleet('A8-A12 C1-C4 E1-E3 G1-G3 I1-I2') },
      /impossible fleet/,
    ],
    ['a huge grid', { rules: { ...classic, width: 900 }, fleet: ANNS }, /impossible rules/],
    ['a salvo of 99', { rules: { ...classic, shots: 99 }, fleet: ANNS }, /impossible rules/],
  ])('a challenge with %s is refused', (_, challenge, cause) => {
    expect(refusal(writeChallenge(7, 'Ann', challenge).code)).toMatch(cause);
  });

  test.each([
    ['a shot twice', { moves: shots('B1 B1') }, /impossible shots/],
    ['shots after the end', { moves: shots(`${AT_ANN} J5`) }, /impossible shots/],
    [
      'a weapon that the rules lack',
      { moves: [{ weapon: 'bomb', cells: cells('E5') }] },
      /impossible shots/,
    ],
    ['ships that overlap', { fleet: fleet('A1-A5 A1-D1 E3-E5 G1-G3 I1-I2') }, /impossible fleet/],
  ])('a reply with %s is refused', async (_, changes, cause) => {
    const { games, records } = inMemory();
    const challenge = unwrap(
      findMessage(lineOf(hide(unwrap(sendChallenge(games, classic, 'Ann')), ANNS))),
    );
    const reply = writeReply(challenge, 'Ben', classic, { fleet: BENS, moves: [], ...changes });
    expect(accept(games, reply.code).error).toMatch(cause);
    expect(records.size).toBe(1);
  });

  test.each([
    ['fleet', { rules: classic, fleet: BENS }],
    ['rules', { rules: PRESETS.tabletop, fleet: ANNS }],
  ])("a reply that alters the challenger's %s is caught", async (_, altered) => {
    const { ann, lines } = await exchange();
    const forged = writeChallenge(unwrap(findMessage(lines[0])).id, 'Ann', altered);
    const reply = lineOf(
      await playOn(hide(unwrap(accept(inMemory().games, forged.code))), inOrder('J1')),
    );
    expect(accept(ann, reply).error).toMatch(/fleet or its rules have been altered/);
  });

  test.each([
    ['too few shots', 'A1 A10'],
    ['too many shots', `${AT_BEN} J1`],
    ['a shot twice', 'A1 A1'],
  ])('a result with %s is refused, and the hunt is kept', async (_, moves) => {
    const { ben, lines } = await exchange();
    const forged = writeResult(unwrap(findMessage(lines[1])), classic, {
      moves: shots(moves),
      resignedAfter: null,
    });
    expect(accept(ben, forged.code).error).toMatch(/impossible shots/);
    expect(unwrap(accept(ben, lines[2])).view().game.outcome.winner).toBe(0);
  });

  test.each([
    ['\x1b[31m<b>Ann</b>\u202e', '[31m<b>Ann</b>'],
    ['\ud800\n', 'A friend'],
    ['Ben', 'Ben (2)'],
    ['Жанна 李 🙂', 'Жанна 李 🙂'],
  ])('the name %j stays text', (sent, shown) => {
    const { code } = writeChallenge(7, sent, { rules: classic, fleet: ANNS });
    expect(unwrap(accept(inMemory().games, code)).view().players[1].name).toBe(shown);
  });

  test('a newer line says to update, and a long text is refused unread', async () => {
    expect(refusal(writeLine([2, 9, 9, 9]))).toMatch(/Update/);
    expect(refusal(`${(await exchange()).lines[0]} ${'x'.repeat(10_000)}`)).toMatch(
      /over 10000 characters/,
    );
  });
});

test('a line is at most 300 characters under classic, and 4,100 under any rules', () => {
  const longest = (rules, moves, ships) => {
    const to = writeChallenge(2 ** 28 - 1, '𐐀'.repeat(20), { rules, fleet: ships });
    const reply = writeReply({ ...to, digest: 2 ** 28 - 1 }, 'Ж'.repeat(40), rules, {
      fleet: ships,
      moves,
    });
    const result = writeResult({ ...reply, digest: 2 ** 28 - 1 }, rules, {
      moves,
      resignedAfter: 999,
    });
    return Math.max(...[to, reply, result].map(({ code }) => `battleship accept ${code}`.length));
  };
  expect(
    longest(
      classic,
      allCells(classic).map((cell) => ({ cells: [cell] })),
      BENS,
    ),
  ).toBe(300);
  // The most that a cell can cost: every fourth is struck by a weapon whose other cells are played.
  const huge = {
    ...PRESETS.arsenal,
    width: 26,
    height: 26,
    fleet: fleetOfLengths(Array(20).fill(1)),
  };
  const moves = allCells(huge).map((cell, at) =>
    at % 4 === 3 ? { weapon: 'strike', cells: [cell, ...cells('Z25 Z26')] } : { cells: [cell] },
  );
  expect(longest(huge, moves, Array(20).fill(fleet('Z26')[0]))).toBeLessThanOrEqual(4100);
});

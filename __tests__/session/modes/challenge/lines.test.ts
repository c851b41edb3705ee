import { base32crockford } from '@scure/base';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import varint from 'varint';
import { allCells, formatCell } from '../../../../src/game/cell.js';
import { PRESETS } from '../../../../src/game/presets.js';
import { fleetOfLengths } from '../../../../src/game/rules.js';
import { findLines, writeLine } from '../../../../src/session/modes/challenge/line.js';
import { codeOf, findMessages } from '../../../../src/session/modes/challenge/messages.js';
import { looksSent } from '../../../../src/text/friends.js';
import { readChallengeLines } from '../../../../src/text/modes/challenge-lines.js';
import {
  accept,
  ANNS,
  AT_ANN,
  AT_BEN,
  battleIn,
  BENS,
  challengeBy,
  exchange,
  inMemory,
  lineOf,
  replyBy,
  shots,
} from '../../../support/challenges.js';
import { cells, fleet, holds, unwrap } from '../../../support/games.js';
import { fixture, folderWith, libraryIn, reopen, savesOf } from '../../../support/saves.js';

const { classic } = PRESETS;
const [FIRST, SECOND] = [1, 2].map((version) => JSON.parse(fixture(`challenge-${version}`)));
const CODES: string[] = [FIRST, SECOND].flatMap(({ challenge, reply, result }) => [
  challenge,
  reply,
  result,
]);
const CHALLENGE = { id: 7, rules: classic, name: 'Ann', fleet: ANNS };
const REPLY = { name: 'Ben', fleet: BENS, moves: shots(AT_ANN) };
const ANN_WON = { winner: 0, reason: 'fleet-sunk' };

const exchangeIn = (text: string) => unwrap(findMessages(text)).messages[0].exchange;
const holding = (sample: string) => libraryIn(folderWith({ 'any name.json': fixture(sample) }));

describe('the frozen lines', () => {
  test('of version 2 are written again to the letter, each from the one before alone', async () => {
    expect(codeOf(exchangeIn(SECOND.challenge))).toBe(SECOND.challenge);
    expect(await replyBy(inMemory(), SECOND.challenge)).toContain(SECOND.reply);
    expect((await battleIn(inMemory(), SECOND.reply)).codes()).toEqual([SECOND.result]);
    expect(unwrap(await accept(inMemory(), SECOND.result)).view().game.outcome).toEqual(ANN_WON);
  });

  test('of version 2 hold other rules, weapons and names', async () => {
    const { game, players } = unwrap(await accept(inMemory(), SECOND.arsenal)).view();
    expect(game).toMatchObject({ rules: PRESETS.arsenal, outcome: { reason: 'resigned' } });
    expect(new Set(game.volleys.flatMap(({ weapon }) => weapon ?? [])).size).toBe(3);
    expect(players.map(({ name }) => name)).toEqual(['Zoë', '山田']);
    expect(codeOf(exchangeIn(SECOND.arsenal))).toBe(SECOND.arsenal);
  });

  test('of version 1 open beside the saves that they answer, under any file name', async () => {
    expect(await replyBy(inMemory(), FIRST.challenge)).toContain(SECOND.reply);
    const battle = await battleIn(holding('save-3-challenge-offer'), FIRST.reply);
    expect(battle.codes()).toEqual([SECOND.result]);
    for (const sample of ['save-3-challenge-hunt', 'save-3-challenge-result']) {
      const games = holding(sample);
      expect(unwrap(await accept(games, FIRST.result)).view().game.outcome).toEqual(ANN_WON);
      expect(await savesOf(games)).toHaveLength(1);
    }
  });

  test.each(['reply', 'result'])('a %s of version 1 says what it needs elsewhere', async (kind) => {
    expect((await accept(inMemory(), FIRST[kind])).error).toMatch(/Ben .* opens only where/);
  });

  test.each([FIRST.reply, SECOND.reply])(
    'a reply in either opens the same battle',
    async (line) => {
      const games = holding('save-3-challenge-battle');
      expect(unwrap(await accept(games, line)).view().id).toBe('any name');
    },
  );

  test.each([
    ['3-challenge-offer', [SECOND.challenge]],
    ['3-challenge-hunt', [SECOND.reply]],
    ['3-challenge-battle', [SECOND.result]],
    ['3-challenge-result', [SECOND.reply]],
    ['4-challenge-battle', [SECOND.result]],
    ['4-challenge-rematch', [SECOND.result, SECOND.rematch]],
  ])('the save %s opens, and gives its line again', (sample, codes) => {
    const folder = folderWith({ 'game.json': fixture(`save-${sample}`) });
    expect(reopen(folder, 'game').codes()).toEqual(codes);
  });

  test('of version 2 keep the envelope, so that an older release knows them for newer', () => {
    for (const code of Object.values<string>(SECOND)) {
      const body = base32crockford.decode(code.slice(2)).subarray(2, -4);
      const again = [];
      while (again.length < body.length)
        again.push(...varint.encode(varint.decode(body, again.length)));
      expect([body[0], again]).toEqual([2, [...body]]);
    }
  });
});

describe('a line as chats deliver it', () => {
  const wrap = (line: string, width: number, start: (at: number) => string = () => '') =>
    line
      .match(new RegExp(`.{1,${width}}`, 'g'))
      .map((row, at) => start(at) + row)
      .join('\r\n');
  test.each<[string, (line: string) => string]>([
    ['wrapped', (line) => wrap(line, 19)],
    ['in a mail', (line) => `On Friday, Ann wrote:\n${wrap(line, 30, () => '> ')}\n> Love, Ann`],
    ['in small letters', (line) => line.toLowerCase()],
    ['among words', (line) => `jobs 0 today, absolutely “${line}”, your turn then`],
    ['in backticks', (line) => `\`\`\`${line}\`\`\``],
    ['with unseen breaks', (line) => line.replace(/.{10}/g, '$&\u200b\u00ad')],
    [
      'in full-width letters',
      (line) => line.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0)),
    ],
    ['as a link', (line) => `https://example.org/battleship.html#${line.split(' ')[2]}`],
    ['as a wrapped link', (line) => `https://example.org/#${line.replace(/.{25}/g, '$&%20')}`],
    ['escaped twice', (line) => encodeURIComponent(encodeURIComponent(wrap(line, 30)))],
    ['retyped', (line) => line.replaceAll('0', 'O').replaceAll('1', 'l')],
    ['under times', (line) => wrap(line, 23, (at) => `[12:0${at}] `)],
    ['under dates and names', (line) => wrap(line, 31, (at) => `[29/12/2026, 10:1${at}] Ann: `)],
    ['under long names', (line) => wrap(line, 24, () => 'Christopher zebra2000 - 9:05 PM\n')],
  ])('%s', (_, deliver) => {
    for (const code of CODES) {
      const { messages } = unwrap(findMessages(deliver(`battleship accept ${code}`)));
      expect(messages.map((message) => message.code)).toEqual([code]);
    }
  });

  test.each(['absolutely', 'jobs in town', 'BS or not'])('%j is not taken for one', (text) => {
    expect(looksSent(text)).toBe(false);
  });
});

describe('a line is untrusted', () => {
  async function refusal(line: string) {
    const games = inMemory();
    const { error } = await accept(games, line);
    expect(await savesOf(games)).toEqual([]);
    return error;
  }

  test('cut, changed or random, it is refused with a cause', () => {
    const cause = (line: string) => readChallengeLines(line).error;
    for (const code of CODES) {
      for (let end = 3; end < code.length; end++) expect(cause(code.slice(0, end))).toMatch(/cut/);
    }
    const digit = fc.constantFrom(...'0123456789ABCDEFGHJKMNPQRSTVWXYZ');
    const code = fc.constantFrom(...CODES);
    holds(
      fc.property(code, fc.nat(), digit, fc.nat(1), (code, place, other, dropped) => {
        const at = 3 + (place % (code.length - 4));
        const changed = code.slice(0, at) + other + code.slice(at + dropped);
        fc.pre(!changed.startsWith(code));
        expect(cause(changed)).toMatch(/damaged|cut short/);
      }),
      1000,
    );
    const noise = [fc.string({ unit: 'binary' }), fc.string({ unit: digit, size: 'large' })];
    holds(
      fc.property(noise[0], noise[1], (before, after) => {
        expect(cause(`${before} BS0${after}`)).toMatch(/damaged|cut short/);
      }),
    );
  });

  test('any bytes behind a good checksum are refused, or give a save that loads', async () => {
    const bodies = [...CODES, SECOND.arsenal].map((code) => [...unwrap(findLines(code)[0]).body]);
    const body = fc.constantFrom(...bodies);
    const property = fc.asyncProperty(body, fc.nat(), fc.nat(255), async (body, place, byte) => {
      const line = writeLine(body.toSpliced(place % (body.length + 1), 1, byte));
      const games = inMemory();
      const { ok } = await accept(games, line);
      const saves = await savesOf(games);
      expect(saves.map((save) => save.damage)).toEqual(ok ? [undefined] : []);
      if (ok) expect(unwrap(await accept(games, line)).view().id).toBe(saves[0].id);
    });
    await fc.assert(property, { seed: 1, numRuns: 600 });
  });

  const replying = (changes) => ({ reply: { ...REPLY, ...changes } });
  const ending = (moves: string) => ({
    reply: REPLY,
    result: { moves: shots(moves), resignedAfter: null },
  });
  test.each([
    ['ships that touch', { fleet: fleet('A1-A5 B1-B4 E1-E3 G1-G3 I1-I2') }, 'impossible fleet'],
    ['a ship off the grid', { fleet: fleet('A8-A12 C1-C4 E1-E3 G1-G3 I1-I2') }, 'impossible fleet'],
    ['a huge grid', { rules: { ...classic, width: 900 } }, 'impossible rules'],
    ['a salvo of 99', { rules: { ...classic, shots: 99 } }, 'impossible rules'],
    ['shots after the end', replying({ moves: shots(`${AT_ANN} J5`) }), 'impossible shots'],
    [
      'a weapon with no charge',
      { rules: PRESETS.arsenal, ...replying({ moves: [{ weapon: 'bomb', cells: cells('E5') }] }) },
      'impossible shots',
    ],
    [
      'ships that overlap',
      replying({ fleet: fleet('A1-A5 A1-D1 E3-E5 G1-G3 I1-I2') }),
      'impossible fleet',
    ],
    ['too few shots', ending('A1 A10'), 'impossible shots'],
    ['too many shots', ending(`${AT_BEN} J1`), 'impossible shots'],
  ])('one with %s is refused', async (_, changes, cause) => {
    expect(await refusal(codeOf({ ...CHALLENGE, ...changes }))).toContain(cause);
  });

  test('an impossible result leaves the hunt as it was', async () => {
    const { ben, lines } = await exchange();
    const forged = codeOf({ ...exchangeIn(lines[1]), ...ending('A1 A10') });
    expect((await accept(ben, forged)).error).toMatch(/impossible shots/);
    expect(unwrap(await accept(ben, lines[2])).view().game.outcome).toEqual(ANN_WON);
  });

  test.each([{ fleet: BENS }, { rules: PRESETS.tabletop }])(
    "a reply that alters the challenger's fleet or rules is caught",
    async (altered) => {
      const ann = inMemory();
      const forged = codeOf({ ...exchangeIn(challengeBy(ann)), ...altered });
      const reply = await replyBy(inMemory(), forged, 'Ben', 'J1');
      expect((await accept(ann, reply)).error).toMatch(/fleet or its rules have been altered/);
    },
  );

  test.each([
    ['\x1b[31m<b>Ann</b>\u202e', '[31m<b>Ann</b>'],
    ['\ud800\n', 'A friend'],
    ['Ben', 'Ben (2)'],
    ['Жанна 李 🙂', 'Жанна 李 🙂'],
  ])('the name %j stays text', async (name, shown) => {
    const opened = await accept(inMemory(), codeOf({ ...CHALLENGE, name }), 'Ben');
    expect(unwrap(opened).view().players[1].name).toBe(shown);
  });

  test('a newer line says to update, and a long text is refused unread', async () => {
    expect(await refusal(writeLine([3, 9, 9, 9]))).toMatch(/Update/);
    expect(await refusal(`${SECOND.challenge} ${'x'.repeat(10_000)}`)).toMatch(/over 10000/);
  });
});

describe('the length of a line', () => {
  const lengthOf = (exchange) => `battleship accept ${codeOf(exchange)}`.length;
  const everyCell = allCells(classic).map((cell) => ({ cells: [cell] }));
  const battle = (names: string[], moves = everyCell) => ({
    ...CHALLENGE,
    name: names[0],
    reply: { ...REPLY, name: names[1], moves },
    result: { moves: moves.toReversed(), resignedAfter: 199 },
  });
  const namesIn = (exchange) => {
    const { name, reply } = exchangeIn(codeOf(exchange));
    return [name, reply.name];
  };

  test('is at most 300 characters under classic, whatever the names and the shots', () => {
    const name = fc.string({ unit: 'binary', maxLength: 20, size: 'max' });
    holds(
      fc.property(name, name, fc.nat(100), (one, another, count) => {
        const exchange = battle([one, another], everyCell.slice(0, count));
        expect(lengthOf(exchange)).toBeLessThanOrEqual(300);
        expect(exchangeIn(codeOf(exchange)).result).toEqual(exchange.result);
      }),
      40,
    );
  });

  test('cuts names only where the shots leave no room', () => {
    const long = ['Bartholomew Jennings', 'Maximiliana Oyelaran'];
    expect(namesIn(battle(long, everyCell.slice(0, 75)))).toEqual(long);
    expect(namesIn(battle(['Margaret', 'Mohammed']))).toEqual(['Margaret', 'Mohammed']);
    expect(namesIn(battle(long))).toEqual(['Bartholo…', 'Maximili…']);
  });

  test('a result whose names were cut still finds its hunt', async () => {
    const [ann, ben] = [inMemory(), inMemory()];
    const slowly = (at: string) => {
      const last = at.split(' ');
      const first = allCells(classic).map(formatCell);
      return [...first.filter((cell) => !last.includes(cell)), ...last].join(' ');
    };
    const first = challengeBy(ann, 'Bartholomew Jennings');
    const reply = await replyBy(ben, first, 'Maximiliana Oyelaran', slowly(AT_ANN));
    const result = lineOf(await battleIn(ann, reply, slowly(AT_BEN)));
    expect(exchangeIn(result).reply.name).toMatch(/…$/);
    expect(
      unwrap(await accept(ben, result))
        .view()
        .players.map(({ name }) => name),
    ).toEqual(['Bartholomew Jennings', 'Maximiliana Oyelaran']);
    expect(await savesOf(ben)).toHaveLength(1);
  });

  test('is at most 5,700 under any rules', () => {
    // The most that a cell can cost: every fourth is struck by a weapon whose other cells are played.
    const rules = {
      ...PRESETS.arsenal,
      width: 26,
      height: 26,
      fleet: fleetOfLengths(Array(20).fill(1)),
    };
    const moves = allCells(rules).map((cell, at) =>
      at % 4 === 3 ? { weapon: 'strike', cells: [cell, ...cells('Z25 Z26')] } : { cells: [cell] },
    );
    const [name, ships] = ['\u{10fffd}'.repeat(80), Array(20).fill(fleet('Z26')[0])];
    const reply = { name, fleet: ships, moves };
    const result = { moves, resignedAfter: null };
    expect(lengthOf({ id: 7, rules, name, fleet: ships, reply, result })).toBeLessThanOrEqual(5700);
  });
});

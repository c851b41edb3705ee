import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ROOT } from '../../../scripts/dependencies.js';
import { scoreOf } from '../../../src/game/chart.js';
import { turnsLeft } from '../../../src/game/game.js';
import { PRESETS } from '../../../src/game/presets.js';
import type { Rules } from '../../../src/game/rules.js';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { formatJson, parseJson } from '../../../src/io/storage/json-text.js';
import { decodeSave, encodeSave } from '../../../src/io/storage/save-format.js';
import type { GameWithRecord } from '../../../src/session/record.js';
import {
  against,
  anyRules,
  anySeed,
  CLASSIC_FLEETS,
  fleet,
  holds,
  playRandomGame,
  ship,
  TWO_PEOPLE,
  unwrap,
} from '../../support/games.js';
import { fixture, folderWith } from '../../support/saves.js';

const SAMPLES = ['save-1-placing', 'save-1-playing', 'save-1-finished'];
const PLAYING = fixture('save-1-playing');

const load = (content: string | Buffer) =>
  new GameFolder(folderWith({ 'g.json': content })).load('g');

function edited(edit: (save: ReturnType<typeof JSON.parse>) => unknown) {
  const save = JSON.parse(PLAYING);
  edit(save);
  return JSON.stringify(save);
}

describe('format 1', () => {
  test('a half-finished placement', () => {
    const { record, game } = unwrap(load(fixture('save-1-placing')));
    expect(record.rules).toEqual(PRESETS.tabletop);
    expect(record.fleets[0]).toEqual([ship('A1-A5'), null, null, null, ship('J9-J10')]);
    expect(game.ready).toEqual([false, false]);
  });

  test('a battle', () => {
    const { record, game } = unwrap(load(PLAYING));
    expect(record.players.map(({ name }) => name)).toEqual(['Zoë', '山田']);
    expect(record.fleets).toEqual(CLASSIC_FLEETS.map(fleet));
    expect(game.charts.map(scoreOf)).toEqual([
      { shots: 4, hits: 2, misses: 2, sunk: 1 },
      { shots: 2, hits: 1, misses: 1, sunk: 0 },
    ]);
    expect(game.turn).toBe(1);
  });

  test('a finished game of custom rules against the computer', () => {
    const { record, game } = unwrap(load(fixture('save-1-finished')));
    expect(record).toMatchObject({
      players: against('hard', 'Ann'),
      first: 1,
      seed: 7,
      hinted: true,
    });
    expect(record.rules).toMatchObject({ width: 6, height: 5, shots: 'salvo', nameHits: true });
    expect([game.outcome, turnsLeft(game, 0)]).toEqual([{ winner: 1, reason: 'resigned' }, 7]);
  });

  test('the example in the docs', () => {
    const page = readFileSync(join(ROOT, 'docs', 'reference', 'saves.md'), 'utf8');
    const { game } = unwrap(load(/```json\n([^`]+)/.exec(page)![1]!));
    expect(game.outcome).toEqual({ winner: 0, reason: 'fleet-sunk' });
  });

  test.each(SAMPLES)('%s is written back in format 4, with all that it held', (name) => {
    const saved = unwrap(load(fixture(name)));
    const written = encodeSave(saved.record);
    expect(written).toMatchObject({ ...JSON.parse(fixture(name)), version: 4 });
    expect(written).toMatchObject({ rules: { sinkings: 'shown', weapons: false } });
    expect(unwrap(load(formatJson(written)))).toEqual(saved);
  });
});

describe('a save loads as the same game after every move', () => {
  function expectSame(states: GameWithRecord[]) {
    for (const state of states) {
      const bytes = Buffer.from(formatJson(encodeSave(state.record)));
      const loaded = decodeSave(state.record.id, parseJson(bytes));
      // Several times quicker than `toEqual`, which is kept to explain a difference.
      if (!isDeepStrictEqual(loaded, { ok: true, value: state }))
        expect(unwrap(loaded)).toEqual(state);
    }
  }

  test.each(['torpedo', 'salvo'] as const)('under %s', (preset) => {
    expectSame(playRandomGame(PRESETS[preset], 1));
  });

  test('under any rules', () => {
    const players = fc.constantFrom(TWO_PEOPLE, against('easy'));
    holds(
      fc.property(
        anyRules(6),
        anySeed,
        players,
        fc.constantFrom(0, 1),
        (rules, seed, players, first) =>
          expectSame(playRandomGame(rules, seed, { players, first })),
      ),
      30,
    );
  });

  test('and the longest game there can be stays far below the size limit', () => {
    const rules: Rules = { ...PRESETS.russian, width: 26, height: 26, shots: 'single' };
    const last = playRandomGame(rules, 1).at(-1)!;
    expectSame([last]);
    const bytesAShot = formatJson(encodeSave(last.record)).length / last.game.volleys.length;
    expect(bytesAShot * 2 * 26 * 26).toBeLessThan(200_000);
  });
});

describe('a save that an editor saved again opens as before', () => {
  const reversed = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

  test.each([
    ['a byte order mark', `\ufeff${PLAYING}`],
    ['CRLF', PLAYING.replaceAll('\n', '\r\n')],
    ['tabs', JSON.stringify(JSON.parse(PLAYING), null, '\t')],
    ['another key order, on one line', JSON.stringify(JSON.parse(PLAYING), reversed)],
    ['escapes', PLAYING.replace(/[ë山田]/g, escaped)],
    ['times in another zone', PLAYING.replaceAll(/T03:50(:58\.\d+)Z/g, 'T09:20$1+05:30')],
    ['decomposed letters', PLAYING.normalize('NFD')],
    ['UTF-16 LE', Buffer.from(`\ufeff${PLAYING}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${PLAYING}`, 'utf16le').swap16()],
  ])('%s', (_, content) => expect(unwrap(load(content))).toEqual(unwrap(load(PLAYING))));
});

describe('a damaged save is named with its cause, and left untouched', () => {
  const computer = { kind: 'computer', name: 'C', level: 'easy' };

  test.each([
    ['is empty', ''],
    ['is cut short', PLAYING.slice(0, -40)],
    ['is not valid JSON', PLAYING.replace('"first": 1,', '"first": 1')],
    ['playedAt', edited((save) => (save.playedAt = '0000-01-01T00:00:00+01:00'))],
    ['is not valid JSON', Buffer.alloc(500)],
    ['does not hold a JSON object', 'null'],
    ['does not hold a JSON object', '[]'],
    ['is over 1 MB', PLAYING.padEnd(2 ** 20)],
    ['is nested too deeply', `{"events":${'['.repeat(200_000)}${']'.repeat(200_000)}}`],
    ['version is missing', '{}'],
    ['has the newer format 5', '{"version":5}'],
    ['rules.width is missing or is no number', edited((save) => (save.rules.width = '10'))],
    ['has an unknown key "[2Jnotes"', edited((save) => (save['\x1b[2Jnotes'] = 1))],
    ['events[2].cells[0] is not a position', edited((save) => (save.events[2].cells = ['?']))],
    ['fleets[0][0] is not a place for a ship', edited((save) => (save.fleets[0][0] = 'A1-B5'))],
    ['A 1000000x10 grid is past the limits', edited((save) => (save.rules.width = 1e6))],
    ['Its players cannot play', edited((save) => (save.players = [computer, computer]))],
    ['Its players cannot play', edited((save) => (save.players[1].kind = 'remote'))],
    ["Event 3 is refused. It is the other player's turn", edited((save) => (save.first = 2))],
    ['K7 is off the grid', edited((save) => (save.events[2].cells = ['K7']))],
    ['B7 has already been fired at', edited((save) => (save.events.at(-2).cells = ['B7']))],
    [
      'at B7, was answered as a miss but was a hit',
      edited((save) => (save.fleets[1] = ['A10-E10', 'G10-J10', 'A7-C7', 'E8-G8', 'I8-J8'])),
    ],
    ['would overlap', edited((save) => (save.fleets[0][1] = 'A1-D1'))],
    ['would touch', edited((save) => (save.fleets[0][1] = 'B1-B4'))],
    ['must have 5 ships', edited((save) => save.fleets[0].pop())],
    ["Player 2's fleet lacks a ship", edited((save) => (save.fleets[1][0] = null))],
    ['Its last shot has no answer', edited((save) => save.events.pop())],
    [
      'does not fit its events',
      edited((save) => save.events.push({ type: 'disqualify', seat: 1 })),
    ],
  ])('%s', (cause, content) => {
    const folder = folderWith({ 'bad.json': content, 'good.json': PLAYING });
    const store = new GameFolder(folder);
    const { record } = unwrap(store.load('good'));

    expect(store.load('bad')).toEqual({ ok: false, error: expect.stringContaining(cause) });
    expect(store.save({ ...record, id: 'bad' }, record)).toEqual({
      kind: 'failed',
      problem: expect.stringMatching(/^The save bad\.json .* It was left untouched\.$/),
    });
    expect(readFileSync(join(folder, 'bad.json')).equals(Buffer.from(content))).toBe(true);
  });
});

test('names in a save reach nobody with their control characters', () => {
  const { record } = unwrap(
    load(
      edited((save) => {
        save.players[0].name = `\x1b]0;title\x07${'x'.repeat(99)}`;
        save.players[1].name = '\x9b';
        save.rules.fleet[0].name = 'Ark\r\nRoyal';
      }),
    ),
  );
  expect(record.players.map(({ name }) => name)).toEqual([']0;titlexxxxxxxxxxxx', 'Player 2']);
  expect(record.rules.fleet[0]!.name).toBe('Ark Royal');
});

test('with any one value changed, a save is refused in a sentence, or is a game that saves again', () => {
  const plausible = fc.constantFrom(
    undefined,
    null,
    0,
    1,
    2,
    99,
    -1,
    1e21,
    'A1',
    'hit',
    'fire',
    [],
    {},
  );
  const verdicts = new Set<boolean>();
  holds(
    fc.property(
      fc.constantFrom(
        ...[...SAMPLES, 'save-2-battle', 'save-2-advice', 'save-2-daily'].map(fixture),
      ),
      fc.nat(),
      fc.oneof(plausible, fc.jsonValue()),
      (text, place, value) => {
        let values = 0;
        JSON.parse(text, (_, found) => (values++, found));
        // The last value to be visited is the whole save.
        let left = place % (values - 1);
        const decoded = decodeSave(
          'g',
          JSON.parse(text, (_, found) => (left-- === 0 ? value : found)),
        );
        verdicts.add(decoded.ok);
        if (!decoded.ok) expect(decoded.error).toMatch(/^\P{Cc}+\.$/u);
        else expect(decodeSave('g', encodeSave(decoded.value.record))).toEqual(decoded);
      },
    ),
    1500,
  );
  expect(verdicts.size).toBe(2);
});

import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatCell, parseCell, parseCells } from '../../src/game/cell.js';
import { formatShip, parsePlacement, parseShip, shipAt } from '../../src/game/ship.js';
import { cell, cells, holds, ship, unwrap } from '../support/games.js';

const anyCell = fc.record({ col: fc.nat(25), row: fc.nat(25) });
const nearMisses = fc.string({ unit: fc.constantFrom(...'aBj0171 -,.;７', ' down'), maxLength: 7 });
const anyText = fc.oneof({ arbitrary: nearMisses, weight: 4 }, fc.string({ unit: 'binary' }));

describe('a position', () => {
  test.each(['B7', 'b7', 'b 7', 'B-7', 'b,07', '7B', '7 b', '  B\t7 ', 'B – 7', 'Ｂ７', 'b:7'])(
    '%j is column B, row 7',
    (text) => expect(cell(text)).toEqual({ col: 1, row: 6 }),
  );

  test.each([
    ...['"B7"', '“b7”', "'B7'", '`B7`', '(B, 7)', '[B7]', '「Ｂ７」', '**B7**', '\u200bB7'],
    ...['B7!', 'B7.', 'b7?!', '¡B7!', 'B7…', 'B7,', 'Ｂ７。'],
    ...['fire B7', 'Fire at "B7"!', 'shoot 7b', 'fire: b 7', 'at B7'],
  ])('%j only wraps B7', (text) => expect(cell(text)).toEqual({ col: 1, row: 6 }));

  test.each([
    'fire',
    'fire 7',
    'at 7',
    'fire7',
    'not B7',
    'B7? C8!',
    'J1"0',
    'B(7)1',
    'B7 miss',
    '[A7',
  ])('%j is more than wrapping', (text) => expect(parseCell(text).ok).toBe(false));

  test('J10 is not J1', () => {
    expect(['J10', '10j', 'J1'].map(cell)).toEqual([9, 9, 0].map((row) => ({ col: 9, row })));
  });

  test.each([
    ...['', 'B', '7', '77', '2,7', 'BB7', 'B7B', 'J1 0', 'J1O', 'B7.5', 'B7-', 'B1e1', 'B+7'],
    ...['B7 C8', 'В7', 'ı7', 'B٧', 'B²', 'B1000'],
  ])('%j is refused, not read as some other cell', (text) => {
    expect(parseCell(text)).toEqual({ ok: false, error: { code: 'not-a-position', text } });
  });

  test('reads back as it is written', () => {
    holds(fc.property(anyCell, (at) => expect(cell(formatCell(at))).toEqual(at)));
  });

  test('whatever is accepted holds just that letter and that number', () => {
    let accepted = 0;
    holds(
      fc.property(anyText, (text) => {
        const parsed = parseCell(text);
        if (!parsed.ok) return;
        accepted++;
        const typed = text.normalize('NFKC').toUpperCase();
        const read = [...typed.match(/[A-Z]/g)!, ...typed.match(/\d+/g)!.map(Number)];
        expect(read).toEqual([formatCell(parsed.value)[0], parsed.value.row + 1]);
      }),
      3000,
    );
    expect(accepted).toBeGreaterThan(30);
  });
});

describe('a list of positions', () => {
  test.each([
    'B7 C8 J10',
    'b 7, c 8, j 10',
    'B-7;C-8;J-10',
    '7b 8c 10j',
    '7B C8 10j',
    'fire "B7", "C8", "J10".',
  ])('%j', (text) => {
    expect(cells(text).map(formatCell)).toEqual(['B7', 'C8', 'J10']);
  });

  test.each(['A 1 2 B', 'B7 8', 'B7 and C8', '7B C 8'])('%j is ambiguous', (text) => {
    expect(parseCells(text).ok).toBe(false);
  });
});

describe('a ship', () => {
  test.each([
    ['A1 down', 'A1-A3'],
    ['b 2, Across', 'B2-D2'],
    ['10j down', 'J10-J12'],
    ['A1-A5', 'A1-A5'],
    ['a5 a1', 'A1-A5'],
    ['J10–F10', 'F10-J10'],
    ['C3', 'C3'],
    ['"A1" down!', 'A1-A3'],
  ])('%j, when one of 3 cells is asked for, is %s', (text, expected) => {
    expect(formatShip(unwrap(parsePlacement(text, 3)))).toBe(expected);
  });

  test.each(['', 'down', 'A1-B2', 'A1-5', 'A1 A2 A3', 'A1 up', 'A1-A3 down'])(
    '%j is refused',
    (text) => expect(parsePlacement(text, 3)).toMatchObject({ error: { code: 'not-a-ship' } }),
  );

  test('reads back as it is written', () => {
    const direction = fc.constantFrom('across', 'down');
    const bow = fc.record({ col: fc.nat(20), row: fc.nat(20) });
    holds(
      fc.property(bow, fc.integer({ min: 1, max: 6 }), direction, (...place) => {
        expect(parseShip(formatShip(shipAt(...place)))).toEqual({
          ok: true,
          value: shipAt(...place),
        });
      }),
    );
  });

  test('any text gives a ship of at least one cell, or a refusal', () => {
    holds(
      fc.property(anyText, (text) => {
        const parsed = parsePlacement(text, 1);
        if (parsed.ok) expect(ship(formatShip(parsed.value))).toEqual(parsed.value);
        else expect(parsed.error).toEqual({ code: 'not-a-ship', text });
      }),
      2000,
    );
  });
});

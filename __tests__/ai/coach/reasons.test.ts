import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { gradeVolley, type Grade } from '../../../src/ai/coach/grade.js';
import { MISTAKES } from '../../../src/ai/coach/reasons.js';
import { allCells, indexOf, sameCell, type Cell } from '../../../src/game/cell.js';
import { isSunk, markAt, shipsAfloat, type Chart } from '../../../src/game/chart.js';
import { placementsOver, type Fleet } from '../../../src/game/fleet.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { pick, seededRandom, shuffled } from '../../../src/game/random.js';
import { SPACINGS, type Rules } from '../../../src/game/rules.js';
import { cellsOf, covers, isNear } from '../../../src/game/ship.js';
import { describeChoice, describeReason } from '../../../src/text/coach/reasons.js';
import { anySeed, cells, CLASSIC_FLEETS, fleet, holds, smallRules } from '../../support/games.js';
import { fireAt, forEachFleet, volleyOf } from '../../support/shooting.js';

const { classic, tabletop } = PRESETS;

function gradeAfter(
  rules: Rules,
  earlier: string,
  volley: string,
  ships: string = CLASSIC_FLEETS[0],
) {
  const chart = fireAt(rules, fleet(ships), earlier ? cells(earlier) : []);
  return gradeVolley({ rules, chart, expect: 'uniform' }, cells(volley)).grades[0]!;
}

test.each([
  ['beside-wreck', classic, 'I1 I2', 'J3', 'I1 I2', 'J3 touches a sunk ship'],
  [
    'no-ship-fits',
    classic,
    'I10 J9',
    'J10',
    'J9 I10',
    'gap is 1 cell long, and the smallest ship left needs 2',
  ],
  ['no-ship-fits', classic, 'C3', 'D4', 'C3', 'would touch the corner of the hit at C3'],
  [
    'left-the-line',
    tabletop,
    'C2 C3',
    'D3',
    'C2 C3',
    /^The hits from C2 to C3 make a line, and D3 is not on it\. C4 had a better chance/,
  ],
  ['left-the-line', classic, 'C2 C3', 'D3', 'C2 C3', /D3 is not on it\. C\d had a chance of/],
  ['left-a-hit', classic, 'C3', 'H8', 'C3', 'H8 does not follow up the hit at C3'],
  [
    'covered',
    tabletop,
    'F5 E6 G6',
    'F6',
    'F5 E6 G6',
    'The misses at F5, E6 and G6 left little room for a ship at F6.',
  ],
  [
    'long-odds',
    tabletop,
    '',
    'J10',
    null,
    /^Few ships could fit over J10\. \w+ had a better chance: \d+% against \d%/,
  ],
  ['long-odds', tabletop, 'C2 A7', 'C1', null, null],
])('gives the reason %s: %#', (kind, rules, earlier, shot, shown, words) => {
  const grade = gradeAfter(rules, earlier, shot);
  expect(grade.reason?.kind).toBe(kind);
  if (shown) expect(grade.reason?.cells).toEqual(cells(shown));
  expect(describeReason(grade)).toMatch(
    words ?? /^The ship that was hit had less room to go through C1/,
  );
});

test('a shot that cannot hit costs a whole shot, and a hit left for later far less', () => {
  expect(gradeAfter(classic, 'I10 J9', 'J10').cost).toBe(1);
  expect(gradeAfter(tabletop, 'C3', 'G7').cost).toBeLessThan(0.3);
});

test('a salvo that follows a hit with one shot has not left it with another', () => {
  const rules = smallRules([4, 3], { shots: 2, width: 8, height: 8 });
  const kindOf = (salvo: string) => gradeAfter(rules, 'C3', salvo, 'C2-C5 F1-H1').reason?.kind;
  expect([kindOf('H8 A8'), kindOf('H8 C4')]).toEqual(['left-a-hit', 'long-odds']);
});

test('where hard passes over the likeliest cell, both shots are good', () => {
  const ships = fleet(CLASSIC_FLEETS[1]);
  let chart = fireAt(tabletop, ships, []);
  const gradeOf = (cell: Cell) =>
    gradeVolley({ rules: tabletop, chart, expect: 'uniform' }, [cell]);
  for (;;) {
    const [hards] = volleyOf('hard', tabletop, chart);
    const { odds, grades } = gradeOf(hards);
    const most = Math.max(...odds.chances);
    const likeliest = allCells(tabletop)[odds.chances.indexOf(most)];
    if (most > grades[0].chance * 1.05) {
      const both = [...grades, ...gradeOf(likeliest).grades];
      return expect(both.map((one) => [one.quality, describeReason(one)])).toEqual([
        [1, ''],
        [1, ''],
      ]);
    }
    chart = fireAt(tabletop, ships, [hards], chart);
  }
});

interface Truth {
  rules: Rules;
  chart: Chart;
  fleets: Fleet[];
}

const steps = (a: Cell, b: Cell) => Math.abs(a.col - b.col) + Math.abs(a.row - b.row);
const isInLine = (some: readonly Cell[]) =>
  some.every(({ col }) => col === some[0]!.col) || some.every(({ row }) => row === some[0]!.row);

function chanceAt({ fleets }: Truth, cell: Cell) {
  const isThere = (ships: Fleet) => ships.some((ship) => covers(ship, cell));
  return fleets.filter(isThere).length / fleets.length;
}

/** Holds each claim of the reason against every fleet that fits, or against the bare grid. */
function checkReason(truth: Truth, { cell, best, reason }: Grade) {
  if (!reason) return;
  const { rules, chart, fleets } = truth;
  const mark = (at: Cell) => markAt(rules, chart, at);
  const shortest = Math.min(
    ...rules.fleet.filter((_, at) => !isSunk(chart, at)).map(({ length }) => length),
  );
  const hits = allCells(rules).filter((at) => mark(at) === 'hit');
  expect(chanceAt(truth, cell) * 1.5).toBeLessThanOrEqual(chanceAt(truth, best) + 1e-9);
  switch (reason.kind) {
    case 'beside-wreck':
      expect(rules.spacing).toBe('apart');
      return expect(
        fleets.every((ships) => ships.some((ship, at) => isSunk(chart, at) && isNear(ship, cell))),
      ).toBe(true);
    case 'no-ship-fits': {
      const fits = (length: number) =>
        placementsOver(rules, cell, length).some((ship) =>
          cellsOf(ship).every((at) => ['unknown', 'hit'].includes(mark(at))),
        );
      if (reason.cause === 'gap') {
        expect([reason.length, fits(reason.gap), fits(reason.gap + 1)]).toEqual([
          shortest,
          true,
          false,
        ]);
        expect(reason.gap).toBeLessThan(shortest);
      }
      if (reason.cause === 'touches-hit') {
        expect(rules.spacing).toBe('apart');
        for (const hit of reason.cells)
          expect([mark(hit), steps(hit, cell), isInLine([hit, cell])]).toEqual(['hit', 2, false]);
      }
      return expect(chanceAt(truth, cell)).toBe(0);
    }
    case 'left-the-line':
      expect(reason.cells.length).toBeGreaterThan(1);
      expect(hits).toEqual(expect.arrayContaining([...reason.cells]));
      expect([isInLine([...reason.cells, best]), isInLine([...reason.cells, cell])]).toEqual([
        true,
        false,
      ]);
      return expect(
        [cell, best].map((at) => reason.cells.some((hit) => steps(hit, at) === 1)),
      ).toEqual([true, true]);
    case 'left-a-hit':
      expect(hits.filter((hit) => steps(hit, cell) === 1)).toEqual([]);
      expect(reason.cells.some((hit) => steps(hit, best) === 1)).toBe(true);
      return expect(
        fleets.every((ships) =>
          reason.cells.every((hit) =>
            ships.some((ship, at) => !isSunk(chart, at) && covers(ship, hit)),
          ),
        ),
      ).toBe(true);
    case 'covered': {
      const atFirst = placementsOver(rules, cell, shortest);
      const ruledOut = atFirst.filter((ship) => reason.cells.some((miss) => covers(ship, miss)));
      expect(new Set(reason.cells.map(mark))).toEqual(new Set(['miss']));
      return expect(ruledOut.length * 2).toBeGreaterThanOrEqual(atFirst.length);
    }
    case 'long-odds':
      return expect(chanceAt(truth, cell)).toBeGreaterThan(0);
  }
}

test('no reason is untrue, and no shot as likely as the best is second-guessed', () => {
  const anySmallRules = fc
    .record({
      lengths: fc.constantFrom([3, 2], [4, 3], [3, 3, 2], [3, 2, 1]),
      spacing: fc.constantFrom(...SPACINGS),
      sinkings: fc.constantFrom('shown' as const, 'named' as const),
      nameHits: fc.constantFrom(false, false, true),
    })
    .map(({ lengths, ...changes }) => smallRules(lengths, changes));
  const seen = new Set<string>();
  const property = fc.property(anySmallRules, anySeed, (rules, seed) => {
    const random = seededRandom(seed);
    const ships = randomFleet(rules, random);
    // Some hits for certain, so that lines and wrecks come up.
    const struck = shuffled(random, ships.flatMap(cellsOf)).slice(0, pick(random, [0, 0, 2, 3, 5]));
    const stray = shuffled(random, allCells(rules))
      .slice(0, 5)
      .filter((at) => !struck.some((hit) => sameCell(hit, at)));
    const chart = fireAt(rules, ships, [...struck, ...stray]);
    if (shipsAfloat(chart) === 0) return;
    const truth: Truth = { rules, chart, fleets: [] };
    forEachFleet(rules, chart.shots, (one) => truth.fleets.push(one));
    const open = allCells(rules).filter((at) => chart.marks[indexOf(rules, at)] === 'unknown');
    for (const cell of shuffled(random, open).slice(0, 6)) {
      const volley = random() < 0.75 ? [cell] : [cell, open.find((at) => at !== cell)!];
      const grade = gradeVolley({ rules, chart, expect: 'uniform' }, volley).grades[0]!;
      checkReason(truth, grade);
      expect(grade.reason !== null).toBe(grade.quality < 2 / 3);
      const [had, better] = describeChoice(grade)
        .match(/\d+(?=%)/g)!
        .map(Number);
      if (better !== undefined && had! > 1) expect(had).toBeLessThan(better);
      seen.add(grade.reason?.kind ?? 'none');
    }
  });
  holds(property, 120);
  expect([...seen].sort()).toEqual([...MISTAKES, 'none'].sort());
});

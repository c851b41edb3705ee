import { expect, test } from '@jest/globals';
import { draftError, type Fleet } from '../../../../src/game/fleet.js';
import { randomFleet } from '../../../../src/game/random-fleet.js';
import { seededRandom } from '../../../../src/game/random.js';
import { cellsOf, formatShip } from '../../../../src/game/ship.js';
import { addDays } from '../../../../src/session/dates.js';
import { dailyFleet } from '../../../../src/session/modes/daily/fleet.js';
import { DAILY_RULES } from '../../../../src/session/modes/daily/save.js';

const written = (fleet: Fleet) => fleet.map(formatShip).join(' ');
const TEN_YEARS = Array.from({ length: 3650 }, (_, day) => dailyFleet(addDays('2026-01-01', day)));

// Results have been shared for these. They never change.
test.each([
  ['2001-01-01', 'F5-F9 C4-C7 A2-A4 E2-G2 A9-A10'],
  ['2026-12-24', 'F10-J10 E5-E8 F1-F3 H2-J2 A6-B6'],
  ['2026-12-25', 'A10-E10 A2-D2 G4-I4 D5-D7 B4-B5'],
  ['2026-12-26', 'G4-G8 D5-D8 C3-E3 E1-G1 A9-B9'],
  ['2027-01-01', 'B6-B10 D8-G8 J2-J4 G10-I10 F4-F5'],
  ['2028-02-29', 'H1-H5 A5-A8 G10-I10 D1-D3 C6-D6'],
  ['2099-12-31', 'D4-D8 G2-J2 H4-H6 F5-F7 J7-J8'],
])('the fleet of %s is %s', (date, fleet) => {
  expect(written(dailyFleet(date))).toBe(fleet);
});

test('ten years of fleets are legal, and all different', () => {
  expect(TEN_YEARS.filter((fleet) => draftError(DAILY_RULES, fleet))).toEqual([]);
  expect(new Set(TEN_YEARS.map(written)).size).toBe(TEN_YEARS.length);
});

test('they favour no cell more than random fleets do', () => {
  const random = seededRandom(1);
  const shares = (fleets: Fleet[]) => {
    const cells = Array(100).fill(0);
    for (const { col, row } of fleets.flat().flatMap(cellsOf))
      cells[row * 10 + col] += 1 / fleets.length;
    return cells;
  };
  const fair = shares(TEN_YEARS.map(() => randomFleet(DAILY_RULES, random)));
  const gaps = shares(TEN_YEARS).map((share, at) => Math.abs(share - fair[at]));
  // Four standard errors.
  expect(Math.max(...gaps)).toBeLessThan(0.036);
});

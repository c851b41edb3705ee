import { expect, test } from '@jest/globals';
import { addDays, isDate, isPastEverywhere, weeksUpTo } from '../../../../src/session/dates.js';
import { dailyProgressOf, type DailyAttempt } from '../../../../src/session/modes/daily/streak.js';

const TODAY = '2028-03-01';
const STATUS = { s: 'sunk', p: 'playing', r: 'resigned', P: 'sunk' } as const;

/** A letter a day: sunk, playing, resigned or Practice. Today's is the last before the bar. */
function triesOf(days: string): DailyAttempt[] {
  const start = 1 - days.indexOf('|');
  return [...days.replace('|', '')].flatMap((letter, at) => {
    const status = STATUS[letter as keyof typeof STATUS];
    const date = addDays(TODAY, start + at);
    return status ? { id: date, date, status, scored: letter !== 'P', shots: 40, par: 40 } : [];
  });
}

test.each([
  ['.|', 0, 0],
  ['sss|', 3, 3],
  ['sss.|', 3, 3],
  ['sssp|', 3, 3],
  ['sss..|', 0, 3],
  ['sss.s|', 1, 3],
  ['sssr|', 0, 3],
  ['ssPs|', 1, 2],
  ['ssp.|', 2, 2],
  ['ssps|', 1, 2],
  ['ssp..|', 0, 2],
  ['ss|s', 3, 3],
  ['ss|......s', 2, 2],
])('the days %s make a streak of %i, and a best of %i', (days, streak, bestStreak) => {
  expect(dailyProgressOf(triesOf(days), TODAY)).toMatchObject({ streak, bestStreak });
});

test.each([
  ['2028-02-29', true],
  ['2027-02-29', false],
  ['2027-13-01', false],
  ['2027-1-01', false],
  ['2027-01-01T00:00', false],
  ['', false],
])('whether %j is a date: %s', (text, valid) => {
  expect(isDate(text)).toBe(valid);
});

test('a date is past everywhere from the next noon in UTC', () => {
  const at = (time: string) => isPastEverywhere('2026-12-25', new Date(`2026-12-26T${time}Z`));
  expect([at('11:59'), at('12:00')]).toEqual([false, true]);
});

test.each(['2026-12-28', '2027-01-03'])('the weeks up to %s run from Monday to Sunday', (date) => {
  expect(weeksUpTo(date, 2).map((week) => [week[0], week[6]])).toEqual([
    ['2026-12-21', '2026-12-27'],
    ['2026-12-28', '2027-01-03'],
  ]);
});

import { describe, expect, test } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { pick, seededRandom } from '../../src/game/random.js';
import type { Rules } from '../../src/game/rules.js';
import type { AdvisedMatch } from '../../src/session/modes/advice/advice.js';
import { describeReport } from '../../src/text/modes/advice.js';
import { atHome, Screens } from '../support/app.js';
import { smallRules } from '../support/games.js';

const RIGHT = '\x1b[C';

async function advising(changes: Partial<Rules> = {}, options = {}) {
  const rules = smallRules([3, 2], { sinkings: 'named', ...changes });
  let match: AdvisedMatch;
  const screens = new Screens((games) => {
    match = games.modes.advice.start({ rules, expect: 'uniform', seed: 1 }) as AdvisedMatch;
    return { screen: 'game', match };
  }, options);
  await screens.wait();
  return {
    screens,
    /** Each in turn, with time to think in between. */
    async say(...keys: string[]) {
      for (const key of keys) {
        screens.press(key);
        await screens.wait();
      }
      return screens.text;
    },
    reports: () =>
      match.board
        .view()
        .reports.map((one) => describeReport(rules, one))
        .join(', '),
    advised: () => /Fire at (\w+)/.exec(screens.text)![1],
  };
}

test('the cursor rests on the advice, an answer goes to where it is, and undo brings it back', async () => {
  const { say, reports, advised, screens } = await advising();
  const first = advised();
  expect(screens.text).toContain(`Answer for ${first}`);
  await say('1', 'a1\r', RIGHT, 'x');
  expect(reports()).toBe(`${first} miss, B1 hit`);
  expect(screens.text).toContain(`Answer for ${advised()}`);
  expect(await say('u', 'u')).toContain(`Took back ${first}.`);
  expect([reports(), advised()]).toEqual(['', first]);
});

test('a typed answer that starts like a column is for the advised cell', async () => {
  const { say, reports, advised } = await advising({ width: 9 });
  const first = advised();
  await say('h', '\r', 'e5 miss\r');
  expect(reports()).toBe(`${first} hit, E5 miss`);
  expect(await say('a9\r')).toContain('A9 is off the grid');
});

test('keys typed ahead do what they would have done one by one, a question included', async () => {
  const keys = ['a1\r', '2', 'b1\r', '2', 'c1\r', '3', '2', '2', '0', '2'];
  const [hasty, patient] = [await advising(), await advising()];
  await patient.say(...keys);
  await hasty.say(keys.join(''));
  expect(patient.reports()).toBe('A1 hit, B1 hit, C1 sunk Patrol Boat, A2 hit');
  expect(hasty.reports()).toBe(patient.reports());
});

async function refused(options = {}) {
  const table = await advising({}, options);
  await table.say('a2 miss\r', 'e5 miss\r', 'b1 miss\r', 'a1 hit\r');
  return table;
}

describe('a report that no fleet fits', () => {
  test.each([
    [80, 24],
    [40, 20],
  ])(
    'is refused, and at %ix%i the answers in doubt are framed on the grid',
    async (width, height) => {
      const { screens, reports } = await refused({ width, height, depth: '16' });
      expect(reports()).toBe('A2 miss, E5 miss, B1 miss');
      expect(screens.text).toContain('No fleet fits');
      const firstRows = screens.lines.filter((line) => /^\W*[1-5].*\}/.test(line));
      expect(firstRows.map((line) => /\d/.exec(line)![0])).toEqual(['1', '2']);
    },
  );

  test('is mended by Tab to a suspect and its true answer, and then comes up again', async () => {
    const { say, reports } = await refused();
    expect(await say('\t', '\t', '2')).toMatch(/Corrected: B1 hit[^]*Answer for A1/);
    expect(await say('2')).not.toContain('Refused');
    expect(reports()).toBe('A2 miss, E5 miss, B1 hit, A1 hit');
  });
});

test('the card says to fire only at the cell that the next answer goes to', async () => {
  const { say, reports } = await refused();
  const mended = await say('\t', '\t', '2');
  expect(mended).toContain('What was the answer at A1?');
  expect(mended).not.toContain('Fire at');
  const [, advised] = /Fire at (\w+)/.exec(await say(' '))!;
  await say('1');
  expect(reports()).toBe(`A2 miss, E5 miss, B1 hit, ${advised} miss`);
});

test('where sinkings are shown, it asks where the ship lay, and Esc reports nothing', async () => {
  const { say, reports } = await advising({ sinkings: 'shown', fleet: smallRules([2, 2]).fleet });
  expect(await say('a1 hit\r', 'c1 hit\r', 'b1 sunk\r')).toMatch(/Where did[^]*B1-C1[^]*A1-B1/);
  await say('\x1b');
  expect(reports()).toBe('A1 hit, C1 hit');
  await say('b1 sunk\r', '\x1b[B', '\r');
  expect(reports()).toContain('B1 sunk Patrol Boat A1-B1');
});

test('it names what is certain', async () => {
  const { say } = await advising();
  expect(await say('a2 miss\r', 'a1 hit\r')).toMatch(/Fire at B1 +100%[^]*Certain ship: B1/);
});

test('a salvo counts down, and shrinks when you lose a ship', async () => {
  const { say, screens } = await advising({ shots: 'salvo' });
  expect(screens.text).toContain('2 shots to answer');
  expect(await say('1')).toContain('1 shot to answer');
  expect(await say('1')).toContain('2 shots to answer');
  expect(await say('6')).toContain('1 shot to answer');
});

test('home starts it, and it offers fleets to copy', async () => {
  const screens = atHome();
  screens.click('Adviser');
  screens.press('\r');
  expect(await screens.wait()).toContain('Fire at');
  const places = async (key: string) => {
    screens.press(key);
    return (await screens.wait()).match(/[A-J]\d+-[A-J]\d+/g);
  };
  const first = await places('5');
  expect(first).toHaveLength(PRESETS.tabletop.fleet.length);
  expect(await places(RIGHT)).not.toEqual(first);
  expect(await places('\x1b[D')).toEqual(first);
});

test('whatever came before, an answer goes to the cell that the screen asks about', async () => {
  const keys = ['1', '2', '3', '1', '2', 'u', '\t', ' ', RIGHT, '\x1b[B'];
  let checked = 0;
  for (const seed of [1, 2, 3]) {
    const random = seededRandom(seed);
    const { say, reports, screens } = await advising({ sinkings: 'shown' });
    for (let step = 0; step < 30; step++) {
      const [key, before] = [pick(random, keys), reports().split(', ')];
      const [, asked] = /Answer for (\w+)/.exec(screens.text) ?? [];
      const [, advised = asked] = /Fire at (\w+)/.exec(screens.text) ?? [];
      expect(advised).toBe(asked);
      await say(key);
      const news = reports()
        .split(', ')
        .filter((one) => !before.includes(one));
      if (!/[12]/.test(key) || news.length === 0) continue;
      expect(news.map((one) => one.split(' ')[0])).toEqual([asked]);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(10);
});

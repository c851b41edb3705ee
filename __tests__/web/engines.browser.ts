import { beforeAll, describe, expect, test } from '@jest/globals';
import { bundle } from '../../scripts/bundle.js';
import { findBrowser } from '../../scripts/page/browser.js';
import { dailyFleet } from '../../src/session/modes/daily/fleet.js';
import { findMessages } from '../../src/session/modes/challenge/messages.js';
import { enemyOf } from '../../src/session/modes/voyage/enemies.js';
import { useBrowser, writePage } from '../support/browser.js';
import { CLASSIC_FLEETS, unwrap } from '../support/games.js';
import { fixture, folderWith } from '../support/saves.js';
import { script } from '../support/script.js';

const FROZEN = JSON.parse(fixture('challenge-1'));
const AT_ANN = 'J10 A1 A2 A3 A4 A5 J9 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 J8 I1 I2';
const AT_BEN = 'A1 A10 B10 C10 D10 E10 B1 G10 H10 I10 J10 A8 B8 C8 E8 F8 G8 I8 J8';
const CODE = /BS0\w+/;

let file: string;
beforeAll(async () => void (file = await writePage()));

for (const name of ['chrome', 'firefox'] as const) {
  (name === 'chrome' || findBrowser(name) ? describe : describe.skip)(name, () => {
    const open = useBrowser(name);

    test("a year's daily fleets are Node's", async () => {
      const dates = Array.from({ length: 365 }, (_, day) =>
        new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
      );
      const { text } = await bundle('src/session/modes/daily/fleet.ts', {
        format: 'iife',
        globalName: 'daily',
      });
      const tab = await open('about:blank');
      const fleets = await tab.page.evaluate(
        `${text}; ${JSON.stringify(dates)}.map(daily.dailyFleet)`,
      );
      expect(fleets).toEqual(dates.map(dailyFleet));
    });

    test("a voyage's enemies are Node's", async () => {
      const numbers = Array.from({ length: 30 }, (_, at) => at + 1);
      const { text } = await bundle('src/session/modes/voyage/enemies.ts', {
        format: 'iife',
        globalName: 'voyage',
      });
      const tab = await open('about:blank');
      const enemies = await tab.page.evaluate(
        `${text}; ${JSON.stringify(numbers)}.map((at) => voyage.enemyOf(7, at))`,
      );
      expect(enemies).toEqual(numbers.map((at) => enemyOf(7, at)));
    });

    test("plain mode reads the frozen challenge lines, and writes Node's to the letter", async () => {
      const inNode = async (args: string, lines: string[], folder?: string) =>
        CODE.exec(await script(args, lines.join('; '), folder))![0];
      const ben = await open(`${file}?plain#${FROZEN.challenge}`, { settings: { name: 'Ben' } });
      await ben.tell([], /Ann has challenged you/);
      const moves = [...CLASSIC_FLEETS[1].split(' '), ...AT_ANN.split(' ')];
      expect(await ben.tell(moves, CODE)).toBe(
        await inNode(`accept ${FROZEN.challenge} --name Ben`, moves),
      );
      await ben.tell(['home', FROZEN.result], /Ann wins/);

      const id = `challenge-${unwrap(findMessages(FROZEN.challenge)).messages[0]!.id.toString(36)}`;
      const offer = fixture('save-3-challenge-offer');
      const folder = folderWith({ [`${id}.json`]: offer });
      const ann = await open(`${file}?plain`, { saves: { [id]: offer } });
      await ann.tell([], /Home/);
      expect(await ann.tell(['load'], CODE)).toBe(await inNode('resume', [], folder));
      const result = await inNode(`accept ${FROZEN.reply}`, AT_BEN.split(' '), folder);
      await ann.tell(['home', FROZEN.reply, ...AT_BEN.split(' ')], new RegExp(result));
    });

    test('the game plays, with a worker', async () => {
      const tab = await open(file, { settings: { setup: { vs: 'hard', first: '2' } } });
      await tab.sees('Play the computer');
      await tab.press('p');
      await tab.sees('0 of 5 placed');
      await tab.press('x', 'Enter');
      await tab.sees('Computer fires at');
    });
  });
}

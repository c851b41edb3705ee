import { expect, test } from '@jest/globals';
import { layoutFaults } from '../support/layout.js';
import { SCENES } from '../support/scenes.js';

/** The smallest, a phone both ways, the usual ones and the largest, and some between. */
const SIZES =
  '40x16 40x50 46x40 52x20 60x24 66x18 72x32 80x24 90x16 100x30 120x36 160x45 200x16 200x50'
    .split(' ')
    .map((size) => size.split('x').map(Number));

test.each(Object.keys(SCENES))('%s loses no text at any size', async (name) => {
  const [open, ...wanted] = SCENES[name]!;
  const screens = await open({});
  const faults = SIZES.flatMap(([width, height]) => {
    const shown = screens.resize(width!, height!);
    const words = shown.replace(/[\s│┃]+/g, ' ');
    // Words that wrap beside a grid have its rows between them.
    const isShown = (phrase) =>
      typeof phrase === 'string'
        ? words.includes(phrase) || phrase.split(' ').every((word) => words.includes(word))
        : phrase.test(words);
    const missing = wanted.filter((phrase) => !isShown(phrase)).map((one) => `missing: ${one}`);
    const found = [...layoutFaults(screens), ...missing];
    return found.length > 0 ? `At ${width}x${height}, ${found.join('; ')}\n${shown}` : [];
  });
  expect(faults.slice(0, 2).join('\n')).toBe('');
});

test('a wide, low window lists both fleets between the grids', async () => {
  const screens = await SCENES.battle![0]({});
  expect(screens.resize(160, 28)).toMatch(/Enemy ships[^]*Your ships|Your ships[^]*Enemy ships/);
});

test('in a short window, a card leaves out what is optional and keeps its whole frame', async () => {
  const [open] = SCENES["the daily's result"]!;
  const screens = await open({});
  for (let height = 16; height <= 24; height++)
    expect(screens.resize(40, height)).toMatch(/┏[^]*You sank[^]*next challenge[^]*┗━+┛/);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { allCells, formatCell } from '../../../src/game/cell.js';
import { PRESETS } from '../../../src/game/presets.js';
import { run, scratchFolder } from '../../support/program.js';

const seeded = (flags: string, folder: string) => [
  ...`new ${flags} --seed 11 --saves`.split(' '),
  folder,
];

// A seed keeps its fleets from one release to the next, so these never change.
test.each([
  [
    '--vs easy --rules classic',
    'J6-J10 A6-A9 C10-E10 D6-F6 C4-D4',
    'C7-G7 E9-H9 J1-J3 A9-C9 A2-A3',
  ],
  [
    '--vs medium --rules tabletop',
    'I3-I7 C1-F1 B8-B10 A3-C3 B6-B7',
    'C7-G7 E9-H9 J1-J3 A9-C9 A2-A3',
  ],
  [
    '--vs hard --rules classic',
    'J6-J10 A6-A9 C10-E10 D6-F6 C4-D4',
    'C1-G1 C5-F5 J8-J10 H8-H10 B9-B10',
  ],
  ['--vs hard --rules tabletop', 'I3-I7 C1-F1 B8-B10 A3-C3 B6-B7', 'G3-G7 F4-F7 C2-C4 A4-A6 A1-A2'],
  [
    '--vs hard --rules russian --placement manual',
    'B5-B8 J1-J3 C10-E10 E5-F5 E1-E2 G7-H7 A1 C2 J7 H5',
    'A4-A7 G3-G5 D10-F10 J4-J5 E2-E3 E6-E7 J10 A10 J1 A1',
  ],
  [
    '--vs hard --rules tabletop --placement random',
    'F10-J10 A6-A9 E2-G2 A4-C4 H1-H2',
    'C7-G7 E9-H9 J1-J3 A9-C9 A2-A3',
  ],
  [
    '--vs easy --rules classic --size 7 --fleet 5,5,4,4,3,2 --placement random',
    'A7-E7 A1-A5 C1-C4 G4-G7 E3-E5 F1-G1',
    'E1-E5 A1-A5 B7-E7 C1-C4 G5-G7 G2-G3',
  ],
])('a seed deals the same fleets with %s', async (flags, own, enemy) => {
  const folder = scratchFolder();
  await run(seeded(flags, folder), ['random', 'A1']);
  const save = readdirSync(folder).find((name) => /^\d{8}-\w+\.json$/.test(name))!;
  const { fleets } = JSON.parse(readFileSync(join(folder, save), 'utf8'));
  expect(fleets).toEqual([own.split(' '), enemy.split(' ')]);
});

test('a seeded game against hard repeats, even after an earlier one', async () => {
  const args = seeded('--vs hard --rules tabletop', scratchFolder());
  const play = async () => {
    const { stdout } = await run(args, ['random', ...allCells(PRESETS.tabletop).map(formatCell)]);
    return stdout.match(/^(Computer|Player 1) fires.*$/gm);
  };
  const first = await play();
  expect(first!.length).toBeGreaterThan(34);
  expect(await play()).toEqual(first);
});

// Scripts rely on seeded play. The first release wrote these traces: never write them anew.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { allCells, formatCell } from '../../../src/game/cell.js';
import { PRESETS } from '../../../src/game/presets.js';
import { run, scratchFolder } from '../../support/program.js';

const frozen = (name: string) =>
  readFileSync(new URL(`../../fixtures/traces/${name}`, import.meta.url), 'utf8');

test.each([
  ['tabletop', '--rules tabletop --games 6'],
  ['classic', '--rules classic --hider hard --games 4'],
  ['russian', '--rules russian --games 3'],
  ['salvo', '--rules salvo --games 3'],
  ['torpedo', '--rules torpedo --games 3'],
  ['edges', '--rules tabletop --hider edges --learn --games 5'],
  ['spaced', '--rules tabletop --hider spaced --learn --games 5'],
  ['medium', '--rules tabletop --level medium --hider medium --games 3'],
  ['easy', '--rules classic --level easy --games 3'],
  ['density', '--rules salvo --level density --games 3'],
])('bench plays the %s trace as released', async (name, flags) => {
  const path = join(scratchFolder(), 'trace.jsonl');
  await run(['bench', ...flags.split(' '), '--seed', '11', '--trace', path]);
  expect(readFileSync(path, 'utf8')).toBe(frozen(`${name}.jsonl`));
});

test('a seeded game against hard goes as released, even after an earlier one', async () => {
  const args = [...'new --vs hard --rules tabletop --seed 11 --saves'.split(' '), scratchFolder()];
  for (let game = 0; game < 2; game++) {
    const { stdout } = await run(args, ['random', ...allCells(PRESETS.tabletop).map(formatCell)]);
    expect(stdout.match(/^(Computer|Player 1) fires.*\n/gm)!.join('')).toBe(frozen('game.txt'));
  }
});

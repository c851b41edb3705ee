import { expect } from '@jest/globals';
import { PROGRAM } from '../../scripts/bundle.js';
import { run } from './program.js';

export const SMALL = '--rules tabletop --size 5x5 --fleet 3,2';
export const OUR_BOT = `"${process.execPath}" "${PROGRAM}" bot`;

/** The report of a duel, with what it wrote to standard error besides its progress. */
export async function duel(a: string, b: string, flags: string) {
  const { status, stdout, stderr } = await run(['duel', a, b, '--json', ...flags.split(' ')]);
  expect([status, status === 0 ? '' : stderr]).toEqual([0, '']);
  return { ...JSON.parse(stdout), stderr: stderr.replace(/^Played .*\n/gm, '') };
}

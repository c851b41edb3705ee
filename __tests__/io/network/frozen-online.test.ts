import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { bytesToHex } from '@noble/hashes/utils.js';
import { secretFromCode } from '../../../src/io/network/secrets.js';
import { encodeSave } from '../../../src/io/storage/save-format.js';
import { realRelay } from './support/online.js';
import { ending, FLEETS, must, playOut, Side } from './support/sides.js';

// Released versions wrote these files and meet by these keys: change the code, never the samples.

const relay = realRelay();

const sample = (seat) =>
  new URL(`../../fixtures/network/online-${seat === 0 ? 'host' : 'guest'}.json`, import.meta.url);

function sideWithSample(seat) {
  const side = new Side(seat);
  copyFileSync(sample(seat), join(side.folder, 'old.json'));
  return side;
}

test.each([
  ['dht host', '9dd673f0e637606b5b1906405be24f4bc0f0ef6bca9c409f2eff2c51b864b044'],
  ['dht guest', 'b29a24a00acbf66763b67017b0639df9c9fb97afcd0e831aa1b19d16d95e9658'],
  ['relay host', 'd1ab47991836764a3383e3245f838227a436de60cb4c313610c55378a45feade'],
])('a code gives the same secret for the %s', (purpose, hex) => {
  expect(bytesToHex(secretFromCode('ACDE'.repeat(5), purpose))).toBe(hex);
});

test.each([0, 1])("an online seat's route is written back the same", (seat) => {
  const { record } = must(sideWithSample(seat).store.load('old'));
  expect(encodeSave(record).network).toEqual(
    JSON.parse(readFileSync(sample(seat), 'utf8')).network,
  );
});

relay.test("both seats' saves play on to a verified end", async () => {
  const sides = [0, 1].map(sideWithSample);
  for (const side of sides) await side.resume({ relay: relay.address }, 'old');
  await playOut(...sides);
  expect(ending(sides[0])).toMatchObject({ fleets: FLEETS, verdict: { kind: 'verified' } });
  expect(ending(sides[1])).toEqual(ending(sides[0]));
});

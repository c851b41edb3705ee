import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { bytesToHex } from '@noble/hashes/utils.js';
import { PRESETS } from '../../../src/game/presets.js';
import { parseShip } from '../../../src/game/ship.js';
import { messagesDue, offerMessage, syncMessage } from '../../../src/io/network/sync.js';
import { formatMessage, parseMessage } from '../../../src/io/network/protocol.js';
import { commitmentTo, secretFromCode } from '../../../src/io/network/secrets.js';
import { encodeSave } from '../../../src/io/storage/save-format.js';
import { ending, FLEETS, must, playOut, Side } from './support/sides.js';
import { freeAddress } from './support/wire.js';

// Released versions wrote these files and speak these lines: change the code, never the samples.

const sample = (name) => fileURLToPath(new URL(`../../fixtures/network/${name}`, import.meta.url));
const VECTORS = JSON.parse(readFileSync(sample('vectors.json'), 'utf8'));
const LINES = readFileSync(sample('messages.jsonl'), 'utf8').split(/(?<=\n)/);

function sideWithSample(seat) {
  const side = new Side(seat);
  copyFileSync(sample(seat === 0 ? 'host.json' : 'guest.json'), join(side.folder, 'old.json'));
  return side;
}

test('a code gives the same key', () => {
  expect(bytesToHex(secretFromCode(VECTORS.key.code, 'tls psk'))).toBe(VECTORS.key.hex);
});

test('a fleet gives the same commitment', () => {
  const [, game, , , ships, salt] = JSON.parse(VECTORS.commitment.text);
  const fleet = ships.map((ship) => must(parseShip(ship)));
  expect(commitmentTo(fleet, { game, rules: PRESETS.torpedo, seat: 1, salt })).toBe(
    VECTORS.commitment.sha256,
  );
});

test('every kind of message is read, and written back the same', () => {
  expect(LINES.map((line) => formatMessage(must(parseMessage(line))))).toEqual(LINES);
});

test("the host's save gives the same messages", () => {
  const saved = must(sideWithSample(0).store.load('old'));
  const said = [offerMessage(saved), syncMessage(saved), ...messagesDue(saved, 0)];
  expect(said.map(formatMessage)).toEqual(LINES.slice(1, 6));
  expect(syncMessage(saved).digest).toBe(VECTORS.digest.sha256);
});

test("both seats' saves are written back with all that they held, and play on to a verified end", async () => {
  const sides = [0, 1].map(sideWithSample);
  const address = await freeAddress();
  for (const side of sides) {
    const file = JSON.parse(readFileSync(join(side.folder, 'old.json'), 'utf8'));
    expect(encodeSave(must(side.store.load('old')).record)).toMatchObject({ ...file, version: 4 });
    await side.resume({ address }, 'old');
  }
  await playOut(...sides);
  expect(ending(sides[0])).toMatchObject({ fleets: FLEETS, verdict: { kind: 'verified' } });
  expect(ending(sides[1])).toEqual(ending(sides[0]));
});

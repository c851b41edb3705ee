import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { encodeSave } from '../../../src/io/storage/save-format.js';
import { playGame } from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { battle, ending, must, playOut, RULES, Side, seatBoth } from './support/sides.js';
import { serve } from './support/wire.js';

/** Puts a file where the folder was, which stops even root. Returns the mend. */
function breakFolder({ folder }: Side) {
  renameSync(folder, `${folder}.away`);
  writeFileSync(folder, '');
  return () => {
    rmSync(folder);
    renameSync(`${folder}.away`, folder);
  };
}

describe.each(['ann', 'ben'])('%s', (who) => {
  /** The game at this player's turn. */
  async function atTurn() {
    const seated = await battle();
    const [side, other] = who === 'ann' ? [seated.ann, seated.ben] : [seated.ben, seated.ann];
    if (who === 'ben') other.fire('E1');
    await side.turn();
    await other.until(({ game }) => !game.pending);
    return { ...seated, side, other, miss: who === 'ann' ? 'E1' : 'D2' };
  }

  test.each([
    ['as it is', null],
    ['and fires elsewhere', 'E3'],
  ])('cannot take a shot back by resuming an older save, %s', async (_, instead) => {
    const { side, other, miss, relay } = await atTurn();
    const older = readFileSync(side.path);
    side.fire(miss);
    await side.until(({ game }) => !game.pending);
    const kept = other.saved;
    side.quit();
    await other.link('away');
    writeFileSync(side.path, older);
    relay.hold();
    await side.resume();
    if (instead) side.fire(instead);
    relay.release();
    for (const one of [side, other]) {
      await one.until(({ remote }) => /two saves disagree/.test(remote.problem));
    }
    expect(other.saved).toEqual(kept);
  });

  test('does not send a shot that could not be saved, until the retry', async () => {
    const { side, other, miss, relay } = await atTurn();
    const sent = relay.passed.length;
    const mend = breakFolder(side);
    side.fire(miss);
    const { pings } = relay;
    await relay.until(() => relay.pings >= pings + 2);
    mend();
    expect(side.view.saveProblem).toMatch(/cannot be saved/);
    expect(relay.passed).toHaveLength(sent);
    side.match.retrySave();
    await other.turn();
    expect(other.saved.events.at(-2).cells).toEqual([miss]);
  });

  test('does not answer a shot that could not be saved, and the other is told', async () => {
    const { ann, ben, side, other, miss } = await atTurn();
    const mend = breakFolder(other);
    side.fire(miss);
    await side.link('away');
    const problem = side.view.remote.problem;
    mend();
    expect(problem).toMatch(/cannot save the game/);
    expect(side.view.game.pending).not.toBeNull();
    other.match.retrySave();
    await other.link('connected');
    await playOut(ann, ben);
    expect(ending(ben)).toEqual(ending(ann));
  });
});

test('a move that awaits its retry is not displaced by what the other side sends', async () => {
  const { ann, ben } = await seatBoth();
  const mend = breakFolder(ann);
  ann.match.person(0).placeAtRandom('all');
  mend();
  ben.place();
  await ben.link('away');
  ann.match.retrySave();
  await ann.until(({ game }) => game.ready[1]);
  expect(ann.saved.fleets[0]).not.toContain(null);
});

test('a fleet cannot be placed again from a save older than its commitment', async () => {
  const { ann, ben } = await seatBoth();
  const older = readFileSync(ben.path);
  ben.place();
  await ann.until(({ game }) => game.ready[1]);
  ben.quit();
  writeFileSync(ben.path, older);
  await ben.resume();
  ben.place(['A1-A2', 'E1']);
  await ben.link('closed');
  expect(ben.view.remote.problem).toMatch(/two saves disagree/);
});

test('a guest who cannot save is told so, and leaves the seat free', async () => {
  const [ann, ben] = [new Side(0), new Side(1)];
  const invitation = await ann.host();
  const mend = breakFolder(ben);
  const joined = await ben.network.join(invitation);
  mend();
  expect(joined.error).toMatch(/cannot be saved.*join again/);
  await ben.join(invitation);
  await ann.link('connected');
});

test('a host moves to a new address, which is saved only if it works', async () => {
  const { ann, ben } = await battle();
  const before = ann.saved;
  ann.quit();
  const blocker = net.createServer();
  const address = await serve(blocker);
  const saved = must(ann.store.load(ann.view.id));
  const refused = await ann.network.resume(saved, await ann.saves(), { address });
  expect(refused.error).toMatch(/is in use.*resume --address/);
  expect(ann.saved).toEqual(before);

  blocker.close();
  await ann.resume({ address });
  await ben.resume({ address });
  await playOut(ann, ben);
  expect([ann, ben].map(({ saved }) => saved.network.port)).toEqual([address.port, address.port]);
});

test('a second copy of the guest takes the seat over, and the first is told', async () => {
  const { ann, ben } = await battle();
  const copy = new Side(1, ben.folder);
  await copy.resume({}, ben.view.id);
  await ben.link('closed');
  expect(ben.view.remote.problem).toMatch(/played from another terminal/);
  await playOut(ann, copy);
  expect(ending(copy)).toEqual(ending(ann));
});

test.each([0, 1])(
  "in a shared folder, seat %i's save leads to the other seat's behind many newer ones",
  async (latest) => {
    const folder = scratchFolder();
    const { ann, ben } = await seatBoth(RULES, [new Side(0, folder), new Side(1, folder)]);
    const ids = [ann.view.id, ben.view.id];
    ann.quit();
    ben.quit();
    const { record } = playGame(RULES, ['A1-B1 E5', 'C3-C4 A5']);
    for (let at = 1; at <= 250; at++) {
      const playedAt = new Date(Date.now() + at * 60_000).toISOString();
      const newer = { ...record, id: `newer-${at}`, startedAt: playedAt, playedAt };
      writeFileSync(join(folder, `${newer.id}.json`), JSON.stringify(encodeSave(newer)));
    }
    await ann.resume({ eitherSeat: true }, ids[latest]);
    await ben.resume({ eitherSeat: true }, ids[latest]);
    expect([ann.view.id, ben.view.id]).toEqual(ids);
    await playOut(ann, ben);
    expect(ending(ben)).toEqual(ending(ann));
  },
);

import { describe, expect, test } from '@jest/globals';
import { run } from '../../support/program.js';
import { hostProgram, savesIn } from './support/programs.js';
import { FLEETS, Side } from './support/sides.js';
import {
  answer,
  call,
  commitment,
  firstSync,
  HELLO,
  SALT,
  sha256,
  sitDown,
} from './support/wire.js';

const MISS = { result: 'miss' };
const HONEST = FLEETS[1];

/** Ann, a real program, fires at C3. Eve has committed to a fleet, and gives this answer. */
async function afterOneShot(committed, given) {
  const { host, folder, invitation } = await hostProgram();
  const { wire } = await sitDown(invitation, committed);
  host.send(...FLEETS[0], 'C3');
  await wire.hears('move');
  wire.send(answer(2, 2, given));
  return { host, folder, invitation, wire };
}

/** Ann resigns, so that only the audit can give her the game. */
async function resigned(committed, given) {
  const game = await afterOneShot(committed, given);
  await game.host.sees(/Ann fires at C3/);
  game.host.send('resign');
  await game.wire.hears('reveal');
  return game;
}

async function records(folder) {
  const outputs = [['list', '--json'], ['list'], ['stats', '--json'], ['replay']].map(
    async (args) => (await run([...args, '--saves', folder])).stdout,
  );
  const [json, list, stats, replay] = await Promise.all(outputs);
  return { status: JSON.parse(json)[0].status, list, stats: JSON.parse(stats)[0], replay };
}

describe('the audit gives the game to the honest side', () => {
  test('when a hit was called a miss, and list, stats and replay say so', async () => {
    const { host, folder, wire } = await resigned(HONEST, MISS);
    wire.send({ type: 'reveal', salt: SALT, fleet: HONEST });
    const verdict = 'Eve lied. Shot 1, at C3, was answered as a miss but was a hit.';
    await host.sees(/Ann wins: Eve cheated\.[^]*Game over/);
    expect(host.stdout).toContain(`Cheating caught: ${verdict}`);
    expect(await wire.hears('close')).toMatchObject({ reason: 'cheated' });
    host.send('rematch');
    await host.sees(/There is no rematch after cheating/);
    expect(await records(folder)).toMatchObject({
      status: 'finished',
      list: expect.stringContaining('Ann won'),
      stats: { player: 'Ann', wins: 1, losses: 0, unverified: 0 },
      replay: expect.stringContaining(verdict),
    });
  });

  test.each([
    ['a ship has moved', HONEST, ['E1-E2', 'A5'], /other than the one they committed to/],
    ['ships touch', ['A1-A2', 'B3'], ['A1-A2', 'B3'], /fleet is illegal.*would touch/],
  ])('when %s', async (_, committed, fleet, cause) => {
    const { host, folder, wire } = await resigned(committed, MISS);
    wire.send({ type: 'reveal', salt: SALT, fleet });
    await host.sees(/Ann wins: Eve cheated\.\nCheating caught/);
    expect(savesIn(folder)[0].network.verdict.cause).toMatch(cause);
  });

  test('at once, when no fleet could give the answer', async () => {
    const sunk = { result: 'sunk', ship: 1, wreck: 'C3-C4' };
    const { host, wire } = await afterOneShot(HONEST, sunk);
    await host.sees(
      /Ann wins: Eve cheated\.\nCheating caught: No fleet could give the answer at C3/,
    );
    expect(await wire.hears('close')).toMatchObject({ reason: 'cheated' });
  });

  /** Ann resigns before any shot, and Eve has committed as `commit` says. */
  async function verdictOn(fleet, commit = (offer) => commitment(offer, 2, fleet, SALT)) {
    const ann = new Side(0);
    const wire = call(await ann.host());
    wire.send(HELLO);
    const offer = await wire.hears('game');
    wire.send(firstSync(offer, 'Eve'), { type: 'ready', commitment: commit(offer) });
    ann.place();
    await ann.turn();
    ann.match.person(0).resign();
    wire.send({ type: 'reveal', salt: SALT, fleet });
    await ann.until(({ remote }) => remote.verdict.kind !== 'unrevealed');
    expect(ann.store.load(ann.view.id).ok).toBe(true);
    return ann.view.remote.verdict;
  }

  test.each([
    [[], /must have 2 ships/],
    [['A1-A2', 'C1', 'E1'], /must have 2 ships/],
    [['A1', 'C1'], /is 2 cells long/],
    [['A1-A2', 'Z9'], /off the grid/],
    [['A1-A2', 'A2'], /would overlap/],
  ])('when the fleet is %j', async (fleet, cause) => {
    expect((await verdictOn(fleet)).cause).toMatch(cause);
  });

  test.each([
    ['another seat', (offer) => commitment(offer, 1, HONEST, SALT)],
    ['another game', (offer) => commitment({ ...offer, game: SALT }, 2, HONEST, SALT)],
    [
      'other rules',
      ({ game, rules }) => commitment({ game, rules: { ...rules, width: 6 } }, 2, HONEST, SALT),
    ],
  ])('when the commitment was made for %s', async (_, commit) => {
    expect((await verdictOn(HONEST, commit)).cause).toMatch(/other than the one they committed/);
  });

  test('but passes a client that was written from the description of the protocol', async () => {
    expect(await verdictOn(HONEST)).toEqual({ kind: 'verified' });
  });
});

test('a game with no reveal is finished and unverified, until the reveal comes', async () => {
  const { host, folder, invitation, wire } = await resigned(HONEST, { result: 'hit' });
  wire.socket.end();
  await host.sees(/Eve wins: Ann resigned\.\nUnverified: Eve has not revealed their fleet/);
  expect(await records(folder)).toMatchObject({
    status: 'finished',
    list: expect.stringContaining('unverified'),
    stats: { losses: 1, unverified: 1 },
    replay: expect.stringMatching(/Patrol Boat not revealed[^]*C3: hit[^]*Unverified/),
  });

  const again = call(invitation);
  again.send(HELLO);
  const sync = firstSync(await again.hears('game'), 'Eve');
  again.send({ ...sync, moves: 2, digest: sha256(['C3']) });
  again.send({ type: 'reveal', salt: SALT, fleet: HONEST });
  await host.sees(/Verified: Eve's fleet was legal/);
});

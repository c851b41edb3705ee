import { expect, test } from '@jest/globals';
import { describeLink } from '../../../src/text/network.js';
import { scratchFolder } from '../../support/program.js';
import { ending, playOut, RULES, Side, seatBoth } from './support/sides.js';

async function finished(sides?) {
  const seated = await seatBoth(RULES, sides);
  await playOut(seated.ann, seated.ben);
  return { ...seated, played: seated.ann.saved };
}

async function expectRematchPlayed({ ann, ben, played }) {
  for (const side of [ann, ben]) {
    await side.until(({ game }) => game.first === 1);
    await side.settled();
  }
  expect(ending(ben)).toEqual(ending(ann));
  for (const side of [ann, ben]) {
    const { saved } = side;
    expect(saved.network).toMatchObject({ follows: played.network.game, settled: true });
    expect(saved.network.salt).not.toBe(played.network.salt);
    expect(await side.saves()).toHaveLength(ann.folder === ben.folder ? 4 : 2);
  }
}

/** The host has dealt the rematch, and the guest never heard of it. */
async function dealtUnheard(sides?) {
  const seated = await finished(sides);
  const { ann, ben, relay } = seated;
  ben.match.rematch();
  await ann.until(({ remote }) => remote.rematch === 'offered');
  relay.fallSilent();
  ann.match.rematch();
  ann.quit();
  ben.quit();
  return seated;
}

test.each([
  ['ann', 'ben'],
  ['ben', 'ann'],
])('%s offers, %s accepts, and the other player starts on the same link', async (asks, accepts) => {
  const seated = await finished();
  seated[asks].match.rematch();
  await seated[accepts].until(({ remote }) => remote.rematch === 'offered');
  expect(seated[asks].view.remote.rematch).toBe('asked');
  expect(seated[asks].view.game.first).toBe(0);
  seated[accepts].match.rematch();
  await expectRematchPlayed(seated);
  expect(seated.relay.connections).toBe(1);
  expect(seated.ann.view.remote.rematch).toBeNull();
});

test.each([1, 2, 3, 4, 5, 6])('a rematch survives a cut after its message %i', async (after) => {
  const seated = await finished();
  const { ann, ben, relay } = seated;
  const before = relay.passed.length;
  relay.afterEach = () => relay.passed.length === before + after && relay.cut();
  ann.match.rematch();
  ben.match.rematch();
  await expectRematchPlayed(seated);
  expect(relay.connections).toBe(2);
});

test('a finished game opens off line, and a rematch connects again', async () => {
  const seated = await finished();
  for (const side of [seated.ann, seated.ben]) {
    await side.resume();
    expect(side.view.remote).toMatchObject({ link: 'closed', verdict: { kind: 'verified' } });
  }
  seated.ben.match.rematch();
  seated.ann.match.rematch();
  await expectRematchPlayed(seated);
});

test('a guest who quit before hearing of the rematch gets it by asking again', async () => {
  const seated = await dealtUnheard();
  await seated.ann.resume();
  await seated.ben.resume();
  seated.ben.match.rematch();
  await expectRematchPlayed(seated);
});

test('in one folder, the latest save leads the second player to the game before it', async () => {
  const folder = scratchFolder();
  const seated = await dealtUnheard([new Side(0, folder), new Side(1, folder)]);
  const latest = seated.ann.view.id;
  await seated.ann.resume({ eitherSeat: true }, latest);
  await seated.ben.resume({ eitherSeat: true }, latest);
  seated.ben.match.rematch();
  await expectRematchPlayed(seated);
});

test('a rematch that has begun is not dealt again from the game before it', async () => {
  const seated = await finished();
  const { ann, ben } = seated;
  const earlier = ben.view.id;
  ann.match.rematch();
  ben.match.rematch();
  await expectRematchPlayed(seated);
  await ben.resume({}, earlier);
  ben.match.rematch();
  await ben.link('closed');
  expect(ben.view.remote.problem).toMatch(/Ann has another game open/);
  expect(await ben.saves()).toHaveLength(2);
});

test('nor is it by a copy that had the game before it open all along', async () => {
  const seated = await finished();
  const { ann, ben } = seated;
  const copy = new Side(1, ben.folder);
  await copy.resume({}, ben.view.id);
  ann.match.rematch();
  ben.match.rematch();
  await expectRematchPlayed(seated);
  copy.match.rematch();
  await copy.link('closed');
  expect(await ben.saves()).toHaveLength(2);
  expect(copy.view.remote.problem).toMatch(/Ann has another game open/);
});

test.each([
  ['ann', 'ben', 'Ben has quit.'],
  ['ben', 'ann', 'Ann has quit.'],
])(
  'when %s asks for a rematch and %s quits, nothing is said of reconnecting',
  async (asks, quits, words) => {
    const seated = await finished();
    seated[asks].match.rematch();
    await seated[quits].until(({ remote }) => remote.rematch === 'offered');
    seated[quits].quit();
    await seated[asks].until(({ remote }) => remote.link === 'away');
    const { players, remote } = seated[asks].view;
    expect(describeLink(players, remote)).toBe(words);
  },
);

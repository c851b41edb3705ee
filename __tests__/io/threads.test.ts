import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { PROGRAM } from '../../scripts/bundle.js';
import { emptyChart } from '../../src/game/chart.js';
import { PRESETS } from '../../src/game/presets.js';
import { jobsOnThreads } from '../../src/io/threads.js';
import { playRandomGame, smallRules } from '../support/games.js';
import { runJobInline } from '../support/run-job-inline.js';

const runJob = jobsOnThreads(new URL('job-worker.js', pathToFileURL(PROGRAM)));

const sightOf = (rules) => ({ rules, chart: emptyChart(rules) });
const volley = (rules) =>
  ({ ...sightOf(rules), count: 1, pastFleets: [], level: 'hard', seed: 1, seat: 1 }) as const;

test('jobs that are asked for together each get their own answer, as if thought inline', async () => {
  const jobs = [
    ['volley', volley(PRESETS.classic)],
    ['odds', sightOf(PRESETS.tabletop)],
    ['volley', volley(PRESETS.torpedo)],
    ['volley', volley(PRESETS.classic)],
  ] as const;
  const all = (how) => Promise.all(jobs.map(([name, input]) => how(name, input)));
  expect(await all(runJob)).toEqual(await all(runJobInline));
});

test.each([
  ['on a thread', runJob],
  ['inline', runJobInline],
])(
  '%s, an aborted job rejects, whether it was running or waiting, and the next one runs',
  async (_, how) => {
    const stop = new AbortController();
    const ask = (signal?) => how('volley', volley(PRESETS.classic), { signal });
    const jobs = [ask(stop.signal), ask(stop.signal), ask()];
    stop.abort('unwanted');
    const [running, waiting, next, late] = await Promise.allSettled([...jobs, ask(stop.signal)]);
    for (const job of [running, waiting, late])
      expect(job).toEqual({ status: 'rejected', reason: 'unwanted' });
    expect(next).toMatchObject({ value: { cells: [expect.anything()] } });
  },
);

test('a job that throws rejects, and the one behind it still runs', async () => {
  const jobs = [runJob('odds', {} as never), runJob('odds', sightOf(PRESETS.tabletop))];
  expect(await Promise.allSettled(jobs)).toMatchObject([
    { reason: { name: 'TypeError' } },
    { value: { exact: false } },
  ]);
});

test('a thread that replaces a failed one is sent the whole input again', async () => {
  const sight = sightOf(PRESETS.tabletop);
  const odds = await runJob('odds', sight);
  await expect(runJob('odds', {} as never)).rejects.toHaveProperty('name', 'TypeError');
  expect(await runJob('odds', sight)).toEqual(odds);
});

test('a long job holds up no short one, and once aborted, no long one either', async () => {
  const stop = new AbortController();
  const vast = { ...PRESETS.classic, width: 26, height: 26 };
  const review = (rules, signal?) =>
    runJob(
      'skill',
      { game: playRandomGame(rules, 1).at(-1).game, seat: 0, expect: 'uniform' },
      { signal },
    );
  const long = review(vast, stop.signal);
  const behind = review(smallRules([2]));
  const short = runJob('odds', sightOf(PRESETS.tabletop));
  expect(await Promise.race([long, behind, short])).toHaveProperty('chances');
  stop.abort('unwanted');
  await expect(long).rejects.toBe('unwanted');
  expect(await behind).toHaveProperty('score');
});

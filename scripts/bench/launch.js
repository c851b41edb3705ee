import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../dependencies.js';
import { release } from './releases.js';
import { lap, folderOfGames, game, medians, newFolder, Timed } from './rig.js';

const ROUNDS = 21;
const { challenge } = JSON.parse(readFileSync(join(ROOT, '__tests__/fixtures/challenge-1.json')));

/** The time from the launch to the end of the first frame, or to this text. */
export async function launchTime(args, text) {
  const program = new Timed(args);
  const drawn = await program.next(text);
  await program.stop();
  return drawn - program.started;
}

async function wholeRun(args) {
  const program = new Timed(args);
  return (await program.exited) - program.started;
}

/** From Enter to the painted result, which is after the save, in two games played by turns. */
async function savingMoves(folders) {
  const args = ['new', '--rules', 'torpedo', '--turns', 'none', '--seed', '1', '--no-animation'];
  const steps = lap(20).flatMap(({ key }) => [key, key]);
  const players = {};
  for (const [name, folder] of Object.entries(folders)) {
    const program = new Timed(game(folder, ...args));
    await program.next();
    const keys = steps.values();
    players[name] = {
      program,
      fire: () => program.press(keys.next().value).then(() => program.press('\r')),
    };
  }
  const shots = Object.entries(players).map(([name, { fire }]) => [name, fire]);
  const times = await medians(120, Object.fromEntries(shots));
  await Promise.all(Object.values(players).map(({ program }) => program.stop()));
  return times;
}

export async function benchLaunch(report) {
  const [empty, one, thousand] = [0, 1, 1000].map((count) => folderOfGames(count));
  const released = game(newFolder()).with(0, release(2));
  const launch = await medians(ROUNDS, {
    node: () => wholeRun(['-e', '0']),
    empty: () => launchTime(game(empty)),
    released: () => launchTime(released),
    thousand: () => launchTime(game(thousand)),
    // Home is drawn first, and then names the game played last.
    named: () => launchTime(game(thousand), 'Computer'),
    accept: () => launchTime(game(newFolder(), 'accept', challenge)),
    // Until its stars are in, which takes every save.
    chart: () => launchTime(game(empty, 'campaign'), 'Deckhand'),
    fullChart: () => launchTime(game(thousand, 'campaign'), 'Deckhand'),
    drawnChart: () => launchTime(game(thousand, 'campaign')),
    replay: () => launchTime(game(one, 'replay')),
    drill: () => launchTime(game(one, 'drill'), 'Drill 1 of 5'),
    firstDrill: () => launchTime(game(empty, 'drill'), 'Drill 1 of 5'),
  });
  report.ratio('Launch to first frame (ms), to node -e 0', launch.empty, launch.node, 6);
  report.ratio('The same (ms), to release 2', launch.empty, launch.released, 1.15);
  report.ratio('Launch with 1,000 saves (ms), to none', launch.thousand, launch.empty, 1.2);
  report.ratio('The same until home names the last game (ms)', launch.named, launch.empty, 2);
  report.ratio('Launch to the sea chart (ms), to home', launch.chart, launch.empty, 2);
  report.ratio('The same with 1,000 saves (ms)', launch.drawnChart, launch.empty, 2);
  report.ratio('The same until its stars are in (ms)', launch.fullChart, launch.empty, 2);
  report.ratio('Launch into a 10x10 review (ms), to home', launch.replay, launch.empty, 2);
  report.ratio("A drill's first position (ms), to that", launch.drill, launch.replay, 2);
  report.ratio('The same with no game (ms)', launch.firstDrill, launch.replay, 2);

  report.ratio('Accepting a challenge (ms), to home', launch.accept, launch.empty, 1.5);

  const saving = await savingMoves({ empty: newFolder(), thousand });
  report.ratio('Saving a move with 1,000 saves (ms), to none', saving.thousand, saving.empty, 1.2);
}

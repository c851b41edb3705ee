// How the wait for home, `resume` and `list` grows with the folder.
import { FEW, folderOfGames, MANY, withIndex, withoutIndex } from './folders.js';
import { reportRatio } from './report.js';
import { game, GAME_OVER, HOME, launchTime, medians, runPiped } from './rig.js';
import { newFolder } from './scratch.js';

const ROUNDS = 7;

function listTime(folder, count) {
  const began = performance.now();
  const output = runPiped(game(folder, 'list'));
  const time = performance.now() - began;
  // Damaged saves or copies would make every figure that of some other work.
  const listed = output.match(/ finished .* turns$/gm)?.length;
  if (listed !== count) throw new Error(`${listed} of the ${count} saves were listed as games.`);
  return time;
}

async function measure(count) {
  const [indexed, unindexed] = [withIndex(folderOfGames(count)), folderOfGames(count)];
  const times = await medians(ROUNDS, {
    launch: () => launchTime(game(newFolder()), HOME),
    home: () => launchTime(game(indexed), HOME),
    unindexedHome: () => launchTime(game(withoutIndex(unindexed)), HOME),
    resume: () => launchTime(game(indexed, 'resume'), GAME_OVER),
    list: () => listTime(indexed, count),
  });
  const { launch, home, unindexedHome } = times;
  reportRatio(`Home, ${count} saves (ms), to an empty folder`, home, launch, 1.5);
  reportRatio(
    `Home, ${count} saves, no index (ms), to an empty folder`,
    unindexedHome,
    launch,
    1.5,
  );
  return times;
}

const [few, many] = [await measure(FEW), await measure(MANY)];
for (const command of ['resume', 'list']) {
  reportRatio(`${command}, ${FEW} saves (ms), to a launch`, few[command], few.launch, 2);
  reportRatio(`${command}, ${MANY} saves (ms), to ${FEW}`, many[command], few[command], MANY / FEW);
}

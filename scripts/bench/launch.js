// What the game adds to the start of Node itself.
import { reportRatio } from './report.js';
import { game, HOME, launchTime, medians, runPiped } from './rig.js';
import { newFolder } from './scratch.js';

const ROUNDS = 15;
// It waits, as the game does, so that both are timed and stopped alike.
const BARE_NODE = ['--eval', 'console.log("Ready"); process.stdin.resume();'];

const sailed = newFolder();
runPiped(game(sailed, 'voyage'), { input: 'random\nresign\nnext\nrandom\nresign\n' });

const { home, node, voyage } = await medians(ROUNDS, {
  home: () => launchTime(game(newFolder()), HOME),
  voyage: () => launchTime(game(sailed, 'voyage'), 'Enemy 3'),
  node: () => launchTime(BARE_NODE, 'Ready'),
});
reportRatio('Launch to home (ms), to bare Node', home, node, 7);
reportRatio("Launch to a voyage's next enemy (ms), to home", voyage, home, 2);

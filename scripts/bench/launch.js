// What the game adds to the start of Node itself.
import { reportRatio } from './report.js';
import { game, HOME, launchTime, medians } from './rig.js';
import { newFolder } from './scratch.js';

const ROUNDS = 15;
// It waits, as the game does, so that both are timed and stopped alike.
const BARE_NODE = ['--eval', 'console.log("Ready"); process.stdin.resume();'];

const { home, node } = await medians(ROUNDS, {
  home: () => launchTime(game(newFolder()), HOME),
  node: () => launchTime(BARE_NODE, 'Ready'),
});
reportRatio('Launch to home (ms), to bare Node', home, node, 7);

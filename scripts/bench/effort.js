// What a real game's effort saves on `tabletop`, against the same uniform fleets. About 10 minutes.
import { importBundled } from './import-bundled.js';

const GAMES = 700;
const SEED = 2026;

const { comparePlay, Distribution, GAME_EFFORT } = await importBundled(
  'scripts/bench/effort-games.js',
);
const [saved, rawSaved] = [new Distribution(), new Distribution()];
let longestMs = 0;
for (let number = 0; number < GAMES; number++) {
  const game = comparePlay(SEED, number, GAME_EFFORT);
  saved.add(game.saved);
  rawSaved.add(game.rawSaved);
  longestMs = Math.max(longestMs, game.longestMs);
  if ((number + 1) % 50 === 0) console.error(`Played ${number + 1} of ${GAMES} games`);
}

const withError = (figures) =>
  `${figures.mean().toFixed(3)} ± ${figures.standardError().toFixed(3)}`;
console.log(`Shots saved by effort ${GAME_EFFORT}: ${withError(saved)}`);
console.log(`The same, with the luck left in: ${withError(rawSaved)}`);
console.log(`Longest move: ${Math.round(longestMs)} ms of CPU time`);

// Plays the campaign's stages, and checks that they are graded as the docs say.
// Usage: npm run calibrate -- [--games N] [--seed N] [STAGE...]
import { parseArgs } from 'node:util';
import { STAGES } from '../../../src/session/modes/campaign/stages.js';
import { STARS, starsOf } from '../../../src/session/modes/campaign/stars.js';
import { ADVICE, dealStage } from './campaign-games.js';

const FIRST_STAGE_LEAST = 85;
const LAST_STAGE_MOST = 25;
const HABIT_WORTH = 10;
const STAR_LEAST = 20;

const { values, positionals } = parseArgs({
  // What follows the name of this part.
  args: process.argv.slice(3),
  allowPositionals: true,
  // Stages are tuned on other seeds than this.
  options: {
    games: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '2027' },
  },
});
const [games, seed] = [Number(values.games), Number(values.seed)];

/** In percent of the games. */
function measure(stage) {
  const hasHabit = Boolean(stage.enemy.hides ?? stage.enemy.hunts ?? ADVICE[stage.id]);
  const played = Array.from({ length: games }, (_, number) => {
    const play = dealStage(stage, seed, number);
    const starsFor = (level, follows) => starsOf(play(level, follows), stage, false);
    return {
      ignoring: starsFor('medium', false),
      following: hasHabit ? starsFor('medium', true) : [],
      hard: starsFor('hard', true),
    };
  });
  const share = (who, star) =>
    (100 * played.filter((one) => one[who].includes(star)).length) / games;
  return {
    ignoring: share('ignoring', 'win'),
    following: hasHabit ? share('following', 'win') : null,
    stars: STARS.map((star) => share('hard', star)),
  };
}

/** By more than twice the standard error of the difference. */
function isClearlyAbove(share, other) {
  return share - other > 2 * Math.sqrt((share * (100 - share) + other * (100 - other)) / games);
}

function faultsOf(stage, { ignoring, following, stars }, before) {
  return [
    stage === STAGES[0] && ignoring < FIRST_STAGE_LEAST && 'too hard for a start',
    stage === STAGES.at(-1) && ignoring > LAST_STAGE_MOST && 'too easy for an end',
    before && isClearlyAbove(ignoring, before.ignoring) && 'easier than the stage before',
    following !== null && following - ignoring < HABIT_WORTH && 'the habit is worth too little',
    Math.min(...stars) < STAR_LEAST && 'a star is too rare',
  ].filter(Boolean);
}

const row = (name, cells) => name.padEnd(16) + cells.map((cell) => cell.padStart(13)).join('');

console.log(row('Stage', ['medium', 'following', ...STARS.map((star) => `hard ${star}`)]));
const measured = new Map();
for (const stage of STAGES) {
  if (positionals.length > 0 && !positionals.includes(String(stage.number))) continue;
  const figures = measure(stage);
  measured.set(stage.number, figures);
  const faults = faultsOf(stage, figures, measured.get(stage.number - 1));
  const cells = [figures.ignoring, figures.following, ...figures.stars];
  const name = `${stage.number} ${stage.id}`;
  console.log(
    row(
      name,
      cells.map((share) => share?.toFixed(1) ?? '-'),
    ),
    faults.join('; '),
  );
  if (faults.length > 0) process.exitCode = 1;
}

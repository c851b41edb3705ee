// Bundled by skill.js, as it imports the game's TypeScript.
import { gradeVolley } from '../../src/ai/coach/grade.js';
import { skillOf } from '../../src/ai/coach/skill.js';
import { chooseVolley } from '../../src/ai/computer/shooter.js';
import { answerVolley } from '../../src/game/answer.js';
import { cellsLeft, emptyChart, shipsAfloat, withShot } from '../../src/game/chart.js';
import { newGame, volleySize } from '../../src/game/game.js';
import { LEVELS } from '../../src/game/player.js';
import { PRESETS } from '../../src/game/presets.js';
import { randomFleet } from '../../src/game/random-fleet.js';
import { seededRandom } from '../../src/game/random.js';

export { MEASURED } from '../../src/ai/coach/skill.js';

/** Nobody fires back, so the level plays until the fleet is sunk or its turns run out. */
function play(rules, level, fleet, size, random) {
  const grades = [];
  let chart = emptyChart(rules);
  for (
    let turns = rules.turnLimit?.turns ?? Infinity;
    turns > 0 && shipsAfloat(chart) > 0;
    turns--
  ) {
    const count = Math.min(size, cellsLeft(chart));
    const cells = chooseVolley(level, { rules, chart, count, pastFleets: [] }, random);
    grades.push(...gradeVolley({ rules, chart, expect: 'uniform' }, cells).grades);
    for (const [order, answer] of answerVolley(rules, fleet, chart, cells).entries()) {
      chart = withShot(rules, chart, { ...answer, cell: cells[order] });
    }
  }
  return skillOf(grades).score;
}

/** For each of so many random fleets, each level's skill score against it. */
export function reviewLevels(preset, games, seed) {
  const rules = PRESETS[preset];
  const size = volleySize(newGame(rules, 0), 0);

  return Array.from({ length: games }, (_, game) => {
    const fleet = randomFleet(rules, seededRandom(seed, 'fleet', game));
    const results = LEVELS.map((level) => [
      level,
      play(rules, level, fleet, size, seededRandom(seed, level, game)),
    ]);
    return Object.fromEntries(results);
  });
}

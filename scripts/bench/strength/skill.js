// Whether the skill score tells the levels apart, and whether its scale still holds.
import { gradeMove } from '../../../src/ai/coach/grade.js';
import { MEASURED, skillOf } from '../../../src/ai/coach/skill.js';
import { chooseMove, turnOf } from '../../../src/ai/computer/moves.js';
import { newGame } from '../../../src/game/game.js';
import { LEVELS } from '../../../src/game/player.js';
import { PRESETS } from '../../../src/game/presets.js';
import { seededRandom } from '../../../src/game/random.js';
import { withMoveAt } from '../../../src/game/solo.js';
import { reportValue } from '../report.js';
import { fleetOf, SEED } from './batch.js';

const GAMES = 100;

/** Nobody fires back, so the level plays until the fleet is sunk or its turns run out. */
function scoreOf(rules, level, number) {
  const random = seededRandom(SEED, level, number);
  const fleet = fleetOf(rules, number);
  const graded = [];
  let game = { ...newGame(rules, 0, 'strict'), ready: [true, true] };
  while (!game.outcome) {
    const turn = turnOf(game, 0);
    const move = chooseMove(level, { ...turn, pastFleets: [] }, random);
    graded.push(gradeMove({ ...turn, ...move, expect: 'uniform' }));
    game = withMoveAt(game, fleet, move).value;
  }
  return skillOf(graded).score;
}

// Presets may follow the name of this part.
const named = process.argv.slice(3);
for (const [preset, marks] of Object.entries(MEASURED)) {
  if (named.length > 0 && !named.includes(preset)) continue;
  const games = Array.from({ length: GAMES }, (_, number) =>
    Object.fromEntries(LEVELS.map((level) => [level, scoreOf(PRESETS[preset], level, number)])),
  );
  const wrong = games.filter(({ easy, medium, hard }) => !(easy < medium && medium < hard));
  reportValue(`Skill, ${preset}: % of fleets out of order`, (100 * wrong.length) / GAMES, 5);
  for (const [level, mark] of Object.entries(marks)) {
    const score = games.reduce((sum, game) => sum + game[level], 0) / GAMES;
    reportValue(`  ${level}: ${score.toFixed(1)}; off its mark by`, Math.abs(score - mark), 1);
  }
}

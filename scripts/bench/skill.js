import { importBundled } from './import-bundled.js';

const GAMES = 100;
const SEED = 2026;

/** Whether the skill score tells the levels apart, and whether its scale still holds. */
export async function benchSkill(report) {
  const { MEASURED, reviewLevels } = await importBundled('scripts/bench/skill-games.js');

  for (const [preset, marks] of Object.entries(MEASURED)) {
    const games = reviewLevels(preset, GAMES, SEED);
    const wrong = games.filter(({ easy, medium, hard }) => !(easy < medium && medium < hard));
    report.value(`Skill, ${preset}: % of fleets out of order`, (100 * wrong.length) / GAMES, 5);
    for (const [level, mark] of Object.entries(marks)) {
      const score = games.reduce((sum, game) => sum + game[level], 0) / GAMES;
      const name = `  ${level}: ${score.toFixed(1)}; off its mark by`;
      report.value(name, Math.abs(score - mark), 1);
    }
  }
}

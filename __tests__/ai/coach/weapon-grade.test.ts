import { expect, test } from '@jest/globals';
import { gradeMove } from '../../../src/ai/coach/grade.js';
import { reviewSkill } from '../../../src/ai/coach/review.js';
import { chooseMove, turnOf } from '../../../src/ai/computer/moves.js';
import { PRESETS } from '../../../src/game/presets.js';
import { seededRandom } from '../../../src/game/random.js';
import { sinkFleet } from '../../../src/game/solo.js';
import { parseMove } from '../../../src/game/weapons.js';
import { describeLesson } from '../../../src/text/coach/lesson.js';
import { describeWeaponGrade } from '../../../src/text/coach/weapons.js';
import { cells, CLASSIC_FLEETS, fleet, unwrap } from '../../support/games.js';
import { fireAt } from '../../support/shooting.js';

const { arsenal, tabletop } = PRESETS;
const TARGET = fleet(CLASSIC_FLEETS[1]);

// One hit at F8, with open water all around it.
const chart = fireAt(arsenal, TARGET, cells('A1 B2 C3 D4 J1 I2 F8'));
const grade = (move: string, charge = 6) =>
  gradeMove({
    ...unwrap(parseMove(arsenal, move)),
    rules: arsenal,
    chart,
    expect: 'uniform',
    charge,
  });

test('a weapon is judged as one move, against the choice of hard', () => {
  const [good, poor] = [grade('bomb F8'), grade('bomb A1')];
  expect(good).toMatchObject({ grades: [], weaponGrade: { quality: 1, cost: 0 } });
  expect(poor.weaponGrade.quality).toBeLessThan(0.5);
  expect(describeWeaponGrade(poor.weaponGrade)).toMatch(
    /^A (bomb|strike) at .* would have done more\.$/,
  );
});

test.each(['F7', 'A2'])(
  'the charge in hand changes nothing in the grade of the shot %s',
  (shot) => {
    const { grades, weaponGrade } = grade(shot, 15);
    expect(grades).toEqual(grade(shot, 0).grades);
    expect(weaponGrade.best.weapon).toBeDefined();
  },
);

function skillOfHard(rules, spends: boolean) {
  const random = seededRandom(3);
  const game = sinkFleet(rules, TARGET, (now) =>
    chooseMove(
      'hard',
      { ...turnOf(now, 0), pastFleets: [], ...(!spends && { charge: 0 }) },
      random,
    ),
  );
  return { game, ...reviewSkill({ game, seat: 0, expect: 'uniform' }) };
}

test('hard scores 100 with its weapons, and has nothing to learn', () => {
  const { score, spending } = skillOfHard(arsenal, true);
  expect([score, spending.lesson, spending.goodUses]).toEqual([100, null, spending.uses]);
  expect(spending.uses).toBeGreaterThan(0);
});

test('charge left unspent is the lesson, and leaves the score of the shots alone', () => {
  const skill = skillOfHard(arsenal, false);
  expect(skill.score).toBe(skillOfHard(tabletop, false).score);
  expect(describeLesson(skill)).toContain(`you still had ${skill.game.charge[0]} charge`);
});

import { expect, test } from '@jest/globals';
import { gradeMove } from '../../../src/ai/coach/grade.js';
import { mistakesOf, reviewShots, reviewSkill } from '../../../src/ai/coach/review.js';
import { chooseMove, turnOf } from '../../../src/ai/computer/moves.js';
import { PRESETS } from '../../../src/game/presets.js';
import { seededRandom } from '../../../src/game/random.js';
import { sinkFleet } from '../../../src/game/solo.js';
import { parseMove } from '../../../src/game/weapons.js';
import { describeLesson } from '../../../src/text/coach/lesson.js';
import { describeReason, describeWeaponGrade } from '../../../src/text/coach/reasons.js';
import { against, cells, CLASSIC_FLEETS, fleet, playGame, unwrap } from '../../support/games.js';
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
    /^A (bomb|strike) at .* promised a quicker win\.$/,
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

test('to leave a hit is no mistake if the miss would pay for a weapon', () => {
  const [saving, idle] = [2, 1].map((charge) => grade('E5', charge).grades[0]);
  expect([saving.reason, idle.reason.kind]).toEqual([null, 'left-a-hit']);
  expect(describeReason(saving)).toBe(
    'It did not follow up the hit, but a miss here would charge a strike.',
  );
});

test('a missile is told as the grid is drawn', () => {
  const verdict = { move: {}, best: unwrap(parseMove(arsenal, 'missile E1 down')), quality: 0 };
  expect(describeWeaponGrade(verdict, 'columns')).toContain('A missile down from E1');
  expect(describeWeaponGrade(verdict, 'rows')).toContain('A missile right from E1');
});

test('a misused weapon is among the mistakes, and is the lesson if there are few others', () => {
  const volleys = 'D4,J1, E5,J2, F6,J3, G5,J4, C6,J5, E3,J6, bomb A1';
  const { game, record } = playGame(arsenal, CLASSIC_FLEETS, volleys, { players: against('easy') });
  const review = reviewShots(game, ['uniform', 'uniform'], () => {});
  expect(mistakesOf(review, record.players)).toEqual([{ move: 12, order: 0 }]);
  expect(describeLesson(review.players[0].lesson, 'columns')).toMatch(/win than a bomb at A1\.$/);
});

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
  const { game, score, lesson } = skillOfHard(arsenal, true);
  expect([score, lesson]).toEqual([100, null]);
  expect(game.volleys.some(({ weapon }) => weapon)).toBe(true);
});

test('charge left unspent is the lesson, and leaves the score of the shots alone', () => {
  const skill = skillOfHard(arsenal, false);
  expect(skill.score).toBe(skillOfHard(tabletop, false).score);
  expect(describeLesson(skill.lesson)).toContain(`you still had ${skill.game.charge[0]} charge`);
});

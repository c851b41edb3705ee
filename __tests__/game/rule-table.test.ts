import { expect, test } from '@jest/globals';
import { volleySize } from '../../src/game/game.js';
import { PRESETS } from '../../src/game/presets.js';
import { RULE_TABLE } from '../../src/game/rule-table.js';
import { perRules } from '../../src/game/rules.js';
import { settledValues, type FormSpec } from '../../src/text/forms/form.js';
import { applyRuleOptions, ruleFields, rulesOf } from '../../src/text/forms/rule-fields.js';
import { describeRules, rulesFlags, summarizeRules } from '../../src/text/rules.js';
import { playRandomGame, smallRules, unwrap } from '../support/games.js';

const FORM: FormSpec = { title: '', fields: ruleFields, notes: () => [] };

test('each rule has a default for just the keys that it stores', () => {
  for (const { defaults, schema } of RULE_TABLE) {
    expect(Object.keys(defaults)).toEqual(Object.keys(schema));
  }
  expect(unwrap(rulesOf(settledValues(FORM, { rules: 'custom' })))).toEqual(PRESETS.classic);
});

test('rules go from the form into flags and sentences', () => {
  const entered = { rules: 'custom', shots: 'fixed', shotsTyped: '4', sinkings: 'named' };
  const rules = unwrap(rulesOf(settledValues(FORM, entered)));
  expect(rulesFlags(rules)).toMatch(/ --shots 4 --sinkings named$/);
  expect(summarizeRules(rules)).toBe(
    'Rules: 4 shots a turn; ships never touch; wrecks are not shown.',
  );
  expect(describeRules(rules)).toContain('A sinking does not show where the ship lay.');
});

test.each([
  [{}, 'rules size fleet spacing placement shots turns nameHits sinkings weapons'],
  [
    { turns: '9' },
    'rules size fleet spacing placement shots turns outOfTurns nameHits sinkings weapons',
  ],
  [
    { shots: 'fixed' },
    'rules size fleet spacing placement shots shotsTyped turns nameHits sinkings weapons',
  ],
])('after %j the form asks: %s', (values, asked) => {
  const fields = ruleFields({ rules: 'custom', ...values });
  expect(fields.map(({ id }) => id).join(' ')).toBe(asked);
});

test.each([
  ['1', 'A salvo of 1 shot is past the limits: use 2 to 20, or single.'],
  ['21', 'A salvo of 21 shots is past the limits: use 2 to 20, or single.'],
  ['2.5', '"2.5" is not a rule for shots. Use single, again, salvo, or a number from 2 to 20.'],
])('--shots %s is refused', (shots, error) => {
  expect(applyRuleOptions(PRESETS.classic, { shots })).toEqual({ ok: false, error });
});

test('a fixed salvo keeps its size as ships sink, until too few cells are left', () => {
  const { game } = playRandomGame(smallRules([5, 4, 1, 1], { shots: 7 }), 1).at(-1)!;
  expect(game.volleys.map(({ shots }) => shots.length)).toEqual([7, 7, 7, 7, 7, 7, 4]);
  expect(volleySize(game, 1)).toBe(4);
});

test('a table is worked out again for other rules, but not for a copy of the same', () => {
  const tableOf = perRules(({ width }) => ({ width }));
  const table = tableOf(PRESETS.classic);
  expect(tableOf(JSON.parse(JSON.stringify(PRESETS.classic)))).toBe(table);
  expect(tableOf(PRESETS.torpedo)).toEqual({ width: PRESETS.torpedo.width });
  expect(tableOf(PRESETS.classic)).toBe(table);
});

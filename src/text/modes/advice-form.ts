import type { UsualPrior } from '../../ai/computer/priors.js';
import { ok, type Result } from '../../game/result.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import { choicesOf, settledValues, type Field, type Form, type FormValues } from '../forms/form.js';
import { ruleFields, rulesOf } from '../forms/rule-fields.js';
import { FLEET_PRIOR_LINES } from './advice.js';

/** As across a real table. */
export const ADVICE_DEFAULTS = { rules: 'tabletop', sinkings: 'named', expect: 'people' } as const;

const SINKINGS_FIELD = ruleFields({ rules: 'custom' }).find(({ id }) => id === 'sinkings')!;
const EXPECT_FIELD: Field = {
  id: 'expect',
  label: 'Their fleet',
  choices: choicesOf(FLEET_PRIOR_LINES),
};

/** Other games' weapons differ from ours, so the adviser offers none. */
function withoutWeapons(field: Field): Field[] {
  if (field.id === 'weapons') return [];
  if (!('choices' in field)) return [field];
  return [{ ...field, choices: field.choices.filter(({ value }) => value !== 'arsenal') }];
}

export const ADVICE_FORM: Form = {
  title: 'Advice for a real board',
  fields: (values) => [
    ...ruleFields(values).flatMap(withoutWeapons),
    ...(values.rules === 'custom' ? [] : [SINKINGS_FIELD]),
    EXPECT_FIELD,
  ],
  notes: () => [],
};

export function adviseFromForm(games: GameLibrary, entered: FormValues): Result<Match, string> {
  const values = settledValues(ADVICE_FORM, entered);
  const preset = rulesOf(values);
  if (!preset.ok) return preset;
  const rules = {
    ...preset.value,
    sinkings: values.sinkings === 'shown' ? 'shown' : 'named',
  } as const;
  return ok(games.modes.advice.start({ rules, expect: values.expect as UsualPrior, seed: null }));
}

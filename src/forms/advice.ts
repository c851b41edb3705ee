import { ok, type Result } from '../game/result.js';
import type { Library } from '../library/library.js';
import type { Match } from '../match/match.js';
import type { Expect } from '../opponent/people.js';
import { EXPECT_LINES } from '../text/advice.js';
import { choicesOf, settledValues, type Field, type Form, type FormValues } from './form.js';
import { ruleFields, rulesOf } from './rule-fields.js';

/** As across a real table. */
export const ADVICE_DEFAULTS = { rules: 'tabletop', sinkings: 'named', expect: 'people' } as const;

const SINKINGS_FIELD = ruleFields({ rules: 'custom' }).find(({ id }) => id === 'sinkings')!;
const EXPECT_FIELD: Field = {
  id: 'expect',
  label: 'Their fleet',
  choices: choicesOf(EXPECT_LINES),
};

export const ADVICE_FORM: Form = {
  title: 'Advice for a real board',
  fields: (values) =>
    [
      ...ruleFields(values),
      ...(values.rules === 'custom' ? [] : [SINKINGS_FIELD]),
      EXPECT_FIELD,
    ].map((field) => ({ ...field, unasked: false })),
  notes: () => [],
};

export function adviseFromForm(library: Library, entered: FormValues): Result<Match, string> {
  const values = settledValues(ADVICE_FORM, entered);
  const preset = rulesOf(values);
  if (!preset.ok) return preset;
  const rules = {
    ...preset.value,
    sinkings: values.sinkings === 'shown' ? 'shown' : 'named',
  } as const;
  return ok(library.advise({ rules, expect: values.expect as Expect, seed: null }));
}

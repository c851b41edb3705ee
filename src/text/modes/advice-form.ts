import { choicesOf, type Field, type FormSpec } from '../forms/form.js';
import { ruleFields } from '../forms/rule-fields.js';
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

export const ADVICE_FORM: FormSpec = {
  title: 'Advice for a real board',
  fields: (values) => [
    ...ruleFields(values).flatMap(withoutWeapons),
    ...(values.rules === 'custom' ? [] : [SINKINGS_FIELD]),
    EXPECT_FIELD,
  ],
  notes: () => [],
};

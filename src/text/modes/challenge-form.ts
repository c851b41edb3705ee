import { UNNAMED } from '../../game/player.js';
import { PRESETS, type PresetName } from '../../game/presets.js';
import type { Rules } from '../../game/rules.js';
import { suitsChallenge } from '../../session/modes/challenge/save.js';
import type { Field, FormSpec } from '../forms/form.js';
import { ruleFields } from '../forms/rule-fields.js';
import { nameField } from '../forms/setup.js';

/** Without the choices that no challenge can be played by. */
function playable(field: Field): Field {
  if (!('choices' in field)) return field;
  const rulesBy = (value: string): Pick<Rules, 'shots'> | undefined =>
    ({ rules: PRESETS[value as PresetName], shots: { shots: value as Rules['shots'] } })[field.id];
  const choices = field.choices.filter(({ value }) =>
    suitsChallenge(rulesBy(value) ?? PRESETS.classic),
  );
  return { ...field, choices };
}

export const CHALLENGE_FORM: FormSpec = {
  title: 'Send a challenge',
  fields: (values) => [
    ...ruleFields(values).map(playable),
    nameField('name1', 'Your name', UNNAMED[0]),
  ],
  notes: () => ['You hide a fleet and get a line to send. Your friend can play on any day.'],
};

import { PRESETS, type PresetName } from '../../game/presets.js';
import type { Result } from '../../game/result.js';
import type { Rules } from '../../game/rules.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import { suitsChallenge } from '../../session/modes/challenge/save.js';
import { settledValues, type Field, type Form, type FormValues } from '../forms/form.js';
import { ruleFields, rulesOf } from '../forms/rule-fields.js';
import { nameField, rememberSetup } from '../forms/setup.js';
import { parseName } from '../names.js';
import { defaultName } from '../words.js';
import { inWords } from './challenge-lines.js';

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

export const CHALLENGE_FORM: Form = {
  title: 'Send a challenge',
  fields: (values) => [
    ...ruleFields(values).map(playable),
    nameField('name1', 'Your name', defaultName(0)),
  ],
  notes: () => ['You hide a fleet and get a line to send. Your friend can play on any day.'],
};

export function sendChallenge(
  games: GameLibrary,
  rules: Rules,
  name: string,
  seed: number | null = null,
): Result<Match, string> {
  return inWords(games.modes.challenge.start(rules, name, seed));
}

export function challengeFromForm(games: GameLibrary, entered: FormValues): Result<Match, string> {
  const values = settledValues(CHALLENGE_FORM, entered);
  const rules = rulesOf(values);
  if (!rules.ok) return rules;
  const name = parseName(values.name1 ?? '');
  if (!name.ok) return name;
  rememberSetup(games.settings, entered);
  return sendChallenge(games, rules.value, name.value);
}

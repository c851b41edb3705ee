import type { UsualPrior } from '../../ai/computer/priors.js';
import { ok, type Result } from '../../game/result.js';
import type { Rules } from '../../game/rules.js';
import type { GameLibrary, Opened } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import type { SaveIndex } from '../../session/summary.js';
import { settledValues, type FormSpec, type FormValues } from '../../text/forms/form.js';
import { rulesOf } from '../../text/forms/rule-fields.js';
import { setupForm, setupOf } from '../../text/forms/setup.js';
import { ADVICE_FORM } from '../../text/modes/advice-form.js';
import { CHALLENGE_FORM } from '../../text/modes/challenge-form.js';
import { inWords } from '../../text/modes/challenge-lines.js';
import { parseVoyageNumber } from '../../text/modes/voyage.js';
import { parseName } from '../../text/names.js';
import { hostFromForm } from './network.js';
import { rememberChoices } from './settings.js';

export function newGameForm(games: GameLibrary): FormSpec {
  return setupForm(games.settings.current().learning, games.canHost);
}

export function startFromForm(games: GameLibrary, values: FormValues, saves: SaveIndex): Opened {
  if (games.canHost && values.vs === 'phone') return hostFromForm(games, values);
  const setup = setupOf(newGameForm(games), values);
  if (!setup.ok) return setup;
  rememberChoices(games.settings, values);
  return ok(games.start(setup.value, saves));
}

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
  rememberChoices(games.settings, entered);
  return sendChallenge(games, rules.value, name.value);
}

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

export function voyageFromForm(games: GameLibrary, values: FormValues, saves: SaveIndex): Opened {
  const number = parseVoyageNumber(values.number ?? '');
  return number.ok ? games.modes.voyage.open(saves, number.value) : number;
}

import { typedWords } from '../../game/typed.js';
import {
  choicesOf,
  valueOf,
  type Field,
  type FormSpec,
  type FormValues,
} from '../../text/forms/form.js';
import { parseSettings, settingsForm, settingsValues } from '../../text/forms/settings.js';
import { quoted } from '../../text/printable.js';
import { oneOf } from '../../text/words.js';
import { changeSettings } from '../forms/settings.js';
import { quitIfAsked, type Dialogue } from './dialogue.js';

async function askField(io: Dialogue, field: Field, values: FormValues): Promise<string> {
  const kept = valueOf(field, values);
  const keep = kept ? ` Enter keeps ${kept}.` : '';
  if (!('choices' in field)) {
    const help = io.isBrief && kept ? '' : ` ${field.help}`;
    return (await io.ask(`${field.label}?${help}${keep}`)) || kept;
  }
  const names = field.choices.map((choice) => choice.value);
  const helps = field.choices.map((choice) => `  ${choice.value}: ${choice.help}`);
  if (!io.isBrief) io.say(...helps);
  for (;;) {
    const line = await io.ask(`${field.label}? Type ${oneOf(names)}.${keep}`);
    const chosen = line === '' ? kept : typedWords(line);
    if (names.includes(chosen)) return chosen;
    quitIfAsked(line);
    if (/^(help|\?)$/.test(chosen)) io.say(...helps);
    else io.say(`${quoted(line)} is not one of the choices.`);
  }
}

/** Asks each field in turn; an answer may bring more fields in. */
export async function fillForm(
  io: Dialogue,
  form: FormSpec,
  initial: FormValues,
): Promise<FormValues> {
  io.say(`${form.title}.`);
  let values = initial;
  for (let at = 0; ; at++) {
    const field = form.fields(values)[at];
    if (!field) break;
    values = { ...values, [field.id]: await askField(io, field, values) };
  }
  io.say(...form.notes(values));
  return values;
}

const SETTINGS_FORM = settingsForm(['sound']);

const MORE_FIELD: Field = {
  id: 'more',
  label: 'More settings',
  choices: choicesOf({
    no: 'Save, and go back.',
    yes: 'Colour, ASCII, the keyboard, letters, brief mode, the relay and the page address.',
  }),
};

/** One question stands for the rare settings, which are over half of them. */
const SHORT_SETTINGS_FORM: FormSpec = {
  title: SETTINGS_FORM.title,
  fields(values) {
    const fields = SETTINGS_FORM.fields(values);
    const rare = values.more === 'yes' ? fields.filter(({ isRare }) => isRare) : [];
    return [...fields.filter(({ isRare }) => !isRare), MORE_FIELD, ...rare];
  },
  notes: () => [],
};

export async function askSettings(io: Dialogue): Promise<void> {
  const values = await fillForm(io, SHORT_SETTINGS_FORM, settingsValues(io.settings.current()));
  const problem = changeSettings(io.settings, values);
  io.say(...(problem ? [problem, 'The settings were not saved.'] : ['Settings saved.']));
}

/** Carries out `brief on`, or tells one setting or all. Returns what to say. */
export function setByLine({ settings }: Dialogue, words: string): string {
  const values = settingsValues(settings.current());
  const fields = SETTINGS_FORM.fields(values);
  const [, first = '', typed = ''] = /^([^ =:]*)[ =:]*(.*)/.exec(words.trim()) ?? [];
  const name = typedWords(first);
  if (name === '')
    return `Settings: ${fields.map((field) => `${field.id} ${valueOf(field, values)}`).join(', ')}.`;
  const field = fields.find(({ id, label }) => [id, label.toLowerCase()].includes(name));
  if (!field) {
    return `There is no setting ${quoted(name)}. Use ${oneOf(fields.map(({ id }) => id))}.`;
  }
  const choices = 'choices' in field ? field.choices.map((choice) => choice.value) : null;
  const value = choices ? typedWords(typed) : typed;
  if (value === '') {
    return `${field.label}: ${valueOf(field, values)}. To change it, type settings ${field.id} and ${choices ? oneOf(choices) : 'a value'}.`;
  }
  const change = parseSettings({ [field.id]: value });
  if (!change.ok) return change.error;
  // Stored even if a flag has it so already: under --brief, `settings brief on` makes it last.
  return settings.change(change.value) ?? `${field.label}: ${value}.`;
}

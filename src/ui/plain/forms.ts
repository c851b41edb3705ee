import { typedWords } from '../../game/typed.js';
import { valueOf, type Field, type Form, type FormValues } from '../../text/forms/form.js';
import { settingChange, SETTINGS_FORM, settingsValues } from '../../text/forms/settings.js';
import { quoted } from '../../text/printable.js';
import { oneOf } from '../../text/words.js';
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
export async function fillForm(io: Dialogue, form: Form, initial: FormValues): Promise<FormValues> {
  io.say(`${form.title}.`);
  let values = initial;
  for (let at = 0; ; at++) {
    const field = form.fields(values)[at];
    if (!field) break;
    if (field.skipInPlain) continue;
    values = { ...values, [field.id]: await askField(io, field, values) };
  }
  io.say(...form.notes(values));
  return values;
}

export async function askSettings(io: Dialogue): Promise<void> {
  const before = settingsValues(io.settings.current());
  const after = await fillForm(io, SETTINGS_FORM, before);
  const fields = SETTINGS_FORM.fields(after);
  const changes = fields
    .filter(({ id }) => after[id] !== before[id])
    .map((field) => settingChange(field.id, valueOf(field, after)));
  const skipped = fields.filter((field) => field.skipInPlain).map(({ id }) => id);
  io.say(
    io.settings.change(changes.reduce((all, one) => ({ ...all, ...one }), {})) ?? 'Settings saved.',
    `To change ${oneOf(skipped)}, type it like: settings brief on`,
  );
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
  if (choices ? !choices.includes(value) : value === '') {
    return `${field.label}: ${valueOf(field, values)}. To change it, type settings ${field.id} and ${choices ? oneOf(choices) : 'a value'}.`;
  }
  const [problem] = choices ? [] : SETTINGS_FORM.notes({ [field.id]: value });
  if (problem) return problem;
  return settings.change(settingChange(field.id, value)) ?? `${field.label}: ${value}.`;
}

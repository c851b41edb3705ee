import { typedWords } from '../../game/typed.js';
import { valueOf, type Field, type Form, type FormValues } from '../../text/forms/form.js';
import { quoted } from '../../text/printable.js';
import { oneOf } from '../../text/words.js';
import { isQuitWord } from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';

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
    if (isQuitWord(line)) throw new Quit();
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

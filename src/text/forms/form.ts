/** What has been chosen or typed, by field. */
export type FormValues = Readonly<Record<string, string>>;

export interface Choice {
  readonly value: string;
  readonly help: string;
  /** As for a field. */
  readonly isRare?: boolean;
}

export type Field = {
  readonly id: string;
  readonly label: string;
  /** Few players need it. It comes last, and a front end may keep it behind "More". */
  readonly isRare?: boolean;
} & (
  { readonly choices: readonly Choice[] } | { readonly help: string; readonly fallback: string }
);

/** A form as data, so that both front ends ask the same questions and say the same of them. */
export interface FormSpec {
  readonly title: string;
  /** Which fields apply may depend on the values so far. */
  fields(values: FormValues): readonly Field[];
  /** What the player should know about the present values. */
  notes(values: FormValues): readonly string[];
}

export function choicesOf(helps: Readonly<Record<string, string>>): Choice[] {
  return Object.entries(helps).map(([value, help]) => ({ value, help }));
}

/** A choice that is missing or unknown is the first one; empty text is the fallback. */
export function valueOf(field: Field, values: FormValues): string {
  const given = values[field.id] ?? '';
  if (!('choices' in field)) return given.trim() || field.fallback;
  return (field.choices.find((choice) => choice.value === given) ?? field.choices[0]!).value;
}

/** A value for each field that applies, and for no other. */
export function settledValues(form: FormSpec, values: FormValues): FormValues {
  return Object.fromEntries(form.fields(values).map((field) => [field.id, valueOf(field, values)]));
}

/** What has been chosen or typed, by field. */
export type FormValues = Readonly<Record<string, string>>;

export interface Choice {
  readonly value: string;
  readonly help: string;
}

export type Field = {
  readonly id: string;
  readonly label: string;
  /** Plainer words for the full screen, since plain mode's lines cannot change. */
  readonly onScreen?: { readonly label?: string; readonly help?: string };
  /** Plain mode passes over it: scripts answer its questions by their order, so none may be added. */
  readonly skipInPlain?: boolean;
} & (
  { readonly choices: readonly Choice[] } | { readonly help: string; readonly fallback: string }
);

/** A form as data, so that both front ends ask the same questions and say the same of them. */
export interface Form {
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
export function settledValues(form: Form, values: FormValues): FormValues {
  return Object.fromEntries(form.fields(values).map((field) => [field.id, valueOf(field, values)]));
}

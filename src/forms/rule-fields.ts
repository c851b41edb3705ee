import { PRESETS, type PresetName } from '../game/presets.js';
import { ok, type Result } from '../game/result.js';
import type { Rule } from '../game/rule-entry.js';
import { RULE_TABLE } from '../game/rule-table.js';
import { DEFAULT_RULES } from '../game/rule-values.js';
import type { Rules } from '../game/rules.js';
import { applyRuleOptions } from '../parse/rule-options.js';
import { PRESET_LINES } from '../text/rules.js';
import { choicesOf, type Field, type FormValues } from './form.js';

/** The id of the field that follows a rule's `typedChoice`. */
function typedId({ id }: Rule): string {
  return `${id}Typed`;
}

function fieldsOf(rule: Rule, values: FormValues): Field[] {
  const { id, label, choices, typed, typedChoice, refines, isLater = false } = rule;
  if (refines && !/\d/.test(values[refines.id] ?? '')) return [];
  // Once it has been changed, plain mode must offer the way back.
  const usual = rule.format(DEFAULT_RULES);
  const unasked = isLater && (values[id] ?? usual) === usual;
  const help = typed?.help ?? '';
  if (!choices) return [{ id, label, unasked, help, fallback: usual }];
  const offered = [
    ...Object.entries(choices).map(([value, { sentence }]) => ({ value, help: sentence })),
    ...(typedChoice ? [{ value: typedChoice.value, help: typedChoice.sentence }] : []),
  ];
  const field: Field = { id, label, unasked, choices: offered };
  if (!typedChoice || values[id] !== typedChoice.value) return [field];
  return [
    field,
    { id: typedId(rule), label: typedChoice.label, help, fallback: typedChoice.fallback },
  ];
}

/** The choice of a preset, and for `custom` a field for each rule. */
export function ruleFields(values: FormValues): Field[] {
  const preset: Field = { id: 'rules', label: 'Rules', choices: choicesOf(PRESET_LINES) };
  if (values.rules !== 'custom') return [preset];
  return [preset, ...RULE_TABLE.flatMap((rule) => fieldsOf(rule, values))];
}

/** Takes the settled values of `ruleFields`. */
export function rulesOf(values: FormValues): Result<Rules, string> {
  if (values.rules !== 'custom') return ok(PRESETS[values.rules as PresetName]);
  const options = RULE_TABLE.map(
    (rule) => [rule.id, values[typedId(rule)] ?? values[rule.id]] as const,
  );
  return applyRuleOptions(DEFAULT_RULES, Object.fromEntries(options));
}

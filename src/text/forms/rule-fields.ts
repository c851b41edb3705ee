import { checkRules } from '../../game/limits.js';
import { PRESETS, type PresetName } from '../../game/presets.js';
import { fail, ok, type Result } from '../../game/result.js';
import { applies, DEFAULT_RULES, RULE_TABLE, type Rule } from '../../game/rule-table.js';
import type { Rules } from '../../game/rules.js';
import { typedWords } from '../../game/typed.js';
import { quoted } from '../printable.js';
import { describeRulesError } from '../refusals.js';
import { PRESET_LINES } from '../rules.js';
import { oneOf } from '../words.js';
import { choicesOf, type Field, type FormValues } from './form.js';

/** The id of the field that follows a rule's `typedChoice`. */
function typedId({ id }: Rule): string {
  return `${id}Typed`;
}

function fieldsOf(rule: Rule, values: FormValues): Field[] {
  const { id, label, choices, typed, typedChoice, refines } = rule;
  if (refines && !/\d/.test(values[refines.id] ?? '')) return [];
  const help = typed?.help ?? '';
  if (!choices) return [{ id, label, help, fallback: rule.format(DEFAULT_RULES) }];
  const offered = [
    ...Object.entries(choices).map(([value, { sentence }]) => ({ value, help: sentence })),
    ...(typedChoice ? [{ value: typedChoice.value, help: typedChoice.sentence }] : []),
  ];
  const field: Field = { id, label, choices: offered };
  if (!typedChoice || values[id] !== typedChoice.value) return [field];
  return [
    field,
    { id: typedId(rule), label: typedChoice.label, help, fallback: typedChoice.fallback },
  ];
}

const USUAL_PRESETS: readonly string[] = [
  'classic',
  'tabletop',
  'arsenal',
  'salvo',
  'torpedo',
] satisfies PresetName[];

const PRESET_FIELD: Field = {
  id: 'rules',
  label: 'Rules',
  choices: choicesOf(PRESET_LINES).map((choice) => ({
    ...choice,
    isRare: !USUAL_PRESETS.includes(choice.value),
  })),
};

/** The choice of a preset, and for `custom` a field for each rule. */
export function ruleFields(values: FormValues): Field[] {
  if (values.rules !== 'custom') return [PRESET_FIELD];
  return [PRESET_FIELD, ...RULE_TABLE.flatMap((rule) => fieldsOf(rule, values))];
}

/** Takes the settled values of `ruleFields`. */
export function rulesOf(values: FormValues): Result<Rules, string> {
  if (values.rules !== 'custom') return ok(PRESETS[values.rules as PresetName]);
  const options = RULE_TABLE.map(
    (rule) => [rule.id, values[typedId(rule)] ?? values[rule.id]] as const,
  );
  return applyRuleOptions(DEFAULT_RULES, Object.fromEntries(options));
}

/** Changes to a preset by the rule's id, as given in flags or in set-up. A switch may be `true`. */
export type RuleOptions = Readonly<Record<string, unknown>>;

export function applyRuleOptions(base: Rules, options: RuleOptions): Result<Rules, string> {
  let rules = base;
  for (const rule of RULE_TABLE) {
    const given = options[rule.id] === true ? 'on' : options[rule.id];
    if (typeof given !== 'string') continue;
    if (rule.refines && !applies(rule, rules)) return fail(rule.refines.complaint);
    const change = rule.parse(typedWords(given), rules);
    if (!change) {
      const complaint =
        rule.typed?.complaint ?? `is not ${oneOf(Object.keys(rule.choices ?? {}))}.`;
      return fail(`${quoted(given)} ${complaint}`);
    }
    rules = { ...rules, ...change };
  }
  const checked = checkRules(rules);
  return checked.ok ? checked : fail(describeRulesError(checked.error));
}

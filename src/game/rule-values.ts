import type { Rule } from './rule-entry.js';
import { RULE_TABLE } from './rule-table.js';
import type { Rules } from './rules.js';

/** The rules of `classic`. */
export const DEFAULT_RULES = RULE_TABLE.reduce(
  (rules, { defaults }) => ({ ...rules, ...defaults }),
  {},
) as Rules;

function isDefault(rule: Rule, rules: Rules): boolean {
  return rule.format(rules) === rule.format(DEFAULT_RULES);
}

export function applies({ refines }: Rule, rules: Rules): boolean {
  return !RULE_TABLE.some((refined) => refined.id === refines?.id && isDefault(refined, rules));
}

/** The rules that need saying: not one that does not apply, nor a later one at its default. */
export function rulesInForce(rules: Rules): Rule[] {
  return RULE_TABLE.filter(
    (rule) => applies(rule, rules) && !(rule.isLater && isDefault(rule, rules)),
  );
}

export function isSwitch({ flag }: Rule): boolean {
  return !flag.includes('<');
}

/** Equal for rules that play alike, whatever their ships are called. */
export function rulesKey(rules: Rules): string {
  return RULE_TABLE.map((rule) => rule.format(rules)).join(' ');
}

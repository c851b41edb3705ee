import { checkRules } from '../game/limits.js';
import { fail, type Result } from '../game/result.js';
import { RULE_TABLE } from '../game/rule-table.js';
import { applies } from '../game/rule-values.js';
import type { Rules } from '../game/rules.js';
import { typedWords } from '../game/typed.js';
import { quoted } from '../text/printable.js';
import { describeRulesError } from '../text/refusals.js';
import { oneOf } from '../text/words.js';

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

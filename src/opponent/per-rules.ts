import type { Rules } from '../game/rules.js';

/** Works a table out once for each rules object. Every caller shares it, so none may change it. */
export function perRules<T extends object>(make: (rules: Rules) => T): (rules: Rules) => T {
  const made = new WeakMap<Rules, T>();
  return (rules) => made.get(rules) ?? made.set(rules, make(rules)).get(rules)!;
}

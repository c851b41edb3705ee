import { packFleet } from './random-fleet.js';
import { fail, ok, type Result } from './result.js';
import { isSalvo, type Rules } from './rules.js';

export const LIMITS = {
  side: { min: 5, max: 26 },
  ships: { min: 1, max: 20 },
  shots: { min: 2, max: 20 },
  turns: { min: 1, max: 999 },
} as const;

export type RulesError =
  | { readonly code: 'bad-size'; readonly width: number; readonly height: number }
  | { readonly code: 'bad-ship-count'; readonly count: number }
  | { readonly code: 'bad-ship-length'; readonly length: number; readonly longest: number }
  | { readonly code: 'bad-salvo'; readonly shots: number }
  | { readonly code: 'weapons-with-salvos' }
  | { readonly code: 'bad-turn-limit'; readonly turns: number }
  | { readonly code: 'no-placement'; readonly rules: Rules };

function within(value: number, { min, max }: { min: number; max: number }): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** Everything else in `game` takes rules that have passed this check. */
export function checkRules(rules: Rules): Result<Rules, RulesError> {
  const { width, height, fleet, shots, turnLimit } = rules;
  if (!within(width, LIMITS.side) || !within(height, LIMITS.side)) {
    return fail({ code: 'bad-size', width, height });
  }
  if (!within(fleet.length, LIMITS.ships)) {
    return fail({ code: 'bad-ship-count', count: fleet.length });
  }
  const longest = Math.max(width, height);
  const tooLong = fleet.find((ship) => !within(ship.length, { min: 1, max: longest }));
  if (tooLong) return fail({ code: 'bad-ship-length', length: tooLong.length, longest });
  if (typeof shots === 'number' && !within(shots, LIMITS.shots)) {
    return fail({ code: 'bad-salvo', shots });
  }
  if (rules.weapons && isSalvo(rules)) return fail({ code: 'weapons-with-salvos' });
  if (turnLimit && !within(turnLimit.turns, LIMITS.turns)) {
    return fail({ code: 'bad-turn-limit', turns: turnLimit.turns });
  }
  return packFleet(rules) ? ok(rules) : fail({ code: 'no-placement', rules });
}

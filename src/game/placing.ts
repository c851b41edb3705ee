import { draftError, placementError, type Draft, type FleetError } from './fleet.js';
import { fail, ok, type Result } from './result.js';
import type { Rules } from './rules.js';
import type { Ship } from './ship.js';

export type PlacingAction =
  | { readonly type: 'drop'; readonly index: number; readonly ship: Ship }
  | { readonly type: 'pick-up'; readonly index: number }
  /** Swaps the whole draft: a shuffle, or an undo. */
  | { readonly type: 'arrange'; readonly draft: Draft };

/** The private reducer over one player's fleet. Each ship has one slot, so none is ever added. */
export function reducePlacing(
  rules: Rules,
  draft: Draft,
  action: PlacingAction,
): Result<Draft, FleetError> {
  switch (action.type) {
    case 'drop': {
      const error = placementError(rules, draft, action.index, action.ship);
      return error ? fail(error) : ok(draft.with(action.index, action.ship));
    }
    case 'pick-up':
      return ok(draft.map((ship, index) => (index === action.index ? null : ship)));
    case 'arrange': {
      const error = draftError(rules, action.draft);
      return error ? fail(error) : ok(action.draft);
    }
  }
}

import type { ActionHelp } from '../actions.js';
import { captionsOf } from './shared/captions.js';

/** What a sentence calls an action, as in "Press Enter": here its key, and on the page its button. */
export function nameOf(action: ActionHelp): string {
  return captionsOf(action)[0] ?? '';
}

/** Of two ways to tell the player what to do with their hands, the one that is true here. */
export function howTo(ways: { readonly keys: string; readonly touch: string }): string {
  return ways.keys;
}

import type { SaveIndex } from '../session/summary.js';
import { describeUncounted } from '../text/reading.js';

/** A mode's progress is read from the saves, and a damaged one may have held some of it. */
export function warnOfDamage(saves: SaveIndex): void {
  const damaged = saves.filter((save) => 'damage' in save);
  for (const line of describeUncounted(damaged)) console.error(line);
}

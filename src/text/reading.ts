import type { Reading } from '../session/store.js';
import type { SaveSummary } from '../session/summary.js';
import { count } from './words.js';

export function describeReading({ done, total }: Reading): string {
  return total === null ? `Reading game ${done}` : `Reading ${done} of ${count(total, 'game')}`;
}

/** A line for each file that stats pass over. */
export function describeUncounted(saves: readonly SaveSummary[]): string[] {
  return saves.flatMap((save) => {
    if ('damage' in save) return `Not counted: ${save.damage}`;
    return save.copyOf ? `Not counted: ${save.id} is a copy of ${save.copyOf}.` : [];
  });
}

/** The same in a few words, or null if every file counts. */
export function tallyUncounted(saves: readonly SaveSummary[]): string | null {
  const damaged = saves.filter((save) => 'damage' in save).length;
  const copies = saves.filter((save) => 'copyOf' in save).length;
  const parts = [
    ...(copies > 0 ? [count(copies, 'copy', 'copies')] : []),
    ...(damaged > 0 ? [count(damaged, 'damaged save')] : []),
  ];
  return parts.length > 0 ? `Not counted: ${parts.join(', ')}` : null;
}

import type { ListProgress } from '../session/save-list.js';
import type { SaveSummary } from '../session/summary.js';
import { count, percent } from './words.js';

export function describeReading({ saves, passedOver = 0, total }: ListProgress): string {
  return `Reading saves: ${percent((saves.length + passedOver) / total)}`;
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

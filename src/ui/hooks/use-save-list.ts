import { useState } from 'react';
import type { Listing } from '../../library/library.js';
import { percent } from '../../text/words.js';
import { useRuntime } from './use-runtime.js';
import { useSlices } from './use-slices.js';

const READ_AT_ONCE = 50;

export interface SaveList {
  readonly listings: readonly Listing[];
  /** Why they cannot be read, or how far the reading has got. Null once all are read. */
  readonly remark: string | null;
}

/** The saved games, latest first. A large folder fills in while the screen is already in use. */
export function useSaveList(): SaveList {
  const { library } = useRuntime();
  const [ids] = useState(() => library.ids());
  const [listings] = useState<Listing[]>([]);
  const reading = useSlices(function* () {
    for (const id of ids.ok ? ids.value : []) yield listings.push(library.look(id));
  }, READ_AT_ONCE);
  if (!ids.ok) return { listings, remark: ids.error };
  const progress = `Reading saves: ${percent(listings.length / ids.value.length)}`;
  return { listings, remark: reading.done ? null : progress };
}

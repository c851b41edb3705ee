import { useLayoutEffect, useState } from 'react';
import type { Result } from '../../game/result.js';
import type { Reading } from '../../session/store.js';
import type { SaveIndex } from '../../session/summary.js';
import { describeReading } from '../../text/reading.js';
import { useGames } from '../context.js';
import { useHoldKeys, useIsOnTop } from '../kit/index.js';

interface Saves {
  /** Null while it is first read, or if it cannot be. */
  readonly saves: SaveIndex | null;
  /** How far a long reading has got, or why it failed. */
  readonly remark: string | null;
}

interface Options {
  /** Reads it afresh whenever the screen comes back to the top. */
  readonly refreshes?: boolean;
  /** For a screen whose keys mean nothing without it: those typed ahead wait, unless it is slow. */
  readonly holdsKeys?: boolean;
}

/** The index. It is read between keys, while the screen is on top. */
export function useSaves({ refreshes = false, holdsKeys = false }: Options = {}): Saves {
  const games = useGames();
  const isOnTop = useIsOnTop();
  const holdKeys = useHoldKeys();
  const [index, setIndex] = useState<Result<SaveIndex, string> | null>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  const isWanted = isOnTop && (refreshes || !index);
  useLayoutEffect(() => {
    if (!isWanted) return;
    const left = new AbortController();
    const release = holdsKeys ? holdKeys() : () => {};
    const tell = (progress: Reading | null): void => {
      setReading(progress);
      release();
    };
    games.index({ signal: left.signal, onProgress: tell }).then(
      (read) => {
        setIndex(read);
        tell(null);
      },
      (error: unknown) => {
        if (!left.signal.aborted) throw error;
      },
    );
    return () => {
      left.abort();
      tell(null);
    };
  }, [games, isWanted, holdsKeys, holdKeys]);
  if (index?.ok === false) return { saves: null, remark: index.error };
  return { saves: index?.value ?? null, remark: reading && describeReading(reading) };
}

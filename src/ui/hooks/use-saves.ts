import { useLayoutEffect, useState } from 'react';
import type { SaveIndex } from '../../session/summary.js';
import { describeReading } from '../../text/reading.js';
import { useGames } from '../context.js';
import { useHoldKeys, useIsOnTop } from '../host/hooks.js';

interface Saves {
  /** Null while it is first read, or if it cannot be. */
  readonly saves: SaveIndex | null;
  /** How far a long reading has got, or why it failed. */
  readonly remark: string | null;
}

/**
 * The index, read afresh whenever the screen comes to the top. `holdsKeys` is for a screen whose
 * keys mean nothing without it: those typed ahead then wait for it, unless it is slow.
 */
export function useSaves({ holdsKeys = false } = {}): Saves {
  const games = useGames();
  const isOnTop = useIsOnTop();
  const holdKeys = useHoldKeys();
  const [read, setRead] = useState<Saves & { isCounting?: boolean }>({ saves: null, remark: null });
  useLayoutEffect(() => {
    if (!isOnTop) return;
    const left = new AbortController();
    const release = holdsKeys ? holdKeys() : () => {};
    const show = (change: Partial<Saves>, isCounting = false): void => {
      setRead((last) => ({ ...last, ...change, isCounting }));
      release();
    };
    games
      .index({
        signal: left.signal,
        onProgress: (reading) => show({ remark: describeReading(reading) }, true),
      })
      .then(
        (index) =>
          show(
            index.ok ? { saves: index.value, remark: null } : { saves: null, remark: index.error },
          ),
        (error: unknown) => {
          if (!left.signal.aborted) throw error;
        },
      );
    return () => {
      left.abort();
      release();
    };
  }, [games, isOnTop, holdsKeys, holdKeys]);
  // Under a dialog the reading has stopped, and its count would stand beside the dialog's own.
  return isOnTop || !read.isCounting ? read : { saves: read.saves, remark: null };
}

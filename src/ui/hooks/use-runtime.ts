import type { DOMElement } from 'ink';
import { createContext, useContext, useLayoutEffect, useRef, type RefObject } from 'react';
import type { Games } from '../../session/games.js';
import type { Match } from '../../session/match/match.js';
import type { PlacedSea } from '../board/sea.js';
import type { KeyRouter } from '../keyboard.js';
import type { Display } from '../mount.js';

/** What lies outside the tree, and the lists through which components tell it of themselves. */
export interface Runtime {
  readonly games: Games;
  readonly display: Display;
  readonly keyboard: KeyRouter;
  readonly quit: () => void;
  readonly seas: Set<RefObject<PlacedSea>>;
  readonly carets: Set<RefObject<DOMElement | null>>;
  /** While there is any, the mouse is left to the terminal. */
  readonly textToSelect: Set<unknown>;
  readonly matches: Set<Match>;
}

export const RuntimeContext = createContext<Runtime>(null!);

export function useRuntime(): Runtime {
  return useContext(RuntimeContext);
}

/** Keeps the entry on one of the runtime's lists while the component is mounted. */
export function useRegister<T>(list: Set<T>, entry: T, isListed = true): void {
  useLayoutEffect(() => {
    if (isListed) list.add(entry);
    return () => void list.delete(entry);
  }, [list, entry, isListed]);
}

/** A ref that holds the value of the latest render. */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value);
  useLayoutEffect(() => void (latest.current = value));
  return latest;
}

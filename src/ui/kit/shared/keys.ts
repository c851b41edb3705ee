import { createContext, useCallback, useContext, useLayoutEffect } from 'react';
import type { Action } from '../../actions.js';
import { useLatest } from '../../hooks/use-latest.js';
import type { HeldKeyGuard } from '../../host/held-key-guard.js';
import type { KeyRouter } from '../../host/key-router.js';

export const KeyboardContext = createContext<KeyRouter>(null!);

/** Keeps the entry on a list while the component is mounted. */
export function useRegister<T>(list: Set<T>, entry: T, isWanted = true): void {
  useLayoutEffect(() => {
    if (isWanted) list.add(entry);
    return () => void list.delete(entry);
  }, [list, entry, isWanted]);
}

export const IsOnTopContext = createContext(true);

/** False while another screen or a dialog covers this one. */
export function useIsOnTop(): boolean {
  return useContext(IsOnTopContext);
}

/** Gives each key to the first action that takes it, while this screen is on top. */
export function useKeys(actions: readonly Action[], of: 'screen' | 'part'): void {
  useRegister(useContext(KeyboardContext)[`${of}Actions`], useLatest(actions), useIsOnTop());
}

export function useHeldKeyGuard(): Omit<HeldKeyGuard, 'swallows'> {
  return useContext(KeyboardContext).guard;
}

/** For an action whose key came too soon: the key is pressed again once the promise settles. */
export function useRetryKey(): (after: Promise<unknown>) => void {
  const keyboard = useContext(KeyboardContext);
  return (after) => keyboard.retryAfter(after);
}

/** Gives a function that makes keys wait, until the function that it returns is called. */
export function useHoldKeys(): () => () => void {
  const keyboard = useContext(KeyboardContext);
  return useCallback(() => keyboard.hold(), [keyboard]);
}

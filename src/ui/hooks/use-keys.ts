import { createContext, useContext } from 'react';
import type { Binding } from '../keys.js';
import { useLatest, useListed, useRuntime } from './use-runtime.js';

export const IsOnTopContext = createContext(true);

/** False while another screen or a dialog covers this one. */
export function useIsOnTop(): boolean {
  return useContext(IsOnTopContext);
}

/** Gives each key to the first binding that takes it, while this screen is on top. */
export function useKeys(bindings: readonly Binding[]): void {
  useListed(useRuntime().keyboard.bindings, useLatest(bindings), useIsOnTop());
}

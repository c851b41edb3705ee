import { createContext, useContext } from 'react';
import type { Binding } from '../keys.js';
import { useLatest, useRegister, useRuntime } from './use-runtime.js';

export const IsOnTopContext = createContext(true);

/** False while another screen or a dialog covers this one. */
export function useIsOnTop(): boolean {
  return useContext(IsOnTopContext);
}

/** Gives each key to the first binding that takes it, while this screen is on top. */
export function useKeys(bindings: readonly Binding[]): void {
  useRegister(useRuntime().keyboard.bindings, useLatest(bindings), useIsOnTop());
}

import { createContext, useContext } from 'react';
import type { Settings } from '../../session/settings.js';

export const SettingsContext = createContext<Settings>(null!);

export function useSettings(): Settings {
  return useContext(SettingsContext);
}

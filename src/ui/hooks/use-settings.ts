import { createContext, useContext } from 'react';
import type { Settings } from '../../settings/settings.js';

export const SettingsContext = createContext<Settings>(null!);

export function useSettings(): Settings {
  return useContext(SettingsContext);
}

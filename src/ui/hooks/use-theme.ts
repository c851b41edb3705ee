import { createContext, useContext } from 'react';
import type { Theme } from '../theme/theme.js';

export const ThemeContext = createContext<Theme>(null!);

export function useTheme(): Theme {
  return useContext(ThemeContext);
}

import { createContext, useContext, type ComponentType } from 'react';
import type { Size } from '../game/cell.js';
import { GameLibrary } from '../session/game-library.js';
import { Match } from '../session/match/match.js';
import type { Settings } from '../session/settings.js';
import type { Theme } from './theme/theme.js';

/** What the application gives to every screen. */
export interface AppServices {
  readonly games: GameLibrary;
  /** The games on the stack of screens, the top one last. */
  readonly openMatches: Set<Match>;
  /** Given here, so that any screen can open a game without importing every mode. */
  readonly GameScreen: ComponentType<{ readonly match: Match }>;
}

export const AppContext = createContext<AppServices>(null!);

export function useGames(): GameLibrary {
  return useContext(AppContext).games;
}

export const SettingsContext = createContext<Settings>(null!);

export function useSettings(): Settings {
  return useContext(SettingsContext);
}

export const TerminalSizeContext = createContext<Size>(null!);

export function useTerminalSize(): Size {
  return useContext(TerminalSizeContext);
}

export const ThemeContext = createContext<Theme>(null!);

export function useTheme(): Theme {
  return useContext(ThemeContext);
}

/** Sets a line of news across the top of whatever is on show, or takes it down. */
export const BannerContext = createContext<(text: string | null) => void>(() => {});

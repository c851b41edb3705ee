import { createContext, useContext, type ComponentType } from 'react';
import type { GameLibrary, Opening } from '../session/game-library.js';
import type { Match } from '../session/match/match.js';
import type { Settings } from '../session/settings.js';

/** What the application gives to every screen. */
export interface AppServices {
  readonly games: GameLibrary;
  /** The games on the stack of screens, the top one last. */
  readonly openMatches: Set<Match>;
  /** Given here, so that any screen can open a game without importing every mode. */
  readonly GameScreen: ComponentType<{ readonly match: Match }>;
}

/** A screen as plain data, by which it can be opened again. */
export type Bookmark =
  | Exclude<Opening, { screen: 'game' | 'replay' }>
  | { readonly screen: 'game' | 'replay'; readonly id: string }
  | { readonly screen: 'voyage'; readonly number: number };

export const AppContext = createContext<AppServices>(null!);

export function useGames(): GameLibrary {
  return useContext(AppContext).games;
}

export const SettingsContext = createContext<Settings>(null!);

export function useSettings(): Settings {
  return useContext(SettingsContext);
}

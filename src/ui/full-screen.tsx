import type { GameLibrary, Opening } from '../session/game-library.js';
import type { Match } from '../session/match/match.js';
import { createApp } from './app.js';
import { TerminalDisplay, type Display, type Mounted } from './host/display.js';
import { mount } from './host/mount.js';
import { Root } from './kit/root.js';

export function mountApp(
  display: Display,
  games: GameLibrary,
  opening: Opening,
): Mounted<Match | null> {
  return mount(display, createApp(games, [opening]), Root);
}

/** Runs on the terminal until the player quits, and gives the terminal back afterwards. */
export function runFullScreen(games: GameLibrary, opening: Opening): Promise<Match | null> {
  return new TerminalDisplay().run((display) => mountApp(display, games, opening));
}

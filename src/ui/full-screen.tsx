import type { GameLibrary, Opening } from '../session/game-library.js';
import type { Match } from '../session/match/match.js';
import { createApp } from './app.js';
import { TerminalDisplay, type Display, type Mounted } from './host/display.js';
import { mount } from './host/mount.js';
import { Root } from './kit/root.js';

// V8 would let the garbage of frames grow to four times all that is alive before it collects.
const COLLECT_SOONER = '--incremental-marking-hard-trigger=10';

export function mountApp(
  display: Display,
  games: GameLibrary,
  opening: Opening,
): Mounted<Match | null> {
  return mount(display, createApp(games, [opening]), Root);
}

/** Runs on the terminal until the player quits, and gives the terminal back afterwards. */
export function runFullScreen(games: GameLibrary, opening: Opening): Promise<Match | null> {
  const ended = new TerminalDisplay().run((display) => mountApp(display, games, opening));
  // After the first frame, since V8 takes no compiled code that was cached under other flags.
  void import('node:v8').then((v8) => v8.setFlagsFromString(COLLECT_SOONER));
  return ended;
}

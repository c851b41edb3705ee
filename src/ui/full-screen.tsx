import type { GameLibrary, Opening } from '../session/game-library.js';
import type { Match } from '../session/match/match.js';
import { createApp } from './app.js';
import { TerminalDisplay, type Display } from './host/display.js';
import { mount, type Mounted } from './host/mount.js';
import { NodeTerminal } from './host/node-terminal.js';
import { Root } from './kit/root.js';

/** Mounts the application. It ends when the player quits, with the game that was open then. */
export function mountApp(
  display: Display,
  games: GameLibrary,
  opening: Opening,
): Mounted<Match | null> {
  const app = createApp(games, [opening]);
  return mount(display, {
    settings: () => games.settings.current(),
    root: (props) => <Root {...props} app={app} />,
    onQuit: () => [...app.services.openMatches].at(-1) ?? null,
  });
}

/** Runs on the terminal until the player quits, and gives the terminal back afterwards. */
export async function runFullScreen(games: GameLibrary, opening: Opening): Promise<Match | null> {
  const display = new TerminalDisplay(new NodeTerminal());
  display.open();
  try {
    const app = mountApp(display, games, opening);
    display.listener = app;
    return await app.ended;
  } finally {
    display.close();
  }
}

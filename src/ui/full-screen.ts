import type { GameLibrary, Opening } from '../session/game-library.js';
import { Match } from '../session/match/match.js';
import { runApp } from './app.js';
import { NodeTerminal } from './host/node-terminal.js';

/** Runs on Node's terminal until the player quits. Returns the game that was open then. */
export function runFullScreen(games: GameLibrary, opening: Opening): Promise<Match | null> {
  return runApp(new NodeTerminal(), games, opening);
}

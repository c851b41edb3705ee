import type { GameLibrary, Opening } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import { Dialogue, Quit, type Streams } from './dialogue.js';
import { askDrill } from './drill.js';
import { home } from './home.js';
import { openSent } from './menus.js';
import { play } from './play.js';
import { readSaves } from './read-saves.js';
import { replayMistakes, showReview } from './review.js';

/** Runs until the player quits or the input ends. Returns the game that was open then. */
export async function runPlain(
  games: GameLibrary,
  opening: Opening,
  streams: Streams = process,
): Promise<Match | null> {
  const io = new Dialogue(streams.stdin, streams.stdout, games.settings);
  const interrupt = (): void => io.interrupt();
  streams.once?.('SIGINT', interrupt);
  let match = opening.screen === 'game' ? opening.match : null;
  try {
    if (opening.screen === 'replay') {
      const coach = games.coach(opening.game);
      const saves = await readSaves(io, games);
      if (opening.tryAgain) await replayMistakes(io, coach, saves);
      else await showReview(io, coach, saves, io.isLive && streams.stdout.isTTY);
      return null;
    }
    if (opening.screen === 'drill') {
      await askDrill(io, games);
      return null;
    }
    if (opening.screen === 'sent') {
      const opened = await openSent(io, games, opening.line);
      if (opened?.ok) match = opened.value;
      else if (opened) io.say(opened.error);
    }
    for (;;) {
      match ??= await home(io, games);
      match = await play({ io, games, match });
    }
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    streams.off?.('SIGINT', interrupt);
    io.close();
  }
  return match;
}

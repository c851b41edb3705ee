import type { Library, Opening } from '../library/library.js';
import type { Match } from '../match/match.js';
import { playDaily } from './daily.js';
import { AdvisedMatch } from '../players/advised-match.js';
import { advise } from './advise.js';
import { Dialogue, Quit } from './dialogue.js';
import { home } from './menus.js';
import { play } from './play.js';
import { replay, replayMistakes } from './replay.js';

/** Runs until the player quits or the input ends. Returns the game that was open then. */
export async function runPlain(library: Library, opening: Opening): Promise<Match | null> {
  const io = new Dialogue(process.stdin, process.stdout, library.settings);
  const interrupt = (): void => io.interrupt();
  process.once('SIGINT', interrupt);
  let match = opening.screen === 'game' ? opening.match : null;
  try {
    if (opening.screen === 'replay') {
      const coach = library.coach(opening.game);
      if (opening.tryAgain) await replayMistakes(io, coach);
      else await replay(io, coach, io.isLive && process.stdout.isTTY);
      return null;
    }
    for (;;) {
      match ??= await home(io, library);
      if (match instanceof AdvisedMatch) await advise(io, match, library);
      else await (match.view().daily ? playDaily : play)(io, match, library);
      match = null;
    }
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    process.off('SIGINT', interrupt);
    io.close();
  }
  return match;
}

import type { GameLibrary } from '../session/game-library.js';
import type { Match } from '../session/match/match.js';
import { ChallengeMatch } from '../session/modes/challenge/challenges.js';
import { lineToSend } from '../text/modes/challenge.js';
import { shareLines } from '../text/modes/daily.js';

// What is printed on quitting, below the farewell, for the player to copy.

export async function dailyToShare(games: GameLibrary): Promise<string[]> {
  const dailies = games.modes.daily;
  const result = await dailies.resultToShare();
  if (!result) return [];
  const saves = await games.index();
  const { streak } = dailies.progress(saves.ok ? saves.value : []);
  const { ascii, brief } = games.settings.current();
  // A screen reader would say the name of every mark.
  return ['', ...shareLines(brief ? { ...result, run: [] } : result, streak, ascii)];
}

/** The line then counts as sent. */
export function challengeToSend(games: GameLibrary, match: Match | null): string[] {
  if (!(match instanceof ChallengeMatch) || match.view().challenge!.stage === 'result') return [];
  const send = lineToSend(match, games.settings.current());
  if (!send) return [];
  match.markSent();
  return ['', send.heading, send.line];
}

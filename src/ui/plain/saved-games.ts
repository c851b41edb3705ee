import { ok, type Result } from '../../game/result.js';
import { typedWords } from '../../game/typed.js';
import { isFinished, type Games } from '../../session/games.js';
import type { Match } from '../../session/match/match.js';
import { latestToReview } from '../../session/skill-trend.js';
import { statsOf } from '../../session/stats.js';
import type { SaveSummary } from '../../session/summary.js';
import { describeDeletion, describeListing, NO_REPLAYS, NO_SAVES } from '../../text/listing.js';
import { quoted } from '../../text/printable.js';
import { describeStats } from '../../text/stats.js';
import { isQuitWord } from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';
import { showReview } from './review.js';

/** A game to play, nothing, or what went wrong. */
export type MenuResult = Result<Match | null, string>;

export const NOTHING = ok(null);

/** Lists the games and reads a line such as `2` or `delete 2`. Null for none. */
async function pickGame(
  io: Dialogue,
  listings: readonly SaveSummary[],
  prompt: string,
): Promise<{ listing: SaveSummary; deleting: boolean } | null> {
  io.say(...listings.map((listing, at) => `${at + 1}. ${listing.id}: ${describeListing(listing)}`));
  for (;;) {
    const line = await io.ask(`${prompt} Enter goes back.`);
    if (/^(back|)$/.test(typedWords(line))) return null;
    if (isQuitWord(line)) throw new Quit();
    const [, verb, which = ''] = /^(delete +)?(.*)$/i.exec(line) ?? [];
    const listing = listings.find(
      ({ id }, at) => id === which || String(at + 1) === typedWords(which),
    );
    if (listing) return { listing, deleting: verb !== undefined };
    io.say(`${quoted(line)} is not one of these games.`);
  }
}

export async function savedGames(
  io: Dialogue,
  games: Games,
  wanted: 'all' | 'finished',
): Promise<MenuResult> {
  const listed = games.list();
  if (!listed.ok) return listed;
  const listings = wanted === 'all' ? listed.value : listed.value.filter(isFinished);
  if (listings.length === 0) {
    io.say(wanted === 'all' ? NO_SAVES : NO_REPLAYS);
    return NOTHING;
  }
  const prompt = `Type a number to ${wanted === 'all' ? 'open' : 'review'} it, or delete and a number.`;
  const picked = await pickGame(io, listings, prompt);
  if (!picked) return NOTHING;
  const { listing, deleting } = picked;
  if (!deleting) {
    if (wanted === 'all') return games.open(listing.id);
    const finished = games.finished(listing.id);
    if (!finished.ok) return finished;
    await showReview(io, games.coach(finished.value), true);
    return NOTHING;
  }
  const sure = /^y(es)?$/.test(
    typedWords(await io.ask(`${describeDeletion(listing.id)} Type yes or no.`)),
  );
  const removed = sure ? games.remove(listing.id) : NOTHING;
  if (removed.ok) io.say(sure ? 'Deleted.' : 'Kept.');
  return removed;
}

export async function showStats(io: Dialogue, games: Games): Promise<MenuResult> {
  const listed = games.list();
  if (!listed.ok) return listed;
  const records = statsOf(listed.value.filter(isFinished));
  const skills = await games.skills(latestToReview(records), { signal: io.interrupted });
  io.say(...describeStats(records, skills, io.isBrief));
  return NOTHING;
}

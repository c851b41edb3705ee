import type { Result } from '../../game/result.js';
import { typedWords } from '../../game/typed.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import type { Joined } from '../../session/network.js';
import { allSeries } from '../../session/rivals.js';
import { latestToReview } from '../../session/skill-trend.js';
import { statsOf } from '../../session/stats.js';
import { gamesAmong, isFinished, type SaveIndex, type SaveSummary } from '../../session/summary.js';
import { isCutShort } from '../../text/friends.js';
import { describeDeletion, describeListing, NO_REPLAYS, NO_SAVES } from '../../text/listing.js';
import { JOINING_BY_RELAY, offerRelayToGuest } from '../../text/network.js';
import { quoted } from '../../text/printable.js';
import { describeUncounted } from '../../text/reading.js';
import { TRANSFER_HELP } from '../../text/records.js';
import { describeRivalry, NO_RIVALS } from '../../text/rivals.js';
import { readSent } from '../forms/sent.js';
import { lastChoices } from '../forms/settings.js';
import { newGameForm, startFromForm } from '../forms/start.js';
import { quitIfAsked, type Dialogue } from './dialogue.js';
import { fillForm } from './forms.js';
import { readingOptions, readSaves } from './read-saves.js';
import { showReview } from './review.js';
import { describeStats } from './stats.js';

/** A game to play, or what went wrong. With neither, the menu asks again. */
export type MenuResult = Result<Match, string> | void;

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
    quitIfAsked(line);
    const [, verb, which = ''] = /^(delete +)?(.*)$/i.exec(line) ?? [];
    const listing = listings.find(
      ({ id }, at) => id === which || String(at + 1) === typedWords(which),
    );
    if (listing) return { listing, deleting: verb !== undefined };
    io.say(`${quoted(line)} is not one of these games.`);
  }
}

async function deleteGame(
  io: Dialogue,
  games: GameLibrary,
  listing: SaveSummary,
  saves: SaveIndex,
): Promise<void> {
  const line = await io.ask(`${describeDeletion(listing, gamesAmong(saves))} Type yes or no.`);
  if (!/^y(es)?$/.test(typedWords(line))) return io.say('Kept.');
  const removed = games.remove(listing.id, saves);
  io.say(removed.ok ? 'Deleted.' : removed.error);
}

export async function savedGames(
  io: Dialogue,
  games: GameLibrary,
  wanted: 'all' | 'finished',
): Promise<MenuResult> {
  const saves = await readSaves(io, games);
  const listings = wanted === 'all' ? saves : saves.filter(isFinished);
  if (listings.length === 0) return io.say(wanted === 'all' ? NO_SAVES : NO_REPLAYS);
  const prompt = `Type a number to ${wanted === 'all' ? 'open' : 'review'} it, or delete and a number.`;
  const picked = await pickGame(io, listings, prompt);
  if (!picked) return;
  const { listing, deleting } = picked;
  if (deleting) return deleteGame(io, games, listing, saves);
  if (wanted === 'all') return games.open(listing.id, saves);
  const finished = games.finished(listing.id);
  return finished.ok ? showReview(io, games.coach(finished.value), saves, true) : finished;
}

export async function showStats(io: Dialogue, games: GameLibrary): Promise<void> {
  const saves = await readSaves(io, games);
  const records = statsOf(saves);
  const skills = await games.skills(latestToReview(records), { signal: io.interrupted });
  io.say(...describeUncounted(saves), ...describeStats(records, skills, io.isBrief, saves));
}

export async function showRivals(io: Dialogue, games: GameLibrary): Promise<void> {
  const saves = await readSaves(io, games);
  const lines = allSeries(gamesAmong(saves)).map(describeRivalry);
  io.say(...describeUncounted(saves), ...(lines.length > 0 ? lines : [NO_RIVALS]));
}

/** A refused set-up is asked again, with the answers kept. */
export async function askNewGame(io: Dialogue, games: GameLibrary): Promise<MenuResult> {
  const saves = await readSaves(io, games);
  const form = newGameForm(games);
  for (let values = lastChoices(games.settings.current()); ;) {
    values = await fillForm(io, form, values);
    const started = await startFromForm(games, values, saves);
    if (started.ok) return started;
    io.say(started.error);
  }
}

/** A script is never asked, as its next line would pass for the answer. */
export async function offerRelay(io: Dialogue, joined: Joined): Promise<MenuResult> {
  if (joined.ok || !joined.retryByRelay || !io.isLive) return joined;
  io.say(joined.error);
  const line = await io.ask(`${offerRelayToGuest('Type relay')} Enter goes back.`);
  quitIfAsked(line);
  if (typedWords(line) !== 'relay') return;
  io.say(...JOINING_BY_RELAY);
  return joined.retryByRelay(io.interrupted);
}

/** Opens what a friend sent. A chat may have wrapped it, so it can come as several lines. */
export async function openSent(
  io: Dialogue,
  games: GameLibrary,
  first: string,
): Promise<MenuResult> {
  let text = first;
  while (isCutShort(text)) {
    const more = await io.ask('That is only a part. Paste the rest, or press Enter.');
    quitIfAsked(more);
    if (more === '') break;
    text += ` ${more}`;
  }
  const sent = readSent(games, text);
  if (!sent.ok) return sent;
  const saves = await readSaves(io, games);
  const name = games.settings.current().name || undefined;
  const preview = sent.value.preview(saves, name);
  if (!preview.ok) return preview;
  io.say(...preview.value.notes);
  return offerRelay(io, await sent.value.open(saves, name, io.interrupted));
}

export async function transferGames(
  io: Dialogue,
  { transfer }: GameLibrary,
  way: 'export' | 'import',
): Promise<void> {
  const offered = transfer.suggestedPath;
  const typed =
    offered && (await io.ask(`${TRANSFER_HELP[way]} Which file? Enter takes ${offered}.`));
  quitIfAsked(typed ?? '');
  const done = await transfer[way](typed || (offered ?? ''), readingOptions(io));
  if (done) io.say(done.ok ? done.value : done.error);
}

import type { GameLibrary, Opening } from '../session/game-library.js';
import type { SaveIndex } from '../session/summary.js';
import { kindSent } from '../text/friends.js';
import type { Bookmark } from '../ui/context.js';
import { readSent } from '../ui/forms/sent.js';
import { currentEntry } from './history.js';
import { showNotice } from './notice.js';

/** A newcomer is first asked their name. */
async function openLine(games: GameLibrary, saves: SaveIndex, line: string): Promise<Opening[]> {
  const sent = readSent(games, line);
  const name = games.settings.current().name || undefined;
  const preview = sent.ok ? sent.value.preview(saves, name) : sent;
  if (preview.ok && preview.value.asksName && !name) return [{ screen: 'sent', line }];
  const opened = sent.ok ? await sent.value.open(saves, name) : sent;
  if (!opened.ok) showNotice(opened.error);
  return opened.ok ? [{ screen: 'game', match: opened.value }] : [];
}

/** None if its game has gone. */
async function reopen(
  games: GameLibrary,
  saves: SaveIndex,
  bookmark: Bookmark,
): Promise<Opening[]> {
  if (!('id' in bookmark) && bookmark.screen !== 'voyage') return [bookmark];
  if (bookmark.screen === 'replay') {
    const finished = games.finished(bookmark.id);
    return finished.ok ? [{ screen: 'replay', game: finished.value }] : [];
  }
  const opened =
    bookmark.screen === 'voyage'
      ? games.modes.voyage.open(saves, bookmark.number)
      : await games.open(bookmark.id, saves);
  return opened.ok ? [{ screen: 'game', match: opened.value }] : [];
}

/** What a friend put in the link or the file. Of an invitation, the address is a part too. */
function lineSent(): string {
  const embedded = document.querySelector<HTMLMetaElement>('[name=battleship-challenge]')!.content;
  const line = location.hash.slice(1) || embedded;
  const kind = kindSent(line);
  return kind.ok && kind.value === 'invitation' ? location.href : line;
}

/** The screens that this tab had open, or else what a friend sent. */
export async function openingsOf(games: GameLibrary): Promise<Opening[]> {
  const entry = currentEntry();
  // A challenge has no save until its first ship, so until then its line is the only way back to it.
  const line = entry?.depth === 0 ? '' : lineSent();
  if (!entry?.bookmarks.length && !line) return [];
  const index = await games.index();
  const saves = index.ok ? index.value : [];
  const reopened = await Promise.all(
    (entry?.bookmarks ?? []).map((one) => reopen(games, saves, one)),
  );
  return reopened.flat().length > 0 || !line ? reopened.flat() : openLine(games, saves, line);
}

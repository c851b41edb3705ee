import isEqual from 'fast-deep-equal';
import type { GameEvent } from '../game/events.js';
import { isPartOf } from '../game/fleet.js';
import { SEATS } from '../game/seat.js';
import type { PlayedSave } from './modes/mode-save.js';
import { MODE_SAVES, shownOf, type ModeShown } from './modes/saves.js';
import type { GameRecord, GameWithRecord } from './record.js';
import { gamesAmong, type GameSummary, type SaveIndex, type SaveSummary } from './summary.js';

// People copy saves and sync them between machines, so one game may lie in several files.

function formOf(shown: ModeShown): number {
  return MODE_SAVES[shown.mode].formOf?.(shown[shown.mode]) ?? 0;
}

function endingRank({ outcome }: GameSummary): number {
  if (!outcome) return 0;
  return outcome.reason === 'resigned' ? 1 : 2;
}

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);
const shotsIn = ({ shots }: GameSummary): number => shots[0] + shots[1];
const isAudited = ({ verdict }: GameSummary): number => Number(verdict?.kind !== 'unrevealed');

/** Sorts the copies of a game, with the one that was played furthest first. */
export function furthestFirst(a: GameSummary, b: GameSummary): number {
  return (
    formOf(b) - formOf(a) ||
    (MODE_SAVES[a.mode].isPlayedOnce && a.outcome && b.outcome && a.playOrder - b.playOrder) ||
    endingRank(b) - endingRank(a) ||
    // Of two tries that were both played out, the second had seen the fleet.
    (endingRank(a) === 2 && byText(a.startedAt, b.startedAt)) ||
    shotsIn(b) - shotsIn(a) ||
    isAudited(b) - isAudited(a) ||
    b.playOrder - a.playOrder ||
    // They are alike, and a sync tool adds to the name of its copy.
    a.id.length - b.id.length ||
    byText(a.id, b.id)
  );
}

/** By identity, the copy that counts. A hint that was taken in any copy was taken. */
function furthestCopies(games: readonly GameSummary[]): Map<string, GameSummary> {
  const furthest = new Map<string, GameSummary>();
  for (const game of games) {
    const rival = furthest.get(game.identity);
    const ahead = !rival || furthestFirst(game, rival) < 0 ? game : rival;
    const hinted = game.hinted || rival?.hinted === true;
    furthest.set(game.identity, hinted === ahead.hinted ? ahead : { ...ahead, hinted });
  }
  return furthest;
}

/** A file's name decides only between copies, and between damaged saves. */
function latestFirst(a: SaveSummary, b: SaveSummary): number {
  const byOrder = (b.playOrder ?? 0) - (a.playOrder ?? 0);
  if ('damage' in a) return byOrder || ('damage' in b ? byText(a.id, b.id) : 1);
  if ('damage' in b) return byOrder || -1;
  if (a.identity === b.identity) return byOrder || furthestFirst(a, b);
  // A game's last move and the start of its rematch may share a moment.
  return byOrder || byText(b.startedAt, a.startedAt) || byText(a.identity, b.identity);
}

/** Puts the saves in order, and marks each copy that does not count. */
export function inIndexOrder(saves: readonly SaveSummary[]): SaveIndex {
  const furthest = furthestCopies(gamesAmong(saves));
  const marked = saves.map((save) => {
    if ('damage' in save) return save;
    const counted = furthest.get(save.identity)!;
    return counted.id === save.id ? counted : { ...save, copyOf: counted.id };
  });
  return marked.sort(latestFirst);
}

/** Either player may have been ready first, so those events say nothing of the order of play. */
function movesIn({ events }: GameRecord): GameEvent[] {
  return events.filter(({ type }) => type !== 'ready');
}

function playedSaveOf({ record, game }: GameWithRecord): PlayedSave<unknown> {
  return { part: record[record.mode], save: record, game };
}

/** Whether one copy has every move and every ship of another. If neither has, they have parted. */
export function holdsAllOf(whole: GameWithRecord, part: GameWithRecord): boolean {
  const [later, earlier] = [whole, part].map(({ record, game }) => formOf(shownOf(record, game)));
  if (later !== earlier) {
    const modeSave = MODE_SAVES[whole.record.mode];
    return later! > earlier! && modeSave.grewFrom!(playedSaveOf(whole), playedSaveOf(part));
  }
  const hasFleets = SEATS.every(
    (seat) =>
      (whole.game.ready[seat] || !part.game.ready[seat]) &&
      isPartOf(part.record.fleets[seat], whole.record.fleets[seat]),
  );
  const moves = movesIn(part.record);
  return hasFleets && isEqual(movesIn(whole.record).slice(0, moves.length), moves);
}

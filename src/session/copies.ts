import isEqual from 'fast-deep-equal';
import type { Outcome } from '../game/game.js';
import { isRemote } from '../game/player.js';
import { rulesKey } from '../game/rule-table.js';
import { SEATS, type Pair } from '../game/seat.js';
import { MODE_SAVES } from './modes/saves.js';
import type { GameRecord, Verdict } from './record.js';

// People copy saves and sync them between machines, so one game may lie in several files.

/** The same text for every copy of a game, whatever its file is called and however far it has got. */
export function identityOf(record: GameRecord): string {
  const { mode, startedAt, seed, rules, players } = record;
  // A host learns its guest's name only after the start.
  const names = players.map((player) => (isRemote(player) ? null : player.name));
  const own = MODE_SAVES[mode].identity?.(record[mode]);
  return JSON.stringify([mode, own ?? [startedAt, seed, names, rulesKey(rules)]]);
}

/** What decides between copies. A `GameSummary` has all of it. */
export interface Copy {
  readonly id: string;
  readonly identity: string;
  readonly startedAt: string;
  readonly playedAt: string;
  readonly outcome: Outcome | null;
  readonly shots: Pair<number>;
  readonly verdict: Verdict | null;
}

function stageOf({ outcome }: Copy): number {
  if (!outcome) return 0;
  return outcome.reason === 'resigned' ? 1 : 2;
}

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);
const shotsIn = ({ shots }: Copy): number => shots[0] + shots[1];
const isAudited = ({ verdict }: Copy): number => Number(verdict?.kind !== 'unrevealed');

/** Sorts the copies of a game, with the one that was played furthest first. */
export function furthestFirst(a: Copy, b: Copy): number {
  return (
    stageOf(b) - stageOf(a) ||
    // Of two tries that were both played out, the second had seen the fleet.
    (stageOf(a) === 2 && byText(a.startedAt, b.startedAt)) ||
    shotsIn(b) - shotsIn(a) ||
    isAudited(b) - isAudited(a) ||
    byText(b.playedAt, a.playedAt) ||
    // A sync tool adds to the name of its copy.
    a.id.length - b.id.length ||
    byText(a.id, b.id)
  );
}

/** By identity, the copy that counts. */
export function furthestCopies<T extends Copy>(saves: readonly T[]): Map<string, T> {
  const furthest = new Map<string, T>();
  for (const save of saves) {
    const rival = furthest.get(save.identity);
    if (!rival || furthestFirst(save, rival) < 0) furthest.set(save.identity, save);
  }
  return furthest;
}

/** Each game once, as far as it was played, in the order given. */
export function withoutCopies<T extends Copy>(saves: readonly T[]): T[] {
  const furthest = furthestCopies(saves);
  return saves.filter((save) => furthest.get(save.identity) === save);
}

/** Whether one copy has every move and every ship of another. If neither has, they have parted. */
export function holdsAllOf(whole: GameRecord, part: GameRecord): boolean {
  const hasShips = SEATS.every((seat) =>
    part.fleets[seat].every((ship, at) => !ship || isEqual(ship, whole.fleets[seat][at])),
  );
  return hasShips && isEqual(whole.events.slice(0, part.events.length), part.events);
}

import { isComplete, type Fleet } from '../game/fleet.js';
import { rulesKey } from '../game/rules.js';
import { other } from '../game/seat.js';
import { REMEMBERED_FLEETS } from '../opponent/shooter.js';
import type { GameRecord } from './record.js';
import type { GameStore } from './store.js';
import { soleHuman } from './view.js';

// Reading every save would hold up the computer's first shot in a folder of thousands.
const SAVES_SEARCHED = 100;

/** Who plays `hard` in this game and under which rules, and their fleet. */
function challenger({ players, rules, fleets }: GameRecord): { key: string; fleet?: Fleet } | null {
  const seat = soleHuman(players);
  if (seat === null) return null;
  const opponent = players[other(seat)];
  if (opponent.kind !== 'computer' || opponent.level !== 'hard') return null;
  const key = `${rulesKey(rules)} ${players[seat].name}`;
  const fleet = fleets[seat];
  return isComplete(fleet) ? { key, fleet } : { key };
}

/** The fleets that this game's player revealed to `hard` lately, oldest first. */
export function findPastFleets(store: GameStore, record: GameRecord): Fleet[] {
  const wanted = challenger(record);
  // A seeded game must repeat, and a fleet placed at random shows no habit.
  if (!wanted || record.seed !== null || record.rules.placement === 'random') return [];
  const ids = store.ids();
  const fleets: Fleet[] = [];
  for (const id of ids.ok ? ids.value.slice(0, SAVES_SEARCHED) : []) {
    const saved = store.load(id);
    const past = saved.ok && saved.value.game.outcome ? challenger(saved.value.record) : null;
    if (past?.key === wanted.key && past.fleet) fleets.unshift(past.fleet);
    if (fleets.length === REMEMBERED_FLEETS) break;
  }
  return fleets;
}

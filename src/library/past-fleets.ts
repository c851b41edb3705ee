import { isComplete, type Fleet } from '../game/fleet.js';
import { isComputer } from '../game/player.js';
import { rulesKey } from '../game/rule-values.js';
import { other } from '../game/seat.js';
import { REMEMBERED_FLEETS } from '../opponent/shooter.js';
import type { GameRecord } from '../record/record.js';
import type { GameStore, Heading } from '../record/store.js';
import { soleHuman } from '../match/view.js';

// Reading every save would hold up the computer's first shot in a folder of thousands.
const SAVES_SEARCHED = 100;

/** Who plays `hard` in this game, and under which rules. Null for any other game. */
function challenge({ players, rules }: Heading): string | null {
  const seat = soleHuman(players);
  if (seat === null) return null;
  const opponent = players[other(seat)];
  const isHard = isComputer(opponent) && opponent.level === 'hard';
  return isHard ? `${rulesKey(rules)} ${players[seat].name}` : null;
}

function revealedFleet(store: GameStore, id: string): Fleet | null {
  const saved = store.load(id);
  if (!saved.ok || !saved.value.game.outcome) return null;
  const { players, fleets } = saved.value.record;
  const fleet = fleets[soleHuman(players) ?? 0];
  return isComplete(fleet) ? fleet : null;
}

/** The fleets that this game's player revealed to `hard` lately, oldest first. */
export function findPastFleets(
  store: GameStore,
  record: Heading & Pick<GameRecord, 'seed'>,
): Fleet[] {
  const wanted = challenge(record);
  // A seeded game must repeat, and a fleet placed at random shows no habit.
  if (!wanted || record.seed !== null || record.rules.placement === 'random') return [];
  const ids = store.ids();
  const fleets: Fleet[] = [];
  for (const id of ids.ok ? ids.value.slice(0, SAVES_SEARCHED) : []) {
    const heading = store.glance(id);
    const fleet = heading && challenge(heading) === wanted && revealedFleet(store, id);
    if (fleet) fleets.unshift(fleet);
    if (fleets.length === REMEMBERED_FLEETS) break;
  }
  return fleets;
}

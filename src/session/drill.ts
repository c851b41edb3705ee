import type { DrillGame, DrillRequest } from '../ai/coach/drill.js';
import { isPerson } from '../game/player.js';
import { ok, type Result } from '../game/result.js';
import { SEATS } from '../game/seat.js';
import { identityOf } from './copies.js';
import { soleHuman } from './match/view.js';
import { dayNumber } from './modes/daily/dates.js';
import { fleetPriorOf, type SavedGame } from './record.js';
import { listIds, type ListProgress } from './save-list.js';
import type { Steps } from './steps.js';
import type { GameStore } from './store.js';
import type { DamagedSave } from './summary.js';

const GAMES_DRILLED = 4;
// They are looked for among so many of the latest saves, so that a large folder is never read.
const LATEST_SEARCHED = 60;

export interface Drill {
  readonly request: DrillRequest;
  /** The saves that were passed over on the way. */
  readonly damaged: readonly DamagedSave[];
}

/** Of two people at one keyboard, it is the side of the one with this name, or else both. */
function sidesOf({ record, game }: SavedGame, ownName: string): DrillGame[] {
  const { players } = record;
  const people = SEATS.filter((seat) => isPerson(players[seat]));
  const own = soleHuman(players) ?? people.find((seat) => players[seat].name === ownName);
  return people
    .filter((seat) => (own ?? seat) === seat && game.charts[seat].shots.length > 0)
    .map((seat) => ({
      game,
      seat,
      expect: fleetPriorOf(record, seat),
      shooter: { name: players[seat].name, isYou: seat === own },
    }));
}

/** What to ask of the job `drill` on this date. It writes nothing, not even to a cache. */
export function* findDrill(
  store: GameStore,
  date: string,
  ownName: string,
): Steps<ListProgress, Result<Drill, string>> {
  const ids = yield* listIds(store);
  if (!ids.ok) return ids;
  const damaged: DamagedSave[] = [];
  const byIdentity = new Map<string, DrillGame[]>();
  for (const id of ids.value.slice(0, LATEST_SEARCHED)) {
    const saved = store.load(id);
    if (!saved.ok) damaged.push({ id, damage: saved.error });
    else if (saved.value.game.outcome) {
      const sides = sidesOf(saved.value, ownName);
      if (sides.length > 0) byIdentity.set(identityOf(saved.value.record), sides);
    }
    if (byIdentity.size === GAMES_DRILLED) break;
    yield { saves: [], total: ids.value.length };
  }
  const games = [...byIdentity.values()].flat();
  return ok({ request: { games, day: dayNumber(date) }, damaged });
}

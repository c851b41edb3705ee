import type { DrillGame } from '../ai/coach/drill.js';
import type { Puzzle } from '../ai/coach/puzzles.js';
import { isPerson } from '../game/player.js';
import { ok, type Result } from '../game/result.js';
import { SEATS } from '../game/seat.js';
import { identityOf } from './copies.js';
import { soleHuman } from './match/view.js';
import { dayNumber } from './dates.js';
import type { Services } from './modes/mode.js';
import { fleetPriorOf, type SavedGame } from './record.js';
import { listIds, type ListProgress } from './save-list.js';
import { ownName } from './settings.js';
import { inSlices, type Steps } from './steps.js';
import type { GameStore } from './store.js';
import type { DamagedSave } from './summary.js';

const GAMES_DRILLED = 4;
// They are looked for among so many of the latest saves, so that a large folder is never read.
const LATEST_SEARCHED = 60;

interface DrillGames {
  readonly games: readonly DrillGame[];
  /** The saves that were passed over on the way. */
  readonly damaged: readonly DamagedSave[];
}

interface DrillPositions extends Pick<DrillGames, 'damaged'> {
  /** It comes well before the rest. */
  readonly first: Promise<Puzzle>;
  readonly all: Promise<readonly Puzzle[]>;
}

/** A drill that is being made. Once it is stopped, what has not come yet is rejected with the reason. */
export interface Drill {
  readonly positions: Promise<Result<DrillPositions, string>>;
  stop(reason?: unknown): void;
}

/** Of two people at one keyboard, it is the side of the one with this name, or else both. */
function sidesOf({ record, game }: SavedGame, name: string): DrillGame[] {
  const { players } = record;
  const people = SEATS.filter((seat) => isPerson(players[seat]));
  const own = soleHuman(players) ?? people.find((seat) => players[seat].name === name);
  return people
    .filter((seat) => (own ?? seat) === seat && game.charts[seat].shots.length > 0)
    .map((seat) => ({
      game,
      seat,
      expect: fleetPriorOf(record, seat),
      shooter: { name: players[seat].name, isYou: seat === own },
    }));
}

/** It writes nothing, not even to a cache. */
function* findGames(
  store: GameStore,
  name: string,
): Steps<ListProgress, Result<DrillGames, string>> {
  const ids = yield* listIds(store);
  if (!ids.ok) return ids;
  const damaged: DamagedSave[] = [];
  const byIdentity = new Map<string, DrillGame[]>();
  for (const id of ids.value.slice(0, LATEST_SEARCHED)) {
    const saved = store.load(id);
    if (!saved.ok) damaged.push({ id, damage: saved.error });
    else if (saved.value.game.outcome) {
      const sides = sidesOf(saved.value, name);
      if (sides.length > 0) byIdentity.set(identityOf(saved.value.record), sides);
    }
    if (byIdentity.size === GAMES_DRILLED) break;
    yield { saves: [], total: ids.value.length };
  }
  return ok({ games: [...byIdentity.values()].flat(), damaged });
}

/** Sets about making the drill of that date. */
export function startDrill({ store, settings, runJob }: Services, date: string): Drill {
  const stopped = new AbortController();
  const { signal } = stopped;
  const make = async (): Drill['positions'] => {
    const found = await inSlices(findGames(store, ownName(settings.current())), { signal });
    if (!found.ok) return found;
    const { games, damaged } = found.value;
    let all!: DrillPositions['all'];
    const first = new Promise<Puzzle>((onProgress, reject) => {
      all = runJob('drill', { games, day: dayNumber(date) }, { signal, onProgress });
      all.then(([puzzle]) => onProgress(puzzle!), reject);
    });
    return ok({ damaged, first, all });
  };
  return { positions: make(), stop: (reason) => stopped.abort(reason) };
}

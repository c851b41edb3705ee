import type { Memory } from '../ai/coach/noticed-habits.js';
import { huntOf, REMEMBERED_HUNTS, type Hunt } from '../ai/computer/hunts.js';
import { REMEMBERED_FLEETS } from '../ai/computer/shooter.js';
import { isComplete, type Fleet } from '../game/fleet.js';
import { isComputer } from '../game/player.js';
import { rulesKey } from '../game/rule-table.js';
import { other } from '../game/seat.js';
import { withoutCopies, type Copy } from './copies.js';
import { soleHuman } from './match/view.js';
import { MODE_SAVES } from './modes/saves.js';
import type { GameRecord } from './record.js';
import { listIds, type ListProgress } from './save-list.js';
import type { Steps } from './steps.js';
import type { GameStore, SaveHeading } from './store.js';
import { summarize } from './summary.js';

// Reading every save would hold up the computer's first shot in a folder of thousands.
const SAVES_SEARCHED = 100;

export const NO_MEMORY: Memory = { fleets: [], hunts: [] };

/** Who plays `hard` in this game, and under which rules. Null for any other game. */
function challenge({ players, rules }: SaveHeading): string | null {
  const seat = soleHuman(players);
  if (seat === null) return null;
  const opponent = players[other(seat)];
  const isHard = isComputer(opponent) && opponent.level === 'hard';
  return isHard ? `${rulesKey(rules)} ${players[seat].name}` : null;
}

type Setup = SaveHeading & Pick<GameRecord, 'seed'>;

/** What the end of a game showed `hard` of a person. */
interface Lesson extends Copy {
  readonly fleet: Fleet;
  readonly hunt: Hunt;
}

function lessonOf(store: GameStore, id: string): Lesson | null {
  const saved = store.load(id);
  if (!saved.ok || !saved.value.game.outcome) return null;
  const { record, game } = saved.value;
  if (MODE_SAVES[record.mode].hasOwnEnemies) return null;
  const seat = soleHuman(record.players) ?? 0;
  const [fleet, hunted] = [record.fleets[seat], record.fleets[other(seat)]];
  if (!isComplete(fleet) || !isComplete(hunted)) return null;
  const { identity, startedAt, playedAt, outcome, shots, verdict } = summarize(saved.value);
  const copy = { id, identity, startedAt, playedAt, outcome, shots, verdict };
  return { ...copy, fleet, hunt: huntOf(hunted, game.charts[seat]) };
}

/** From the latest games that this game's player finished against `hard`, oldest first. */
export function* recall(store: GameStore, setup: Setup): Steps<ListProgress, Memory> {
  const wanted = challenge(setup);
  // A seeded game must repeat, and a fleet placed at random shows no habit.
  if (!wanted || setup.seed !== null || setup.rules.placement === 'random') return NO_MEMORY;
  const ids = yield* listIds(store);
  if (!ids.ok) return NO_MEMORY;
  // Loading them all would hold up the start of a game.
  const cache = store.cache<Lesson>('lessons');
  const cachedLesson = (id: string): Lesson | null => {
    const entry = cache.entry(id);
    const lesson = entry.value ?? lessonOf(store, id);
    if (lesson && !entry.value) entry.keep(lesson);
    return lesson;
  };
  let lessons: Lesson[] = [];
  for (const id of ids.value.slice(0, SAVES_SEARCHED)) {
    const heading = store.glance(id);
    const lesson = heading && challenge(heading) === wanted && cachedLesson(id);
    if (lesson) lessons = withoutCopies([{ ...lesson, id }, ...lessons]);
    if (lessons.length === REMEMBERED_HUNTS) break;
    yield { saves: [], total: ids.value.length };
  }
  cache.dropUnused();
  cache.write();
  return {
    fleets: lessons.slice(-REMEMBERED_FLEETS).map(({ fleet }) => fleet),
    hunts: lessons.map(({ hunt }) => hunt),
  };
}

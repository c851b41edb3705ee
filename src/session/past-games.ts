import type { Memory } from '../ai/coach/noticed-habits.js';
import { REMEMBERED_FLEETS } from '../ai/computer/habits.js';
import { huntOf, REMEMBERED_HUNTS } from '../ai/computer/hunts.js';
import { isComplete, type Fleet } from '../game/fleet.js';
import { isComputer, isAtKeyboard, type Player } from '../game/player.js';
import { rulesKey } from '../game/rule-table.js';
import type { Rules } from '../game/rules.js';
import { other, SEATS, type Pair, type Seat } from '../game/seat.js';
import { soleKeyboardSeat, type MatchView } from './match/view.js';
import type { Services } from './modes/mode.js';
import { MODE_SAVES } from './modes/saves.js';
import type { GameSetup } from './record.js';
import type { GameStore } from './store.js';
import { gamesAmong, type SaveIndex } from './summary.js';

// What a new game takes from a player's earlier ones.

export const NO_MEMORY: Memory = { fleets: [], hunts: [] };

/** The name of the person who plays `hard` in this game. Null for any other game. */
function opponentOfHard(players: Pair<Player>): string | null {
  const seat = soleKeyboardSeat(players);
  if (seat === null) return null;
  const enemy = players[other(seat)];
  return isComputer(enemy) && enemy.level === 'hard' ? players[seat].name : null;
}

/** From the latest games that this person finished against `hard`, oldest first. */
export function memoryOf(
  { store, settings }: Services,
  saves: SaveIndex,
  rules: Rules,
  name: string,
): Memory {
  // A fleet placed at random shows no habit.
  if (!settings.current().learning || rules.placement === 'random') return NO_MEMORY;
  const key = rulesKey(rules);
  const studied = gamesAmong(saves)
    .filter(({ outcome, mode }) => outcome && !MODE_SAVES[mode].hasOwnEnemies)
    .filter((save) => opponentOfHard(save.players) === name && rulesKey(save.rules) === key);
  const lessons = [...new Set(studied.map(({ id }) => id))]
    .slice(0, REMEMBERED_HUNTS)
    .reverse()
    .flatMap((id) => {
      const saved = store.load(id);
      if (!saved.ok) return [];
      const { record, game } = saved.value;
      const seat = soleKeyboardSeat(record.players) ?? 0;
      const [fleet, hunted] = [record.fleets[seat], record.fleets[other(seat)]];
      if (!isComplete(fleet) || !isComplete(hunted)) return [];
      return { fleet, hunt: huntOf(hunted, game.charts[seat]) };
    });
  return {
    fleets: lessons.slice(-REMEMBERED_FLEETS).map(({ fleet }) => fleet),
    hunts: lessons.map(({ hunt }) => hunt),
  };
}

/** What `hard` knows of its opponent in this game. A seeded game must repeat, so there it is nothing. */
export function recall(services: Services, saves: SaveIndex, setup: GameSetup): Memory {
  const name = opponentOfHard(setup.players);
  if (name === null || setup.seed !== null) return NO_MEMORY;
  return memoryOf(services, saves, setup.rules, name);
}

/** The fleet that this player last went to battle with under these rules. */
export function findLastFleet(
  store: GameStore,
  saves: SaveIndex,
  view: MatchView,
  seat: Seat,
): Fleet | null {
  const [key, { name }] = [rulesKey(view.game.rules), view.players[seat]];
  for (const { id, rules, players, outcome } of gamesAmong(saves)) {
    const own = SEATS.find((at) => isAtKeyboard(players[at]) && players[at].name === name);
    // While two people are still at it, either could look at the other's fleet this way.
    const isSecret = !outcome && soleKeyboardSeat(players) === null;
    if (own === undefined || isSecret || id === view.id || rulesKey(rules) !== key) continue;
    const saved = store.load(id);
    const fleet = saved.ok && saved.value.game.ready[own] && saved.value.record.fleets[own];
    if (fleet && isComplete(fleet)) return fleet;
  }
  return null;
}

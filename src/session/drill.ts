import type { DrillGame, DrillRequest } from '../ai/coach/drill.js';
import { isAtKeyboard } from '../game/player.js';
import { SEATS, type Seat } from '../game/seat.js';
import { dayNumber } from './dates.js';
import { soleKeyboardSeat } from './match/view.js';
import type { Services } from './modes/mode.js';
import { fleetPriorOf } from './record.js';
import { ownName } from './settings.js';
import { gamesAmong, type GameSummary, type SaveIndex } from './summary.js';

const GAMES_DRILLED = 20;

/** Of two people at one keyboard, it is the one with this name, if either has it. */
function ownSeatIn({ players }: GameSummary, name: string): Seat | undefined {
  return (
    soleKeyboardSeat(players) ??
    SEATS.find((seat) => isAtKeyboard(players[seat]) && players[seat].name === name)
  );
}

/** What to ask of the job `drill` on that date: the player's side of their latest finished games. */
export function drillRequest(
  { store, settings }: Services,
  saves: SaveIndex,
  date: string,
): DrillRequest {
  const name = ownName(settings.current());
  const seatsIn = (save: GameSummary): Seat[] =>
    SEATS.filter((seat) => (ownSeatIn(save, name) ?? seat) === seat && save.shots[seat] > 0);
  // A voyage's shots are judged by a habit that a puzzle would not show.
  const games = gamesAmong(saves)
    .filter((save) => save.outcome && !save.voyage && seatsIn(save).length > 0)
    .slice(0, GAMES_DRILLED)
    .flatMap((save): DrillGame[] => {
      const saved = store.load(save.id);
      if (!saved.ok) return [];
      const { record, game } = saved.value;
      return seatsIn(save).map((seat) => ({
        game,
        seat,
        expect: fleetPriorOf(record, seat),
        shooter: { name: save.players[seat].name, isYou: seat === ownSeatIn(save, name) },
      }));
    });
  return { games, day: dayNumber(date) };
}

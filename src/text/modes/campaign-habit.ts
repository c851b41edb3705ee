import { sameCell, type Cell } from '../../game/cell.js';
import { covers } from '../../game/ship.js';
import type { MatchView } from '../../session/match/view.js';
import { stageOf } from '../../session/modes/campaign/stages.js';
import type { Letters } from '../../session/settings.js';
import { habitOf } from './campaign-cast.js';

/** A ship by its place in the fleet, a shot, or nothing. */
export type HabitCell = number | 'shot' | null;

/** The truth behind a rumour, as a finished game showed it. */
export interface ShownHabit {
  readonly truth: string;
  readonly caption: string;
  /** As the grid is drawn. */
  readonly rows: readonly (readonly HabitCell[])[];
}

// Enough shots to show where a search begins, and too few to fill the grid.
const FIRST_SHOTS = 20;

export function shownHabit(
  { campaign, game, fleets }: MatchView,
  letters: Letters,
): ShownHabit | null {
  const { id, name, enemy } = stageOf(campaign!.stage);
  const habit = habitOf(id, letters);
  const shots = game.charts[1].shots.slice(0, FIRST_SHOTS);
  if (!habit || (enemy.hunts && shots.length === 0)) return null;
  const contentOf = (cell: Cell): HabitCell => {
    if (enemy.hunts) return shots.some((shot) => sameCell(shot.cell, cell)) ? 'shot' : null;
    const ship = fleets[1].findIndex((one) => one && covers(one, cell));
    return ship < 0 ? null : ship;
  };
  // Every stage's grid is square.
  const side = Array.from({ length: game.rules.width }, (_, at) => at);
  return {
    truth: habit.truth,
    caption: enemy.hunts ? `${name}'s first shots` : `${name}'s fleet`,
    rows: side.map((y) =>
      side.map((x) => contentOf(letters === 'rows' ? { col: y, row: x } : { col: x, row: y })),
    ),
  };
}

import { sameCell, type Cell } from '../../game/cell.js';
import { covers } from '../../game/ship.js';
import type { MatchView } from '../../session/match/view.js';
import type { StageProgress } from '../../session/modes/campaign/progress.js';
import type { Stage } from '../../session/modes/campaign/stages.js';
import type { Letters } from '../../session/settings.js';
import { habitOf, SCRIPTS } from './campaign-cast.js';

/** After so many losses with no win, each of these is given. The coach's tip comes with every loss. */
const LOSSES_FOR = { plainWords: 2, hints: 3 };

// Enough shots to show where a search begins, and too few to fill the grid.
const FIRST_SHOTS = 20;

export function isDue(help: keyof typeof LOSSES_FOR, { wins, losses }: StageProgress): boolean {
  return wins === 0 && losses >= LOSSES_FOR[help];
}

/** It says whether it is of use in hiding or in aiming. */
export function describeRumour({ id, enemy }: Stage, letters: Letters): string[] {
  const habit = habitOf(id, letters);
  const use = enemy.hunts ? 'So where should you hide?' : 'So where should you fire?';
  return habit ? [`Rumour: ${habit.rumour} ${use}`] : [];
}

/** The rumour or, for a player who is stuck, what to do in plain words. */
export function describeClue(record: StageProgress, letters: Letters): string[] {
  const { stage } = record;
  if (!isDue('plainWords', record)) return describeRumour(stage, letters);
  return [`Advice: ${habitOf(stage.id, letters)?.truth ?? SCRIPTS[stage.id].advice!}`];
}

/** A ship by its place in the fleet, a shot, or nothing. */
export type HabitCell = number | 'shot' | null;

/** The truth behind a rumour, as a finished game showed it. */
export interface ShownHabit {
  readonly truth: string;
  readonly caption: string;
  /** As the grid is drawn. */
  readonly rows: readonly (readonly HabitCell[])[];
}

function shownHabit(
  { game, fleets }: MatchView,
  { id, name, enemy }: Stage,
  letters: Letters,
): ShownHabit | null {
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

/** What a finished game leads on to. `askForHint` is the way to a hint, as in `press 5`. */
export function helpAfter(
  view: MatchView,
  record: StageProgress,
  letters: Letters,
  askForHint: string,
): { habit: ShownHabit | null; advice: string[] } {
  const isStuck = isDue('plainWords', record);
  // A rumour stays a riddle for a second try.
  const isTold = view.game.outcome?.winner === 0 || record.wins > 0 || isStuck;
  const habit = isTold ? shownHabit(view, record.stage, letters) : null;
  const advice = isStuck && !habit ? describeClue(record, letters) : [];
  const offer = `Stuck? In the battle, ${askForHint} to see where ships are likely. A win still earns its first star.`;
  return { habit, advice: isDue('hints', record) ? [...advice, offer] : advice };
}

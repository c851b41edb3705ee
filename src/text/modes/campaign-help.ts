import type { StageProgress } from '../../session/modes/campaign/progress.js';
import type { Stage } from '../../session/modes/campaign/stages.js';
import type { Letters } from '../../session/settings.js';
import { habitOf, SCRIPTS } from './campaign-cast.js';

/** After so many losses with no win, each of these is given. The coach's tip comes with every loss. */
const LOSSES_FOR = { plainWords: 2, hints: 3 };

type Results = Pick<StageProgress, 'wins' | 'losses'>;

export function isDue(help: keyof typeof LOSSES_FOR, record: Results | undefined): boolean {
  return record?.wins === 0 && record.losses >= LOSSES_FOR[help];
}

/** A rumour stays a riddle for a second try. */
export function isRumourTold(record: Results | undefined): boolean {
  return Boolean(record?.wins) || isDue('plainWords', record);
}

/** It says whether it is of use in hiding or in aiming. */
export function describeRumour({ id, enemy }: Stage, letters: Letters): string[] {
  const habit = habitOf(id, letters);
  const use = enemy.hunts ? 'So where should you hide?' : 'So where should you fire?';
  return habit ? [`Rumour: ${habit.rumour} ${use}`] : [];
}

/** The rumour or, for a player who is stuck, what to do in plain words. */
export function describeClue(
  stage: Stage,
  letters: Letters,
  record: Results | undefined,
): string[] {
  if (!isDue('plainWords', record)) return describeRumour(stage, letters);
  return [`Advice: ${habitOf(stage.id, letters)?.truth ?? SCRIPTS[stage.id].advice!}`];
}

/** `how` is what asks for a hint, as in `press 5`. */
export function offerHints(how: string, record: Results | undefined): string[] {
  return isDue('hints', record)
    ? [
        `Stuck? In the battle, ${how} to see where ships are likely. A win still earns its first star.`,
      ]
    : [];
}

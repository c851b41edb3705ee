import { DRILL_LENGTH } from '../../ai/coach/drill.js';
import type { Puzzle } from '../../ai/coach/puzzles.js';
import type { Games } from '../../session/games.js';
import { inSlices } from '../../session/steps.js';
import type { Dialogue } from './dialogue.js';
import { askPuzzles } from './puzzles.js';

/** Asks the day's five positions. The later ones are found while the first is being answered. */
export async function drill(io: Dialogue, games: Games): Promise<void> {
  const found = await inSlices(games.drill(), { signal: io.interrupted });
  if (!found.ok) return io.say(found.error);
  io.say(...found.value.damaged.map(({ damage }) => `Passed over: ${damage}`));

  const over = new AbortController();
  let onProgress!: (first: Puzzle) => void;
  const first = new Promise<Puzzle>((resolve) => (onProgress = resolve));
  const signal = AbortSignal.any([io.interrupted, over.signal]);
  const all = games.runJob('drill', found.value.request, { signal, onProgress });
  const puzzleAt = async (at: number): Promise<Puzzle> => {
    const fromAll = all.then((puzzles) => puzzles[at]!);
    return at === 0 ? Promise.race([first, fromAll]) : fromAll;
  };
  try {
    await askPuzzles(io, games.runJob, { title: 'Drill', total: DRILL_LENGTH, puzzleAt });
  } finally {
    over.abort();
  }
}

import { DRILL_LENGTH } from '../../ai/coach/drill.js';
import type { Puzzle } from '../../ai/coach/puzzles.js';
import type { Drill } from '../../session/drill.js';
import type { Games } from '../../session/games.js';
import type { Dialogue } from './dialogue.js';
import { askPuzzles } from './puzzles.js';

/** Asks the day's five positions. The later ones are found while the first is being answered. */
export async function askDrill(io: Dialogue, games: Games, drill: Drill): Promise<void> {
  const stop = (): void => drill.stop(io.interrupted.reason);
  io.interrupted.addEventListener('abort', stop);
  try {
    const positions = await drill.positions;
    if (!positions.ok) return io.say(positions.error);
    const { damaged, first, all } = positions.value;
    io.say(...damaged.map(({ damage }) => `Passed over: ${damage}`));
    const puzzleAt = async (at: number): Promise<Puzzle> => (at === 0 ? first : (await all)[at]!);
    await askPuzzles(io, games.runJob, { title: 'Drill', total: DRILL_LENGTH, puzzleAt });
  } finally {
    io.interrupted.removeEventListener('abort', stop);
    stop();
  }
}

import { DRILL_LENGTH } from '../../ai/coach/drill.js';
import type { Puzzle } from '../../ai/coach/puzzles.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Dialogue } from './dialogue.js';
import { askPuzzles } from './puzzles.js';
import { readSaves } from './read-saves.js';

/** Asks the day's five positions. The later ones are found while the first is being answered. */
export async function askDrill(io: Dialogue, games: GameLibrary): Promise<void> {
  const saves = await readSaves(io, games);
  io.say(...saves.flatMap((save) => ('damage' in save ? `Passed over: ${save.damage}` : [])));
  const left = new AbortController();
  const leave = (): void => left.abort(io.interrupted.reason);
  io.interrupted.addEventListener('abort', leave);
  let all!: Promise<readonly Puzzle[]>;
  const first = new Promise<Puzzle>((onProgress, reject) => {
    all = games.runJob('drill', games.drillRequest(saves), { signal: left.signal, onProgress });
    all.then(([puzzle]) => onProgress(puzzle!), reject);
  });
  const puzzleAt = async (at: number): Promise<Puzzle> => (at === 0 ? first : (await all)[at]!);
  try {
    await askPuzzles(io, games.runJob, { title: 'Drill', total: DRILL_LENGTH, puzzleAt });
  } finally {
    io.interrupted.removeEventListener('abort', leave);
    leave();
  }
}

import { cellsOf } from '../../src/game/ship.js';
import { enemyOf } from '../../src/session/modes/voyage/enemies.js';
import { unwrap } from './games.js';
import { scratchFolder } from './program.js';
import { libraryIn, savesOf } from './saves.js';

export const shipCellsOf = (voyage: number, enemy: number) =>
  enemyOf(voyage, enemy).fleet.flatMap(cellsOf);

/** Plays on with that voyage: `W` sinks the enemy without a miss, `L` resigns, and `P` only places. */
export async function sail(story: string, number = 7, folder = scratchFolder()) {
  const games = libraryIn(folder);
  for (const end of story) {
    const match = unwrap(games.modes.voyage.open(await savesOf(games), number));
    const person = match.person(0);
    match.start({ pauseMs: 0 });
    person.placeAtRandom('all');
    person.ready();
    if (end === 'L') person.resign();
    for (const cell of end === 'W' ? shipCellsOf(number, match.view().voyage!.enemy) : []) {
      person.fire([cell]);
      await match.hurry();
    }
    match.close();
  }
  return folder;
}

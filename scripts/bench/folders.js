// Folders of many saves, with the index and without.
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { game, runPiped, SCATTERED_CELLS } from './rig.js';
import { newFolder } from './scratch.js';

export const [FEW, MANY] = [1000, 10_000];

const GAMES_PLAYED = 5;
// The index does not trust a file that changed in the two seconds before it was read.
const TRUSTED_AFTER_MS = 3000;

/** The text of the save of a whole game against `hard`, played through the program. */
function playedSave(seed) {
  const folder = newFolder();
  const input = ['random', ...SCATTERED_CELLS].join('\n');
  runPiped(game(folder, 'new', '--vs', 'hard', '--seed', `${seed}`), { input });
  const name = readdirSync(folder).find((one) => !one.startsWith('.'));
  // As in a player's own games.
  return readFileSync(join(folder, name), 'utf8').replace(`"seed": ${seed}`, '"seed": null');
}

const played = Array.from({ length: GAMES_PLAYED }, (_, seed) => playedSave(seed));

/** Finished games, an hour apart. The start tells them from one another, as their moves repeat. */
export function folderOfGames(count) {
  const folder = newFolder();
  for (let number = 0; number < count; number++) {
    const time = new Date(Date.UTC(2020, 0, 1, number)).toISOString();
    const id = `${time.slice(0, 10).replaceAll('-', '')}-${String(number).padStart(5, '0')}`;
    const save = played[number % GAMES_PLAYED];
    const text = save.replace(/(?<="(started|played)At": ").*(?=")/g, time);
    writeFileSync(join(folder, `${id}.json`), text);
  }
  return folder;
}

/** Lists the saves until the newest is old enough for the index to trust, and once more. */
export function withIndex(folder) {
  const trustedAt = statSync(folder).mtimeMs + TRUSTED_AFTER_MS;
  let began;
  do {
    began = Date.now();
    runPiped(game(folder, 'list'));
  } while (began < trustedAt);
  return folder;
}

export function withoutIndex(folder) {
  rmSync(join(folder, '.battleship-cache'), { recursive: true, force: true });
  return folder;
}

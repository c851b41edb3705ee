// The most memory that playing, `export` and `import` take with a large folder.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEY } from '../pseudo-terminal.js';
import { folderOfGames, MANY, withIndex } from './folders.js';
import { reportValue } from './report.js';
import { CTRL_C, game, GAME_OVER, lap, peakOf, runPiped, SCATTERED_CELLS, Timed } from './rig.js';
import { newFolder } from './scratch.js';

const SETTINGS = { animation: false, setup: { vs: 'hard' } };

/** A lap of the grid before each shot, until the game is over and the coach has scored it. */
async function battle(program) {
  for (const cell of SCATTERED_CELLS) {
    for (const { key, shows } of lap(10)) await program.press(key, shows);
    await program.press(cell + KEY.enter, new RegExp(`to fire +Aim: ${cell}\\b|${GAME_OVER}`));
    if (program.text.includes(GAME_OVER)) break;
    await program.press('A1', /a1_/i);
  }
  await program.sees(/Skill \d+/);
}

async function play(args, env) {
  const program = new Timed(args, env);
  // Home names the last game once it has read the folder.
  await program.sees(/Computer \(hard\)|No saved game yet/);
  await program.press('p', '0 of 5 placed');
  await program.press('x', '5 of 5 placed');
  await program.press(KEY.enter, 'to fire');
  await battle(program);
  program.send(CTRL_C);
  await program.exited;
}

/** `export` and `import` both end by saying how many games they carried. */
function carry(args, env) {
  const output = runPiped(args, { env });
  if (!output.replaceAll(',', '').includes(` ${MANY} games`)) throw new Error(output);
}

const folder = folderOfGames(MANY);
const file = join(newFolder(), 'export.json');
reportValue(`export, ${MANY} saves (MB)`, await peakOf(game(folder, 'export', file), carry), 500);
const imported = await peakOf(game(newFolder(), 'import', file), carry);
reportValue(`import, ${MANY} saves (MB)`, imported, 500);

// Side by side, since most of a game is the computer's pauses.
const [empty, indexed, unindexed] = await Promise.all(
  [newFolder(), withIndex(folder), folderOfGames(MANY)].map((saves) => {
    writeFileSync(join(saves, '.settings.json'), JSON.stringify(SETTINGS));
    return peakOf(game(saves), play);
  }),
);
reportValue('Playing, an empty folder (MB)', empty, 170);
reportValue(`Playing, ${MANY} saves (MB)`, indexed, 280);
reportValue(`Playing, ${MANY} saves, no index (MB)`, unindexed, 280);

import { ok } from '../game/result.js';
import type { Library } from '../library/library.js';
import type { Match } from '../match/match.js';
import { typedWords } from '../game/typed.js';
import { describeHomeEntry, HOME_MENU, HOW_TO_PLAY, type HomeEntry } from '../text/home.js';
import { quoted } from '../text/printable.js';
import { ADVICE_DEFAULTS, ADVICE_FORM, adviseFromForm } from '../forms/advice.js';
import { HOST_FORM, hostFromForm, JOIN_FORM, joinFromForm } from '../forms/network.js';
import { INVITE_FORM, inviteFromForm, inviteValues } from '../forms/network.js';
import { rememberSetup, setupForm, setupOf } from '../forms/setup.js';
import { oneOf } from '../text/words.js';
import { COMMANDS, isQuitWord, parseCommand } from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';
import { fillForm } from './forms.js';
import { NOTHING, savedGames, showStats, type MenuResult } from './saved-games.js';
import { askSettings, setByLine } from './settings.js';

/** A refused set-up is asked again, with the answers kept. */
async function newGame(io: Dialogue, library: Library): Promise<Match> {
  const form = setupForm(library.settings.current().learning);
  for (let values = library.settings.current().setup; ;) {
    values = await fillForm(io, form, values);
    const setup = setupOf(form, values);
    if (setup.ok) {
      rememberSetup(library.settings, values);
      return library.start(setup.value);
    }
    io.say(setup.error);
  }
}

async function follow(io: Dialogue, library: Library, entry: HomeEntry): Promise<MenuResult> {
  const { setup: remembered } = library.settings.current();
  switch (entry) {
    case 'new':
      return ok(await newGame(io, library));
    case 'load':
      return library.openLatest();
    case 'saved':
    case 'replays':
      return savedGames(io, library, entry === 'saved' ? 'all' : 'finished');
    case 'stats':
      return showStats(io, library);
    case 'daily':
      return library.dailies.open();
    case 'host':
      return hostFromForm(library, await fillForm(io, HOST_FORM, remembered));
    case 'invite':
      return inviteFromForm(
        library,
        await fillForm(io, INVITE_FORM, inviteValues(library.settings)),
      );
    case 'join':
      return joinFromForm(library, await fillForm(io, JOIN_FORM, remembered));
    case 'advise':
      return adviseFromForm(library, await fillForm(io, ADVICE_FORM, ADVICE_DEFAULTS));
    case 'settings':
      await askSettings(io);
      return NOTHING;
    case 'help':
      io.say(...HOW_TO_PLAY, 'In a battle, a position like B7 fires.', ...Object.values(COMMANDS));
      return NOTHING;
    case 'quit':
      throw new Quit();
  }
}

/** The main menu, until it leads to a game. */
export async function home(io: Dialogue, library: Library): Promise<Match> {
  const latest = library.latest();
  const today = library.dailies.todaysTry();
  const entries = HOME_MENU.map(
    (entry, at) =>
      `${at + 1}. ${entry.label} (${entry.word}): ${describeHomeEntry(entry, latest, today)}`,
  );
  const numbered = HOME_MENU.map(({ word }, at) => `${at + 1} ${word}`).join(', ');
  const words = `Type ${oneOf(HOME_MENU.map(({ word }) => word))}.`;
  io.say('Battleship', ...(io.isBrief ? [words] : entries));
  for (;;) {
    const prompt = io.isBrief ? 'Home?' : `Home. Type a number or a word: ${numbered}`;
    const line = await io.ask(prompt);
    const typed = typedWords(line);
    if (isQuitWord(typed)) throw new Quit();
    const command = parseCommand(line);
    if (command?.name === 'settings' && command.rest) {
      io.say(setByLine(io, command.rest));
      continue;
    }
    const entry = HOME_MENU.find(({ word, label }, at) =>
      [word, label.toLowerCase(), String(at + 1)].includes(typed),
    );
    if (!entry && typed)
      io.say(`${quoted(typed)} is not on the menu.`, ...(io.isBrief ? [words] : []));
    const choice = entry ? await follow(io, library, entry.word) : NOTHING;
    if (!choice.ok) io.say(choice.error);
    else if (choice.value) return choice.value;
  }
}

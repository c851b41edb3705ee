import { ok } from '../../game/result.js';
import { typedWords } from '../../game/typed.js';
import type { Games } from '../../session/games.js';
import type { Match } from '../../session/match/match.js';
import {
  HOST_FORM,
  hostFromForm,
  INVITE_FORM,
  inviteFromForm,
  inviteValues,
  JOIN_FORM,
  joinFromForm,
} from '../../text/forms/network.js';
import { rememberSetup, setupForm, setupOf } from '../../text/forms/setup.js';
import { describeHomeEntry, HOME_MENU, HOW_TO_PLAY, type HomeEntry } from '../../text/home.js';
import { ADVICE_DEFAULTS, ADVICE_FORM, adviseFromForm } from '../../text/modes/advice-form.js';
import { quoted } from '../../text/printable.js';
import { oneOf } from '../../text/words.js';
import { COMMANDS, isQuitWord, parseCommand } from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';
import { fillForm } from './forms.js';
import { NOTHING, savedGames, showStats, type MenuResult } from './saved-games.js';
import { askSettings, setByLine } from './settings.js';

/** A refused set-up is asked again, with the answers kept. */
async function newGame(io: Dialogue, games: Games): Promise<Match> {
  const form = setupForm(games.settings.current().learning);
  for (let values = games.settings.current().setup; ;) {
    values = await fillForm(io, form, values);
    const setup = setupOf(form, values);
    if (setup.ok) {
      rememberSetup(games.settings, values);
      return games.start(setup.value);
    }
    io.say(setup.error);
  }
}

async function follow(io: Dialogue, games: Games, entry: HomeEntry): Promise<MenuResult> {
  const { setup: remembered } = games.settings.current();
  switch (entry) {
    case 'new':
      return ok(await newGame(io, games));
    case 'load':
      return games.openLatest();
    case 'saved':
    case 'replays':
      return savedGames(io, games, entry === 'saved' ? 'all' : 'finished');
    case 'stats':
      return showStats(io, games);
    case 'daily':
      return games.modes.daily.open();
    case 'host':
      return hostFromForm(games, await fillForm(io, HOST_FORM, remembered));
    case 'invite':
      return inviteFromForm(games, await fillForm(io, INVITE_FORM, inviteValues(games.settings)));
    case 'join':
      return joinFromForm(games, await fillForm(io, JOIN_FORM, remembered));
    case 'advise':
      return adviseFromForm(games, await fillForm(io, ADVICE_FORM, ADVICE_DEFAULTS));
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
export async function home(io: Dialogue, games: Games): Promise<Match> {
  const latest = games.latest();
  const today = games.modes.daily.todaysAttempt();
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
    const choice = entry ? await follow(io, games, entry.word) : NOTHING;
    if (!choice.ok) io.say(choice.error);
    else if (choice.value) return choice.value;
  }
}

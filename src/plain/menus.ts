import { statsOf } from '../analysis/stats.js';
import { ok } from '../game/result.js';
import { isFinished, type Library } from '../library/library.js';
import type { Match } from '../match/match.js';
import { valueOf } from '../forms/form.js';
import { describeHomeEntry, HOME_MENU, HOW_TO_PLAY, type HomeEntry } from '../text/home.js';
import { quoted } from '../text/printable.js';
import { HOST_FORM, hostFromForm, JOIN_FORM, joinFromForm } from '../forms/network.js';
import { settingChange, SETTINGS_FORM, settingsValues } from '../forms/settings.js';
import { rememberSetup, setupForm, setupOf } from '../forms/setup.js';
import { describeStats } from '../text/stats.js';
import { COMMANDS, isQuitWord } from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';
import { fillForm } from './forms.js';
import { NOTHING, savedGames, type MenuResult } from './saved-games.js';

async function changeSettings(io: Dialogue, { settings }: Library): Promise<MenuResult> {
  const before = settingsValues(settings.current());
  const after = await fillForm(io, SETTINGS_FORM, before);
  const changes = SETTINGS_FORM.fields(after)
    .filter(({ id }) => after[id] !== before[id])
    .map((field) => settingChange(field.id, valueOf(field, after)));
  io.say(
    settings.change(changes.reduce((all, one) => ({ ...all, ...one }), {})) ?? 'Settings saved.',
  );
  return NOTHING;
}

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
    case 'stats': {
      const listed = library.list();
      if (listed.ok) io.say(...describeStats(statsOf(listed.value.filter(isFinished))));
      return listed.ok ? NOTHING : listed;
    }
    case 'host':
      return hostFromForm(library, await fillForm(io, HOST_FORM, remembered));
    case 'join':
      return joinFromForm(library, await fillForm(io, JOIN_FORM, remembered));
    case 'settings':
      return changeSettings(io, library);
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
  const entries = HOME_MENU.map(
    (entry, at) => `${at + 1}. ${entry.label} (${entry.word}): ${describeHomeEntry(entry, latest)}`,
  );
  io.say('Battleship', ...entries);
  for (;;) {
    const words = HOME_MENU.map((entry, at) => `${at + 1} ${entry.word}`).join(', ');
    const typed = (await io.ask(`Home. Type a number or a word: ${words}`)).toLowerCase();
    if (isQuitWord(typed)) throw new Quit();
    const entry = HOME_MENU.find(({ word, label }, at) =>
      [word, label.toLowerCase(), String(at + 1)].includes(typed),
    );
    if (!entry && typed) io.say(`${quoted(typed)} is not on the menu.`);
    const choice = entry ? await follow(io, library, entry.word) : NOTHING;
    if (!choice.ok) io.say(choice.error);
    else if (choice.value) return choice.value;
  }
}

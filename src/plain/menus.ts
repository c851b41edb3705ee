import { statsOf } from '../analysis/stats.js';
import { ok, type Result } from '../game/result.js';
import { isFinished, type Library, type Listing } from '../match/library.js';
import type { Match } from '../match/match.js';
import { valueOf } from '../text/form.js';
import { describeHomeEntry, HOME_MENU, HOW_TO_PLAY, type HomeEntry } from '../text/home.js';
import { describeDeletion, describeListing, NO_REPLAYS, NO_SAVES } from '../text/listing.js';
import { quoted } from '../text/names.js';
import { HOST_FORM, hostFromForm, JOIN_FORM, joinFromForm } from '../text/network-forms.js';
import { settingChange, SETTINGS_FORM, settingsValues } from '../text/settings-form.js';
import { rememberSetup, setupForm, setupOf } from '../text/setup-form.js';
import { describeStats } from '../text/stats.js';
import { COMMANDS } from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';
import { fillForm } from './forms.js';
import { replay } from './replay.js';

/** A game to play, nothing, or what went wrong. */
type Choice = Result<Match | null, string>;

const NOTHING = ok(null);

/** Lists the games and reads a line such as `2` or `delete 2`. Null for none. */
async function pickGame<T extends Listing>(
  io: Dialogue,
  listings: readonly T[],
  prompt: string,
): Promise<{ listing: T; deleting: boolean } | null> {
  io.say(...listings.map((listing, at) => `${at + 1}. ${listing.id}: ${describeListing(listing)}`));
  for (;;) {
    const line = await io.ask(`${prompt} Enter goes back.`);
    if (/^(back|)$/i.test(line)) return null;
    if (/^quit$/i.test(line)) throw new Quit();
    const [, verb, which] = /^(delete +)?(.*)$/i.exec(line) ?? [];
    const listing = listings.find(({ id }, at) => id === which || String(at + 1) === which);
    if (listing) return { listing, deleting: verb !== undefined };
    io.say(`${quoted(line)} is not one of these games.`);
  }
}

async function savedGames(
  io: Dialogue,
  library: Library,
  wanted: 'all' | 'finished',
): Promise<Choice> {
  const listed = library.list();
  if (!listed.ok) return listed;
  const listings = wanted === 'all' ? listed.value : listed.value.filter(isFinished);
  if (listings.length === 0) {
    io.say(wanted === 'all' ? NO_SAVES : NO_REPLAYS);
    return NOTHING;
  }
  const prompt = `Type a number to ${wanted === 'all' ? 'open' : 'review'} it, or delete and a number.`;
  const picked = await pickGame(io, listings, prompt);
  if (!picked) return NOTHING;
  const { listing, deleting } = picked;
  if (!deleting) {
    if (wanted === 'all' || !isFinished(listing)) return library.open(listing.id);
    await replay(io, listing, true);
    return NOTHING;
  }
  const sure = /^y(es)?$/i.test(await io.ask(`${describeDeletion(listing.id)} Type yes or no.`));
  const removed = sure ? library.remove(listing.id) : NOTHING;
  if (removed.ok) io.say(sure ? 'Deleted.' : 'Kept.');
  return removed;
}

async function changeSettings(io: Dialogue, { settings }: Library): Promise<Choice> {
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

async function follow(io: Dialogue, library: Library, entry: HomeEntry): Promise<Choice> {
  const { setup: remembered, learning } = library.settings.current();
  switch (entry) {
    case 'new': {
      const form = setupForm(learning);
      const values = await fillForm(io, form, remembered);
      const setup = setupOf(form, values);
      if (!setup.ok) return setup;
      rememberSetup(library.settings, values);
      return ok(library.start(setup.value));
    }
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
    const entry = HOME_MENU.find(({ word, label }, at) =>
      [word, label.toLowerCase(), String(at + 1)].includes(typed),
    );
    if (!entry && typed) io.say(`${quoted(typed)} is not on the menu.`);
    const choice = entry ? await follow(io, library, entry.word) : NOTHING;
    if (!choice.ok) io.say(choice.error);
    else if (choice.value) return choice.value;
  }
}

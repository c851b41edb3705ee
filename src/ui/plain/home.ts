import { typedWords } from '../../game/typed.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import { campaignProgressOf } from '../../session/modes/campaign/progress.js';
import type { SaveIndex } from '../../session/summary.js';
import { HOST_FORM, INVITE_FORM, JOIN_FORM } from '../../text/forms/network.js';
import { isNameToOffer } from '../../text/forms/settings.js';
import { looksSent } from '../../text/friends.js';
import { describeListing } from '../../text/listing.js';
import { ADVICE_DEFAULTS, ADVICE_FORM } from '../../text/modes/advice-form.js';
import { CAMPAIGN_HELP, describeCampaign } from '../../text/modes/campaign.js';
import { CHALLENGE_FORM } from '../../text/modes/challenge-form.js';
import { challengeDue } from '../../text/modes/challenge.js';
import { describeToday } from '../../text/modes/daily.js';
import { VOYAGE_HELP } from '../../text/modes/voyage.js';
import { quoted } from '../../text/printable.js';
import { HOW_TO_PLAY } from '../../text/rules.js';
import { oneOf } from '../../text/words.js';
import { hostFromForm, inviteFromForm, joinFromForm } from '../forms/network.js';
import { lastChoices } from '../forms/settings.js';
import { adviseFromForm, challengeFromForm } from '../forms/start.js';
import { helpFor, parseCommand } from './commands.js';
import { Quit, quitIfAsked, type Dialogue } from './dialogue.js';
import { askDrill } from './drill.js';
import { askSettings, fillForm, setByLine } from './forms.js';
import {
  askNewGame,
  offerRelay,
  openSent,
  savedGames,
  showRivals,
  showStats,
  transferGames,
  type MenuResult,
} from './menus.js';
import { readSaves } from './read-saves.js';

/** Scripts pick an entry by its number or its `word`, so new ones go last. */
const HOME_MENU = [
  { word: 'new', label: 'New game', help: 'Two people, or one against the computer' },
  { word: 'load', label: 'Load previous game', help: 'No saved game yet' },
  { word: 'saved', label: 'Saved games', help: 'Open or delete a game' },
  { word: 'replays', label: 'Replays', help: 'Review a finished game with the coach' },
  { word: 'stats', label: 'Stats', help: 'Records by player and rules' },
  { word: 'host', label: 'Host a network game', help: 'Get a line to send to a friend' },
  { word: 'join', label: 'Join a network game', help: "Use a friend's line" },
  { word: 'settings', label: 'Settings', help: 'Name, theme, mouse, animation, bell' },
  { word: 'help', label: 'Help', help: 'How to play' },
  { word: 'quit', label: 'Quit', help: 'Every game is already saved' },
  { word: 'invite', label: 'Invite a friend', help: 'Play online, with one line to send' },
  { word: 'daily', label: 'Daily challenge', help: 'One fleet a day, the same for everyone' },
  { word: 'advise', label: 'Adviser', help: 'For a game on a real board, on paper or on a phone' },
  { word: 'rivals', label: 'Rivals', help: 'How each series stands' },
  { word: 'challenge', label: 'Send a challenge', help: 'Play a friend by messages, on any day' },
  { word: 'accept', label: 'Accept a challenge', help: 'Paste whatever a friend sent' },
  { word: 'campaign', label: 'Campaign', help: CAMPAIGN_HELP },
  { word: 'export', label: 'Export', help: 'Write all games as one file' },
  { word: 'import', label: 'Import', help: 'Add the games of such a file' },
  { word: 'drill', label: 'Drill', help: 'Find a better shot in five positions from your games' },
  { word: 'voyage', label: 'Voyage', help: VOYAGE_HELP },
] as const;

type HomeEntry = (typeof HOME_MENU)[number]['word'];

/** In place of an entry's usual help. */
function newsOf(games: GameLibrary, saves: SaveIndex): Partial<Record<HomeEntry, string | null>> {
  const latest = games.latest(saves);
  return {
    load: latest && describeListing(latest),
    daily: describeToday(games.modes.daily.progress(saves)),
    campaign: describeCampaign(campaignProgressOf(saves)),
  };
}

async function openEntry(io: Dialogue, games: GameLibrary, entry: HomeEntry): Promise<MenuResult> {
  const remembered = lastChoices(games.settings.current());
  const saves = (): Promise<SaveIndex> => readSaves(io, games);
  switch (entry) {
    case 'new':
      return askNewGame(io, games);
    case 'load':
      return games.openLatest(await saves());
    case 'saved':
    case 'replays':
      return savedGames(io, games, entry === 'saved' ? 'all' : 'finished');
    case 'stats':
      return showStats(io, games);
    case 'drill':
      return askDrill(io, games);
    case 'rivals':
      return showRivals(io, games);
    case 'campaign':
      return games.modes.campaign.open(campaignProgressOf(await saves()));
    case 'voyage':
      return games.modes.voyage.open(await saves());
    case 'daily':
      return games.modes.daily.open(await saves());
    case 'host':
      return hostFromForm(games, await fillForm(io, HOST_FORM, remembered));
    case 'invite':
      return inviteFromForm(games, await fillForm(io, INVITE_FORM, remembered));
    case 'join':
      return offerRelay(io, await joinFromForm(games, await fillForm(io, JOIN_FORM, remembered)));
    case 'challenge':
      return challengeFromForm(games, await fillForm(io, CHALLENGE_FORM, remembered));
    case 'accept': {
      const line = await io.ask('Paste what your friend sent. Enter goes back.');
      quitIfAsked(line);
      return line === '' ? undefined : openSent(io, games, line);
    }
    case 'advise':
      return adviseFromForm(games, await fillForm(io, ADVICE_FORM, ADVICE_DEFAULTS));
    case 'export':
    case 'import':
      return transferGames(io, games, entry);
    case 'settings':
      return askSettings(io);
    case 'help':
      return io.say(...HOW_TO_PLAY, 'In a battle, a position like B7 fires.', ...helpFor());
    case 'quit':
      throw new Quit();
  }
}

/** The main menu, until it leads to a game. */
export async function home(io: Dialogue, games: GameLibrary): Promise<Match> {
  const saves = await readSaves(io, games);
  const news = newsOf(games, saves);
  const due = challengeDue(saves);
  const entries = HOME_MENU.map(
    ({ word, label, help }, at) => `${at + 1}. ${label} (${word}): ${news[word] ?? help}`,
  );
  const numbered = HOME_MENU.map(({ word }, at) => `${at + 1} ${word}`).join(', ');
  const words = `Type ${oneOf(HOME_MENU.map(({ word }) => word))}.`;
  io.say('Battleship', ...(io.isBrief ? [words] : entries));
  if (due) io.say(`${due.words}. To open that game, type next.`);
  if (io.isLive && isNameToOffer(games.settings.current(), games.latest(saves))) {
    games.settings.change({ nameOffered: true });
    io.say('To play under your own name, type it like: settings name Ann');
  }
  for (;;) {
    const prompt = io.isBrief ? 'Home?' : `Home. Type a number or a word: ${numbered}`;
    const line = await io.ask(prompt);
    const typed = typedWords(line);
    quitIfAsked(typed);
    const command = parseCommand(line);
    if (command?.name === 'settings' && command.rest.trim()) {
      io.say(setByLine(io, command.rest));
      continue;
    }
    const entry = HOME_MENU.find(({ word, label }, at) =>
      [word, label.toLowerCase(), String(at + 1)].includes(typed),
    );
    let choice: MenuResult = undefined;
    if (entry) choice = await openEntry(io, games, entry.word);
    else if (due && typed === 'next') choice = await games.open(due.id, saves);
    else if (looksSent(line)) choice = await openSent(io, games, line);
    else if (typed) io.say(`${quoted(typed)} is not on the menu.`, ...(io.isBrief ? [words] : []));
    if (choice?.ok) return choice.value;
    if (choice) io.say(choice.error);
  }
}

import { ok } from '../../game/result.js';
import { typedWords } from '../../game/typed.js';
import type { Games, News } from '../../session/games.js';
import type { Match } from '../../session/match/match.js';
import type { CampaignProgress } from '../../session/modes/campaign/progress.js';
import { unlessLarge } from '../../session/save-list.js';
import { inSlices } from '../../session/steps.js';
import {
  HOST_FORM,
  hostFromForm,
  INVITE_FORM,
  inviteFromForm,
  inviteValues,
  JOIN_FORM,
  joinFromForm,
} from '../../text/forms/network.js';
import { isNameToOffer } from '../../text/forms/settings.js';
import { lastChoices } from '../../text/forms/setup.js';
import { looksSent } from '../../text/friends.js';
import { describeListing } from '../../text/listing.js';
import { ADVICE_DEFAULTS, ADVICE_FORM, adviseFromForm } from '../../text/modes/advice-form.js';
import { CAMPAIGN_HELP, describeCampaign } from '../../text/modes/campaign.js';
import { CHALLENGE_FORM, challengeFromForm } from '../../text/modes/challenge.js';
import { describeToday } from '../../text/modes/daily.js';
import { quoted } from '../../text/printable.js';
import { HOW_TO_PLAY } from '../../text/rules.js';
import { oneOf } from '../../text/words.js';
import { helpFor, parseCommand } from './commands.js';
import { Quit, quitIfAsked, type Dialogue } from './dialogue.js';
import { askDrill } from './drill.js';
import { askSettings, fillForm, setByLine } from './forms.js';
import {
  askNewGame,
  NOTHING,
  offerRelay,
  openSent,
  savedGames,
  showRivals,
  showStats,
  transferGames,
  type MenuResult,
} from './menus.js';
import { openStage, progressForHome } from './modes/campaign.js';

/** Scripts pick an entry by its number or its `word`, so new ones go last. */
const HOME_MENU = [
  { word: 'new', label: 'New game', help: 'Two people, or one against the computer' },
  { word: 'load', label: 'Load previous game', help: 'No saved game yet' },
  { word: 'saved', label: 'Saved games', help: 'Open or delete a game' },
  { word: 'replays', label: 'Replays', help: 'Review a finished game with the coach' },
  { word: 'stats', label: 'Stats', help: 'Records by player and rules' },
  { word: 'host', label: 'Host a network game', help: 'Get a line to send to a friend' },
  { word: 'join', label: 'Join a network game', help: "Use a friend's line" },
  { word: 'settings', label: 'Settings', help: 'Theme, mouse, animation, bell' },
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
] as const;

type HomeEntry = (typeof HOME_MENU)[number]['word'];

function describeHomeEntry(
  entry: (typeof HOME_MENU)[number],
  news: News | null,
  campaign: CampaignProgress | null,
): string {
  if (entry.word === 'campaign') return describeCampaign(campaign);
  if (!news) return entry.word === 'load' ? 'The game played last' : entry.help;
  if (entry.word === 'daily') return describeToday(news.today);
  return entry.word === 'load' && news.latest ? describeListing(news.latest) : entry.help;
}

async function openEntry(io: Dialogue, games: Games, entry: HomeEntry): Promise<MenuResult> {
  const remembered = lastChoices(games.settings.current());
  switch (entry) {
    case 'new':
      return ok(await askNewGame(io, games));
    case 'load':
      return games.openLatest();
    case 'saved':
    case 'replays':
      return savedGames(io, games, entry === 'saved' ? 'all' : 'finished');
    case 'stats':
      return showStats(io, games);
    case 'drill':
      await askDrill(io, games, games.drill());
      return NOTHING;
    case 'rivals':
      return showRivals(io, games);
    case 'campaign':
      return openStage(io, games);
    case 'daily':
      return games.modes.daily.open();
    case 'host':
      return hostFromForm(games, await fillForm(io, HOST_FORM, remembered));
    case 'invite':
      return inviteFromForm(games, await fillForm(io, INVITE_FORM, inviteValues(games.settings)));
    case 'join':
      return offerRelay(io, await joinFromForm(games, await fillForm(io, JOIN_FORM, remembered)));
    case 'challenge':
      return challengeFromForm(games, await fillForm(io, CHALLENGE_FORM, remembered));
    case 'accept': {
      const line = await io.ask('Paste what your friend sent. Enter goes back.');
      quitIfAsked(line);
      return line === '' ? NOTHING : openSent(io, games, line);
    }
    case 'advise':
      return adviseFromForm(games, await fillForm(io, ADVICE_FORM, ADVICE_DEFAULTS));
    case 'export':
    case 'import':
      return transferGames(io, games, entry);
    case 'settings':
      await askSettings(io);
      return NOTHING;
    case 'help':
      io.say(...HOW_TO_PLAY, 'In a battle, a position like B7 fires.', ...helpFor());
      return NOTHING;
    case 'quit':
      throw new Quit();
  }
}

/** The main menu, until it leads to a game. */
export async function home(io: Dialogue, games: Games): Promise<Match> {
  // A person is not kept waiting for a large folder. A script gets the same lines in any folder.
  const steps = games.news();
  const news = io.isLive ? unlessLarge(steps) : await inSlices(steps, { signal: io.interrupted });
  const campaign = io.isBrief || !news ? null : await progressForHome(games);
  const entries = HOME_MENU.map(
    (entry, at) =>
      `${at + 1}. ${entry.label} (${entry.word}): ${describeHomeEntry(entry, news, campaign)}`,
  );
  const numbered = HOME_MENU.map(({ word }, at) => `${at + 1} ${word}`).join(', ');
  const words = `Type ${oneOf(HOME_MENU.map(({ word }) => word))}.`;
  io.say('Battleship', ...(io.isBrief ? [words] : entries));
  if (io.isLive && news && isNameToOffer(games.settings.current(), news.latest)) {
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
    let choice: MenuResult = NOTHING;
    if (entry) choice = await openEntry(io, games, entry.word);
    else if (looksSent(line)) choice = await openSent(io, games, line);
    else if (typed) io.say(`${quoted(typed)} is not on the menu.`, ...(io.isBrief ? [words] : []));
    if (!choice.ok) io.say(choice.error);
    else if (choice.value) return choice.value;
  }
}

import type { Listing } from '../session/games.js';
import type { CampaignProgress } from '../session/modes/campaign/progress.js';
import type { DailyAttempt } from '../session/modes/daily/streak.js';
import { describeListing } from './listing.js';
import { CAMPAIGN_HELP, describeCampaign } from './modes/campaign.js';
import { describeToday } from './modes/daily.js';

/** Plain mode's home. Scripts pick an entry by its number or its `word`, so new ones go last. */
export const HOME_MENU = [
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

export type HomeEntry = (typeof HOME_MENU)[number]['word'];

export function describeHomeEntry(
  entry: (typeof HOME_MENU)[number],
  latest: Listing | null,
  today: DailyAttempt | null,
  campaign: CampaignProgress | null,
): string {
  if (entry.word === 'campaign') return describeCampaign(campaign);
  if (entry.word === 'daily') return describeToday(today);
  return entry.word === 'load' && latest ? describeListing(latest) : entry.help;
}

export const HOW_TO_PLAY = [
  'Each player hides a fleet on a grid, then fires at the cells of the other grid.',
  'A shot is a miss, a hit or a sinking. Sink the whole enemy fleet to win.',
  'Every move is saved, so you can quit at any time and load the game later.',
] as const;

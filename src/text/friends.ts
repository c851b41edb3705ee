import { fail, ok, type Result } from '../game/result.js';
import { NO_LIVE_GAMES, type GameLibrary, type Opened } from '../session/game-library.js';
import { findMessages, type MessageError } from '../session/modes/challenge/messages.js';
import type { SaveIndex } from '../session/summary.js';
import { joinOptions } from './forms/network.js';
import { parseInvitation } from './invitation.js';
import { acceptLine, previewLine, readChallengeLines } from './modes/challenge-lines.js';
import { JOINING_ONLINE } from './network.js';

/** The ways to start a game with a friend. A `live` one needs the network. */
export const WAYS_TO_ASK = [
  {
    word: 'invite',
    live: true,
    label: 'Invite someone anywhere',
    help: 'Play now, over the internet. You choose the rules, and get a code to send.',
  },
  {
    word: 'host',
    live: true,
    label: 'Invite someone on this network',
    help: 'Play now, on the same Wi-Fi. You choose the rules, and get a code to send.',
  },
  {
    word: 'challenge',
    live: false,
    label: 'Send a challenge',
    help: 'Play by messages, each in your own time. You hide a fleet, and get a code to send.',
  },
] as const;

export type WayToAsk = (typeof WAYS_TO_ASK)[number]['word'];

interface Preview {
  /** What opening it does, in a word or two. */
  readonly verb: string;
  /** What the player should know first. */
  readonly notes: readonly string[];
  /** Whether it starts a game in which the player has no name yet. */
  readonly asksName: boolean;
}

/** Whatever a friend sent, understood. Nothing is contacted or saved until `open`. */
interface Sent {
  /** Whether the player's name bears on it. */
  readonly takesName: boolean;
  /** To read while it opens. */
  readonly whileOpening: readonly string[];
  /** `name` is the player's, if they gave one. An error is the one that `open` would give. */
  preview(saves: SaveIndex, name: string | undefined): Result<Preview, string>;
  open(saves: SaveIndex, name: string | undefined, signal?: AbortSignal): Opened;
}

function readInvitation(games: GameLibrary, text: string): Result<Sent, string> {
  const invitation = parseInvitation(text);
  if (!invitation.ok) return invitation;
  if (!games.hasNetwork) return fail(NO_LIVE_GAMES);
  const options = joinOptions(games.settings, invitation.value);
  if (!options.ok) return options;
  const notes = invitation.value.address ? [] : JOINING_ONLINE;
  return ok({
    takesName: true,
    whileOpening: notes,
    preview: () => ok({ verb: 'join', notes, asksName: true }),
    open: (_, name, signal) => games.join({ ...options.value, name, signal }),
  });
}

export function readSentChallenge(games: GameLibrary, text: string): Result<Sent, string> {
  const read = readChallengeLines(text);
  if (!read.ok) return read;
  return ok({
    takesName: read.value.messages.some(({ kind }) => kind === 'challenge'),
    whileOpening: [],
    preview: (saves, name) => previewLine(games, saves, read.value, name),
    open: (saves, name) => acceptLine(games, saves, text, name),
  });
}

function faultOf(text: string): MessageError['code'] | null {
  const read = findMessages(text);
  return read.ok ? null : read.error.code;
}

/** Whether the rest of a wrapped line may be still to come. */
export function isCutShort(text: string): boolean {
  const read = findMessages(text);
  const problem = read.ok ? read.value.problem : read.error;
  return problem?.code === 'cut' || /\bbattleship( accept| join)?\s*$/i.test(text);
}

/** Whether the text was meant as a friend's line, even if it cannot be read as one. */
export function looksSent(text: string): boolean {
  if (faultOf(text) !== 'no-line' || parseInvitation(text).ok) return true;
  return /\bbattleship (join|accept)\b|\w:\d+\s+\w|\w{4}-\w{4}-/i.test(text);
}

/** The one way in for a line from a friend, wherever it was pasted. */
export function readSent(games: GameLibrary, text: string): Result<Sent, string> {
  const fault = faultOf(text);
  if (fault === null) return readSentChallenge(games, text);
  if (parseInvitation(text).ok) return readInvitation(games, text);
  if (!looksSent(text))
    return fail('There is no invitation or challenge in that. Paste all that your friend sent.');
  const isChallenge = fault !== 'no-line' || /\baccept\b/i.test(text);
  return isChallenge ? readSentChallenge(games, text) : readInvitation(games, text);
}

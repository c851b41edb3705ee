import { fail, ok, type Result } from '../game/result.js';
import { NO_LIVE_GAMES, type Games, type Opened } from '../session/games.js';
import { findMessage, type MessageError } from '../session/modes/challenge/messages.js';
import { joinOptions } from './forms/network.js';
import { parseInvitation } from './invitation.js';
import { acceptLine, readChallengeLine } from './modes/challenge.js';
import { cleanName } from './names.js';
import { JOINING_ONLINE } from './network.js';
import { defaultName } from './words.js';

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

/** Whatever a friend sent, understood. Nothing is contacted or saved until `open`. */
interface Sent {
  /** What opening it does, in a word or two. */
  readonly verb: string;
  /** What the player should know first. */
  readonly notes: readonly string[];
  /** Whether it starts a game in which the player has no name yet. */
  readonly asksName: boolean;
  /** `name` is the player's, if they gave one. */
  open(name: string | undefined, signal?: AbortSignal): Opened;
}

function readInvitation(games: Games, text: string): Result<Sent, string> {
  const invitation = parseInvitation(text);
  if (!invitation.ok) return invitation;
  if (!games.hasNetwork) return fail(NO_LIVE_GAMES);
  const options = joinOptions(games.settings, invitation.value);
  if (!options.ok) return options;
  return ok({
    verb: 'join',
    notes: invitation.value.address ? [] : JOINING_ONLINE,
    asksName: true,
    open: (name, signal) => games.join({ ...options.value, name, signal }),
  });
}

export function readSentChallenge(games: Games, text: string): Result<Sent, string> {
  const message = readChallengeLine(text);
  if (!message.ok) return message;
  const { kind, name } = message.value;
  return ok({
    verb: kind === 'result' ? 'see it' : 'play',
    notes: [
      `This is a ${kind} ${kind === 'result' ? 'for' : 'from'} ${cleanName(name, 'a friend')}.`,
    ],
    asksName: kind === 'challenge',
    open: (own = defaultName(1)) => acceptLine(games, text, own),
  });
}

function faultOf(text: string): MessageError['code'] | null {
  const message = findMessage(text);
  return message.ok ? null : message.error.code;
}

/** Whether the rest of a wrapped line may be still to come. */
export function isCutShort(text: string): boolean {
  return faultOf(text) === 'cut' || /\bbattleship( accept| join)?\s*$/i.test(text);
}

/** Whether the text was meant as a friend's line, even if it cannot be read as one. */
export function looksSent(text: string): boolean {
  if (faultOf(text) !== 'no-line' || parseInvitation(text).ok) return true;
  return /\bbattleship (join|accept)\b|\w:\d+\s+\w|\w{4}-\w{4}-/i.test(text);
}

/** The one way in for a line from a friend, wherever it was pasted. */
export function readSent(games: Games, text: string): Result<Sent, string> {
  const fault = faultOf(text);
  if (fault === null) return readSentChallenge(games, text);
  if (parseInvitation(text).ok) return readInvitation(games, text);
  if (!looksSent(text))
    return fail('There is no invitation or challenge in that. Paste all that your friend sent.');
  const isChallenge = fault !== 'no-line' || /\baccept\b/i.test(text);
  return isChallenge ? readSentChallenge(games, text) : readInvitation(games, text);
}

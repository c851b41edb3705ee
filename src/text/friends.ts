import { fail, ok, type Result } from '../game/result.js';
import { findMessages, type MessageError } from '../session/modes/challenge/messages.js';
import { parseInvitation } from './invitation.js';
import { namesVoyage } from './modes/voyage.js';

/** The ways to start a game with a friend. A `live` one needs the network. */
export const WAYS_TO_ASK = [
  {
    word: 'invite',
    live: true,
    label: 'Invite someone anywhere',
    help: 'Play now, over the internet. You choose the rules, and get a line to send.',
  },
  {
    word: 'host',
    live: true,
    label: 'Invite someone on this network',
    help: 'Play now, on the same Wi-Fi. You choose the rules, and their phone or terminal joins.',
  },
  {
    word: 'challenge',
    live: false,
    label: 'Send a challenge',
    help: 'Play by messages, each in your own time. You hide a fleet, and get a line to send.',
  },
] as const;

export type WayToAsk = (typeof WAYS_TO_ASK)[number]['word'];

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
  if (faultOf(text) !== 'no-line' || parseInvitation(text).ok || namesVoyage(text)) return true;
  return /\bbattleship (join|accept)\b|\w:\d+\s+\w|\w{4}-\w{4}-/i.test(text);
}

/** What the text was meant as, so that one which cannot be read is refused in the right words. */
export function kindSent(text: string): Result<'challenge' | 'invitation' | 'voyage', string> {
  const fault = faultOf(text);
  if (fault === null) return ok('challenge');
  if (parseInvitation(text).ok) return ok('invitation');
  if (namesVoyage(text)) return ok('voyage');
  if (!looksSent(text))
    return fail('There is no invitation or challenge in that. Paste all that your friend sent.');
  return ok(fault !== 'no-line' || /\baccept\b/i.test(text) ? 'challenge' : 'invitation');
}

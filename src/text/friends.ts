import { fail, ok, type Result } from '../game/result.js';
import { findMessages } from '../session/modes/challenge/messages.js';
import { parseInvitation } from './invitation.js';
import { namesVoyage } from './modes/voyage.js';

/** Whether the rest of a wrapped line may be still to come. */
export function isCutShort(text: string): boolean {
  const read = findMessages(text);
  const problem = read.ok ? read.value.problem : read.error;
  return problem?.code === 'cut' || /\bbattleship( accept| join)?\s*$/i.test(text);
}

/** What the text was meant as, so that one which cannot be read is refused in the right words. */
export function kindSent(text: string): Result<'challenge' | 'invitation' | 'voyage', string> {
  const read = findMessages(text);
  if (read.ok) return ok('challenge');
  if (parseInvitation(text).ok) return ok('invitation');
  if (namesVoyage(text)) return ok('voyage');
  if (read.error.code !== 'no-line') return ok('challenge');
  if (!/\bbattleship (join|accept)\b|\w:\d+\s+\w|\w{4}-\w{4}-/i.test(text))
    return fail('There is no invitation or challenge in that. Paste all that your friend sent.');
  return ok(/\baccept\b/i.test(text) ? 'challenge' : 'invitation');
}

/** Whether the text was meant as a friend's line, even if it cannot be read as one. */
export function looksSent(text: string): boolean {
  return kindSent(text).ok;
}

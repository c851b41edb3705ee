import { UNNAMED_FRIEND } from '../../game/player.js';
import { fail, type Result } from '../../game/result.js';
import { soleKeyboardSeat, type MatchView } from '../../session/match/view.js';
import type {
  ChallengeError,
  ChosenPlan,
  Opener,
} from '../../session/modes/challenge/accepting.js';
import { kindOf } from '../../session/modes/challenge/exchange.js';
import { LONGEST_MESSAGE } from '../../session/modes/challenge/line.js';
import { findMessages, type SentLines } from '../../session/modes/challenge/messages.js';
import { summarize } from '../../session/summary.js';
import { cleanName, nameUnlike } from '../names.js';
import { describeRulesError } from '../refusals.js';

// What is said of the lines that a friend sent.

const cleanFriend = (name: string): string => cleanName(name, UNNAMED_FRIEND);

function describeError(error: ChallengeError): string {
  const again = 'Ask your friend to send it again, and copy all of it.';
  switch (error.code) {
    case 'too-long':
      return `That is over ${LONGEST_MESSAGE} characters, and no challenge is so long. Give just the line.`;
    case 'no-line':
      return 'There is no challenge in that. Its code is a long word that starts with BS.';
    case 'cut':
      return `That line is cut short. ${again}`;
    case 'damaged':
      return `That line is damaged: part of it has been changed or lost. ${again}`;
    case 'newer':
      return 'That line is from a newer Battleship. Update to play it.';
    case 'malformed':
      return 'That line is damaged: it holds something that no challenge does.';
    case 'salvo':
      return 'A challenge cannot use salvo rules: how many shots you get depends on the other hunt. A salvo of a fixed size works.';
    case 'altered':
      return 'That line does not fit the challenge that is saved here: its fleet or its rules have been altered.';
    case 'other-hunt':
      return `That result is for ${error.name}, but its shots are not those of the hunt that ${error.name} has saved here.`;
    case 'other-ending':
      return 'That result does not fit the battle that is saved here, which went differently.';
    case 'own-challenge':
      return 'That is your own challenge. It is for a friend: send it to them.';
    case 'own-reply':
      return `That is your own reply. It is for ${error.name}: send it to them.`;
    case 'others-reply':
      return `That is somebody else's reply. It is for ${error.name}.`;
    case 'own-result':
      return `That is your own result. It is for ${error.name}: send it to them.`;
    case 'others-result':
      return `That is the result of a battle with ${error.name}. It is for them.`;
    case 'unanswered':
      return error.kind === 'reply'
        ? `That reply from ${cleanFriend(error.name)} was made by an older Battleship, so it opens only where the challenge is saved.`
        : `That result for ${cleanFriend(error.name)} was made by an older Battleship, so it opens only where their hunt is saved.`;
    case 'bad-rules':
      return `That line holds impossible rules. ${describeRulesError(error.error)}`;
    case 'impossible':
      // The refusal itself could tell where a hidden ship lies.
      return `That line holds ${error.part === 'fleet' ? 'an impossible fleet' : 'impossible shots'}, so it was not played.`;
    case 'store':
      return error.problem;
  }
}

export function inWords<T>(result: Result<T, ChallengeError>): Result<T, string> {
  return result.ok ? result : fail(describeError(result.error));
}

export function readChallengeLines(text: string): Result<SentLines, string> {
  return inWords(findMessages(text));
}

export function openerCalled(name: string | undefined): Opener {
  return { name, clean: (theirs, taken = '') => nameUnlike(cleanFriend(theirs), taken, 1) };
}

/** Null if none is. */
export function describeWaiting({ waiting }: Pick<ChosenPlan, 'waiting'>): string | null {
  if (waiting.length > 1) return `${waiting.length} more lines are waiting in that message.`;
  return waiting[0] ? `One more line is waiting in that message: a ${waiting[0]}.` : null;
}

/** Whom a line is for, where no save says so. */
export function describeAddressee(
  { isFromElsewhere }: Pick<ChosenPlan, 'isFromElsewhere'>,
  { challenge, players }: Pick<MatchView, 'challenge' | 'players'>,
): string | null {
  if (!isFromElsewhere || challenge!.stage === 'hunt') return null;
  const { name } = players[soleKeyboardSeat(players)!];
  return `This line is for ${name}, so you are ${name} in this game.`;
}

export interface Preview {
  /** What opening it does, in a word or two. */
  readonly verb: string;
  /** What the player should know first. */
  readonly notes: readonly string[];
  /** Whether it starts a game in which the player has no name yet. */
  readonly asksName: boolean;
}

export function previewOf(choice: ChosenPlan): Preview {
  const { exchange, game, saved } = choice;
  const kind = kindOf(exchange);
  const name = cleanFriend(exchange.reply?.name ?? exchange.name);
  return {
    verb: game.game.outcome ? 'see it' : 'play',
    notes: [
      kind === 'result' ? `This is a result for ${name}.` : `This is a ${kind} from ${name}.`,
      describeAddressee(choice, summarize(game)),
      describeWaiting(choice),
    ].filter((note) => note !== null),
    asksName: kind === 'challenge' && !saved,
  };
}

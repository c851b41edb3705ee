import {
  createContext,
  useContext,
  useLayoutEffect,
  useState,
  type Dispatch,
  type ReactElement,
} from 'react';
import { other } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import type { ChatLine, MatchView } from '../../../session/match/view.js';
import { remoteSeat } from '../../../session/record.js';
import { describeSpeaker } from '../../../text/network.js';
import { count } from '../../../text/words.js';
import { backAction, mainAction, type Action, type ActionHelp } from '../../actions.js';
import {
  Line,
  Log,
  TextInput,
  useBanner,
  useHeldKeyGuard,
  useIsOnTop,
  type Piece,
} from '../../kit/index.js';
import { toneOf } from '../../theme/tones.js';

interface ChatPrompt {
  /** Null while the line is closed. */
  readonly typed: string | null;
  /** Why the line is still here after Enter. */
  readonly refusal: string | null;
  /** The number of the last line on show, while the player has scrolled back. */
  readonly scrolledTo?: number | undefined;
}

const CHAT_CLOSED: ChatPrompt = { typed: null, refusal: null };

const CHAT: ActionHelp = {
  keys: ['/'],
  label: 'chat',
  help: 'chat with your friend; the menu mutes them',
  shown: 'spare',
};

const spoken = (line: ChatLine): string => `${describeSpeaker(line)} ${line.text}`;

/**
 * Above the stages of a game. Were the line to close as the battle began or ended, the rest of a
 * sentence would be taken for commands.
 */
export const ChatContext = createContext<[ChatPrompt, Dispatch<ChatPrompt>]>(null!);

/** The value for `ChatContext`. It also announces what a friend says while the game is covered. */
export function useChat({ remote }: MatchView): [ChatPrompt, Dispatch<ChatPrompt>] {
  const [prompt, setPrompt] = useState(CHAT_CLOSED);
  // "Not connected" stops being true.
  const link = remote?.link;
  useLayoutEffect(
    () => setPrompt((now) => (now.refusal ? { ...now, refusal: null } : now)),
    [link],
  );

  const last = remote?.chat.lines.findLast((line) => !line.isOwn);
  const [seen, setSeen] = useState(last);
  if (useIsOnTop() && seen !== last) setSeen(last);
  useBanner(last && last.number !== seen?.number ? spoken(last) : null);
  return [prompt, setPrompt];
}

const SCROLLING: Readonly<Record<string, number>> = {
  up: -1,
  'wheel-up': -1,
  'page-up': -3,
  down: 1,
  'wheel-down': 1,
  'page-down': 3,
};

// Unless the line is open, what was said gives its rows back once both players have fired again.
const FRESH = { volleys: 2, lines: 3 };

const NOTHING_SAID: Piece[] = [{ text: 'Nothing has been said yet.', tone: 'dim' }];

interface Chatting {
  /** The one that opens the line; while that is open, all of its own. */
  readonly actions: readonly Action[];
  readonly lines: ReactElement | null;
  /** The line, while it is open. */
  readonly input: ReactElement | null;
  readonly refusal: string | null;
}

const NO_CHAT: Chatting = { actions: [], lines: null, input: null, refusal: null };

/** The parts of the chat, for a screen to place. */
export function useChatLine({ chat }: Match, view: MatchView): Chatting {
  const [{ typed, refusal, scrolledTo }, setPrompt] = useContext(ChatContext);
  const guard = useHeldKeyGuard();
  if (!chat || !view.remote) return NO_CHAT;
  const { lines, muted } = view.remote.chat;
  const friend = remoteSeat(view);
  const entryOf = (line: ChatLine): Piece => ({
    text: spoken(line),
    tone: toneOf(line.isOwn ? other(friend) : friend),
  });
  if (typed === null) {
    const fresh = lines.filter(
      ({ volleys }) => view.game.volleys.length - volleys <= FRESH.volleys,
    );
    return {
      ...NO_CHAT,
      actions: [{ ...CHAT, run: () => setPrompt({ typed: '', refusal: null }) }],
      lines: <Log entries={fresh.slice(-FRESH.lines).map(entryOf)} />,
    };
  }

  const close = (): void => setPrompt(CHAT_CLOSED);
  const send = (): void => {
    const why = typed.trim() && chat.say(typed);
    if (why) return setPrompt({ typed, refusal: why });
    close();
    guard.raiseAfterEnter();
  };
  const scroll = (key: string): void => {
    const [first, last] = [lines[0]!.number, lines.at(-1)!.number];
    const to = Math.max(first, (scrolledTo ?? last) + SCROLLING[key]!);
    setPrompt({ typed, refusal: null, scrolledTo: to < last ? to : undefined });
  };
  const shown = lines.filter(({ number }, at) => number <= (scrolledTo ?? Infinity) || at === 0);
  const later = lines.length - shown.length;
  return {
    refusal,
    actions: [
      mainAction('send', send, ['enter']),
      {
        keys: Object.keys(SCROLLING),
        caption: '↑↓',
        label: 'earlier lines',
        when: lines.length > 1,
        run: scroll,
      },
      backAction(close, 'cancel'),
    ],
    lines: (
      <>
        <Log entries={shown.length > 0 ? shown.map(entryOf) : NOTHING_SAID} />
        {later > 0 && <Line tone="accent">↓ {count(later, 'later line')}</Line>}
      </>
    ),
    input: (
      <TextInput
        label={muted ? 'Say (they are muted):' : 'Say:'}
        text={typed}
        onChange={(text) => setPrompt({ typed: text, refusal: null, scrolledTo })}
      />
    ),
  };
}

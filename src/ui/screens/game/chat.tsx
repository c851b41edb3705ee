import { Box, Text } from 'ink';
import {
  createContext,
  useContext,
  useLayoutEffect,
  useState,
  type Dispatch,
  type ReactElement,
} from 'react';
import stringWidth from 'string-width';
import { clamp } from '../../../game/clamp.js';
import { other } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import type { ChatLine, MatchView } from '../../../session/match/view.js';
import { remoteSeat } from '../../../session/record.js';
import { describeSpeaker } from '../../../text/network.js';
import { count } from '../../../text/words.js';
import type { Fit } from '../../board/fit.js';
import { TextInput } from '../../components/text-input.js';
import { BannerContext, useTheme } from '../../context.js';
import { useHeldKeyGuard, useIsOnTop } from '../../host/hooks.js';
import { backKey, type Binding, type KeyHelp } from '../../keys.js';
import { colorOf } from '../../theme/theme.js';

interface ChatPrompt {
  /** Null while the line is closed. */
  readonly typed: string | null;
  /** Why the line is still here after Enter. */
  readonly refusal: string | null;
  /** The number of the last line on show, while the player has scrolled back. */
  readonly scrolledTo?: number | undefined;
}

const CHAT_CLOSED: ChatPrompt = { typed: null, refusal: null };

export const CHAT_KEY: KeyHelp = {
  keys: ['/'],
  label: 'chat',
  help: 'chat with your friend; the menu mutes them',
  footer: 'spare',
};

/**
 * Above the stages of a game. Were the line to close as the battle began or ended, the rest of a
 * sentence would be taken for commands.
 */
export const ChatContext = createContext<[ChatPrompt, Dispatch<ChatPrompt>] | null>(null);

/** The value for `ChatContext`. It also announces what a friend says while the game is covered. */
export function useChat({ remote }: MatchView): [ChatPrompt, Dispatch<ChatPrompt>] {
  const [prompt, setPrompt] = useState(CHAT_CLOSED);
  // "Not connected" stops being true.
  const link = remote?.link;
  useLayoutEffect(
    () => setPrompt((now) => (now.refusal ? { ...now, refusal: null } : now)),
    [link],
  );

  const setBanner = useContext(BannerContext);
  const last = remote?.chat.lines.findLast((line) => !line.isOwn);
  const [seen, setSeen] = useState(last);
  if (useIsOnTop() && seen !== last) setSeen(last);
  const news = last && last.number !== seen?.number && `${describeSpeaker(last)} ${last.text}`;
  useLayoutEffect(() => {
    if (!news) return;
    setBanner(news);
    return () => setBanner(null);
  }, [news, setBanner]);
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

export function useChatPrompt(): ChatPrompt {
  return useContext(ChatContext)?.[0] ?? CHAT_CLOSED;
}

/** A stage's keys and the one that opens the chat line; while that is open, its own keys alone. */
export function useChatKeys(match: Match, stageKeys: readonly Binding[]): readonly Binding[] {
  const prompt = useContext(ChatContext);
  const guard = useHeldKeyGuard();
  const { chat } = match;
  if (!chat || !prompt) return stageKeys;
  const [{ typed, scrolledTo }, setPrompt] = prompt;

  const close = (): void => setPrompt(CHAT_CLOSED);
  if (typed === null)
    return [{ ...CHAT_KEY, run: () => setPrompt({ typed: '', refusal: null }) }, ...stageKeys];
  const send = (): void => {
    const why = typed.trim() && chat.say(typed);
    if (why) return setPrompt({ typed, refusal: why });
    close();
    guard.raiseAfterEnter();
  };
  const lines = match.view().remote?.chat.lines ?? [];
  const scroll = (key: string): void => {
    const [first, last] = [lines[0]!.number, lines.at(-1)!.number];
    const to = Math.max(first, (scrolledTo ?? last) + SCROLLING[key]!);
    setPrompt({ typed, refusal: null, scrolledTo: to < last ? to : undefined });
  };
  const scrolling = {
    keys: Object.keys(SCROLLING),
    label: 'earlier lines',
    when: lines.length > 1,
    run: scroll,
  };
  return [{ keys: ['enter'], label: 'send', run: send }, scrolling, backKey(close, 'cancel')];
}

/** The open chat line. */
export function ChatInput({ isMuted }: { readonly isMuted: boolean }): ReactElement {
  const [{ typed, scrolledTo }, setPrompt] = useContext(ChatContext)!;
  return (
    <TextInput
      label={isMuted ? 'Say (they are muted):' : 'Say:'}
      text={typed ?? ''}
      onChange={(text) => setPrompt({ typed: text, refusal: null, scrolledTo })}
    />
  );
}

// A large log has a frame, and a margin inside it.
const FRAME_WIDTH = 4;

interface ChatLinesProps {
  readonly view: MatchView;
  readonly fit: Fit;
  readonly isTyping: boolean;
}

/**
 * What was said since the last volley takes most of the log's rows, and then gives them back.
 * An open chat line shows more, over the grids if the log is short.
 */
function rowsFor({ view: { game, remote }, fit: { logRows }, isTyping }: ChatLinesProps): number {
  if (isTyping) return logRows > 5 ? logRows - 3 : 4;
  // The verdict needs a row, and the result's card or a rematch's offer another. A frame takes two.
  if (game.outcome) return Math.max(1, logRows - (logRows > 5 ? 4 : 2));
  const isNew = remote?.chat.lines.at(-1)?.volleys === game.volleys.length;
  return isNew ? clamp(logRows - 1, 1, 3) : Math.floor(logRows / 3);
}

function rowsOf(line: ChatLine, width: number): number {
  const columns = stringWidth(`${describeSpeaker(line)} ${line.text}`);
  // Words do not fill their rows.
  return columns <= width ? 1 : Math.ceil((columns * 1.15) / width);
}

/** The latest lines that fit. One that is too long by itself loses its end, never its speaker. */
export function ChatLines(props: ChatLinesProps): ReactElement | null {
  const { view, fit } = props;
  const theme = useTheme();
  const { scrolledTo = Infinity } = useChatPrompt();
  const all = view.remote?.chat.lines ?? [];
  const lines = all.filter(({ number }, at) => number <= scrolledTo || at === 0);
  const later = all.length - lines.length;
  const rows = rowsFor(props) - Number(later > 0);
  if (lines.length === 0 || rows === 0) return null;
  let used = 0;
  const tooMany = lines.findLastIndex(
    (line) => (used += rowsOf(line, fit.width - FRAME_WIDTH)) > rows,
  );
  const isCut = tooMany === lines.length - 1;
  const friend = remoteSeat(view);
  const hasMore = !props.isTyping && lines[tooMany]?.volleys === view.game.volleys.length;
  return (
    <Box flexDirection="column" height={isCut && later === 0 ? rows : undefined} overflowY="hidden">
      {lines.slice(isCut ? -1 : tooMany + 1).map((line, at) => (
        <Box key={line.number} flexShrink={0} justifyContent="space-between">
          <Text color={line.isOwn ? theme.dim : theme.text} wrap={rows > 1 ? 'wrap' : 'truncate'}>
            <Text bold color={theme[colorOf(line.isOwn ? other(friend) : friend)]}>
              {describeSpeaker(line)}
            </Text>{' '}
            {line.text}
          </Text>
          {hasMore && at === 0 && (
            <Box flexShrink={0}>
              <Text color={theme.accent}> / more</Text>
            </Box>
          )}
        </Box>
      ))}
      {later > 0 && <Text color={theme.accent}>↓ {count(later, 'later line')}</Text>}
    </Box>
  );
}

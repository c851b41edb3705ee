import { createContext, useContext, type Dispatch } from 'react';
import type { Match } from '../../../session/match/match.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { backKey, typingKeys, type Binding, type KeyHelp } from '../../keys.js';
import { CHAT_CLOSED, type ChatAction, type ChatPrompt } from './reducer.js';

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
export const ChatContext = createContext<[ChatPrompt, Dispatch<ChatAction>] | null>(null);

export function useChatPrompt(): ChatPrompt {
  return useContext(ChatContext)?.[0] ?? CHAT_CLOSED;
}

/** A stage's keys and the one that opens the chat line; while that is open, its own keys alone. */
export function useChatKeys(match: Match, stageKeys: readonly Binding[]): readonly Binding[] {
  const prompt = useContext(ChatContext);
  const { keyboard } = useRuntime();
  const { chat } = match;
  if (!chat || !prompt) return stageKeys;
  const [{ typed }, dispatch] = prompt;
  const type = (text: string): void => dispatch({ type: 'type', text });
  const close = (): void => dispatch({ type: 'close' });
  if (typed === null) return [{ ...CHAT_KEY, run: () => type('') }, ...stageKeys];
  const send = (): void => {
    const why = typed.trim() && chat.say(typed);
    if (why) return dispatch({ type: 'refuse', why });
    close();
    keyboard.guardHeldKey();
  };
  return [
    { keys: ['enter'], label: 'send', run: send },
    ...typingKeys(typed, type),
    backKey(close, 'cancel'),
  ];
}

export interface ChatPrompt {
  /** Null while the line is closed. */
  readonly typed: string | null;
  /** Why the line is still here after Enter. */
  readonly refusal: string | null;
}

export type ChatAction =
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'refuse'; readonly why: string }
  | { readonly type: 'close' };

export const CHAT_CLOSED: ChatPrompt = { typed: null, refusal: null };

export function reduceChat(prompt: ChatPrompt, action: ChatAction): ChatPrompt {
  switch (action.type) {
    case 'type':
      return { typed: action.text, refusal: null };
    case 'refuse':
      return { ...prompt, refusal: action.why };
    case 'close':
      return CHAT_CLOSED;
  }
}

import type { ChatLine, ChatView } from '../../session/match/view.js';
import { CHAT_LENGTH, cleanChat } from '../../text/printable.js';
import { RateLimit } from './rate-limit.js';

const WINDOW_MS = 5000;
const MOST_SAID = 5;
// A link that stalls delivers two windows' lines at once.
const MOST_HEARD = 2 * MOST_SAID;
const LINES_KEPT = 50;

type Speaker = Pick<ChatLine, 'name' | 'volleys'>;

/** What the two players have said in this sitting. It is never saved. */
export class Chat {
  view: ChatView = { lines: [], muted: false };

  private readonly said = new RateLimit(MOST_SAID, WINDOW_MS);
  private readonly heard = new RateLimit(MOST_HEARD, WINDOW_MS);

  /** Returns why the line was not sent, or null. */
  say(speaker: Speaker, typed: string, send: (text: string) => void): string | null {
    const text = cleanChat(typed);
    if (text === '') return 'There is nothing to send.';
    if ([...text].length > CHAT_LENGTH)
      return `Not sent: a line has at most ${CHAT_LENGTH} characters.`;
    if (!this.said.allows()) return 'Not sent: too many lines at once. Wait a moment.';
    send(text);
    this.add({ ...speaker, text, isOwn: true });
    return null;
  }

  /** Returns whether the line is to be shown. */
  onMessage(speaker: Speaker, sent: string): boolean {
    const text = [...cleanChat(sent)].slice(0, CHAT_LENGTH).join('');
    const isShown = text !== '' && !this.view.muted && this.heard.allows();
    if (isShown) this.add({ ...speaker, text, isOwn: false });
    return isShown;
  }

  mute(muted: boolean): void {
    this.view = { ...this.view, muted };
  }

  private add(line: Omit<ChatLine, 'number'>): void {
    const { lines } = this.view;
    const number = (lines.at(-1)?.number ?? 0) + 1;
    this.view = { ...this.view, lines: [...lines, { ...line, number }].slice(-LINES_KEPT) };
  }
}

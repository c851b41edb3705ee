import type { ChatLine, ChatView } from '../../session/match/view.js';
import { CHAT_LENGTH, cleanChat } from '../../text/printable.js';
import { RateLimit } from './timing.js';

const WINDOW_MS = 5000;
const MOST_SENT = 5;
// A link that stalls delivers two windows' lines at once.
const MOST_RECEIVED = 2 * MOST_SENT;
const LINES_KEPT = 50;

type Sender = Pick<ChatLine, 'name' | 'volleys'>;

/** What the two players have said in this sitting. It is never saved. */
export class Chat {
  view: ChatView = { lines: [], muted: false };

  private readonly sent = new RateLimit(MOST_SENT, WINDOW_MS);
  private readonly received = new RateLimit(MOST_RECEIVED, WINDOW_MS);

  /** Returns why the line was not sent, or null. */
  say(sender: Sender, typed: string, send: (text: string) => void): string | null {
    const text = cleanChat(typed);
    if (text === '') return 'There is nothing to send.';
    if ([...text].length > CHAT_LENGTH)
      return `Not sent: a line has at most ${CHAT_LENGTH} characters.`;
    if (!this.sent.allows()) return 'Not sent: too many lines at once. Wait a moment.';
    send(text);
    this.add({ ...sender, text, isOwn: true });
    return null;
  }

  /** Returns whether the line is to be shown. */
  onMessage(sender: Sender, raw: string): boolean {
    const text = [...cleanChat(raw)].slice(0, CHAT_LENGTH).join('');
    const isShown = text !== '' && !this.view.muted && this.received.allows();
    if (isShown) this.add({ ...sender, text, isOwn: false });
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

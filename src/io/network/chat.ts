import type { Autosave } from '../../session/match/autosave.js';
import type { ChatView } from '../../session/match/view.js';
import { remoteSeat } from '../../session/record.js';
import { CHAT_LENGTH, cleanChat } from '../../text/printable.js';
import type { Channel } from './channel.js';
import { nameAt, ownSeat } from './network-record.js';
import { RateLimit } from './timing.js';

const WINDOW_MS = 5000;
const MOST_SENT = 5;
// A link that stalls delivers two windows' lines at once.
const MOST_RECEIVED = 2 * MOST_SENT;
const LINES_KEPT = 50;

/** What the two players have said in this sitting. It is never saved. */
export class Chat {
  view: ChatView = { lines: [], muted: false };

  private readonly sent = new RateLimit(MOST_SENT, WINDOW_MS);
  private readonly received = new RateLimit(MOST_RECEIVED, WINDOW_MS);

  constructor(private readonly autosave: Autosave) {}

  /** Returns why the line was not sent, or null. */
  say(channel: Channel, typed: string): string | null {
    const text = cleanChat(typed);
    if (text === '') return 'There is nothing to send.';
    if ([...text].length > CHAT_LENGTH)
      return `Not sent: a line has at most ${CHAT_LENGTH} characters.`;
    if (!this.sent.allows()) return 'Not sent: too many lines at once. Wait a moment.';
    channel.send({ type: 'chat', text });
    this.add(text, true);
    return null;
  }

  hear(raw: string): void {
    const text = [...cleanChat(raw)].slice(0, CHAT_LENGTH).join('');
    if (text !== '' && !this.view.muted && this.received.allows()) this.add(text, false);
  }

  update(changes: Partial<ChatView>): void {
    this.view = { ...this.view, ...changes };
    this.autosave.publish();
  }

  private add(text: string, isOwn: boolean): void {
    const { current } = this.autosave;
    const { lines } = this.view;
    const number = (lines.at(-1)?.number ?? 0) + 1;
    const name = nameAt(current, isOwn ? ownSeat(current) : remoteSeat(current.record));
    const line = { number, name, text, isOwn, volleys: current.game.volleys.length };
    this.update({ lines: [...lines, line].slice(-LINES_KEPT) });
  }
}

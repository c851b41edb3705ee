import isEqual from 'fast-deep-equal';
import { sameCell, type Cell } from '../../../game/cell.js';
import { clamp } from '../../../game/clamp.js';
import type { BoardReply, Contradiction } from '../../../session/modes/advice/real-board.js';

/** What the adviser's screen holds besides the game. It is never saved. */
export interface AdviserState {
  /** Where the person has put the cursor. Null while it rests on the advice. */
  readonly pointed: Cell | null;
  /** The cell or the report being typed, while that prompt is open. */
  readonly typed: string | null;
  readonly refusal: string | null;
  /** What came of the last report, if there is anything to tell of it. */
  readonly reply: BoardReply | null;
  /** A report that no fleet fitted. It stands until the answers change. */
  readonly contradiction: Contradiction | null;
  /** Which meaning is chosen, while the reply is a question. */
  readonly chosen: number;
}

export const ADVISER_START: AdviserState = {
  pointed: null,
  typed: null,
  refusal: null,
  reply: null,
  contradiction: null,
  chosen: 0,
};

type AdviserAction =
  | { readonly type: 'point'; readonly cell: Cell | null }
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'refuse'; readonly why: string }
  | { readonly type: 'choose'; readonly by: number }
  | { readonly type: 'reply'; readonly reply: BoardReply }
  /** `sent`: something has gone to the board, and its reply is to come. */
  | { readonly type: 'sent' | 'dismiss' };

function replied(state: AdviserState, reply: BoardReply): AdviserState {
  const next = { ...state, reply, chosen: 0 };
  switch (reply.kind) {
    case 'impossible':
      return { ...next, contradiction: reply, pointed: state.pointed ?? reply.report.cell };
    case 'unclear':
      return next;
    case 'accepted': {
      // A suspect has been corrected, so the answer that was refused is to be given again.
      const refused = state.contradiction?.report.cell;
      const isDue = reply.was && refused && !sameCell(refused, reply.report.cell);
      const pointed = state.pointed ?? (isDue ? refused : null);
      const isNews = reply.was || reply.otherShips || !reply.proven;
      return { ...next, reply: isNews ? reply : null, contradiction: null, pointed };
    }
    case 'undone':
      return { ...next, contradiction: null, pointed: state.pointed ?? reply.cell };
    default:
      return next;
  }
}

function reduced(state: AdviserState, action: AdviserAction): AdviserState {
  const calm = { ...state, refusal: null };
  switch (action.type) {
    case 'point':
      return { ...calm, pointed: action.cell, typed: null };
    case 'type':
      return { ...calm, typed: action.text };
    case 'refuse':
      return { ...state, refusal: action.why, typed: '' };
    case 'choose': {
      // `unknown` comes after the meanings.
      const last = state.reply?.kind === 'unclear' ? state.reply.meanings.length : 0;
      return { ...state, chosen: clamp(state.chosen + action.by, 0, last) };
    }
    case 'sent':
      return { ...calm, pointed: null, typed: null, reply: null };
    case 'reply':
      return replied(state, action.reply);
    case 'dismiss':
      return { ...calm, typed: null, reply: null };
  }
}

/** An ordinary answer changes nothing here, and so costs no frame but the game's own. */
export function reduceAdviser(state: AdviserState, action: AdviserAction): AdviserState {
  const next = reduced(state, action);
  return isEqual(next, state) ? state : next;
}

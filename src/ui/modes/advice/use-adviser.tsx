import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { SalvoAdvice } from '../../../ai/adviser/advice.js';
import { sameCell, type Cell } from '../../../game/cell.js';
import type { Report } from '../../../game/events.js';
import type { GameState } from '../../../game/game.js';
import type { AdvisedMatch } from '../../../session/modes/advice/advice.js';
import type {
  BoardReply,
  Contradiction,
  Question,
} from '../../../session/modes/advice/real-board.js';
import type { AdviceRecord } from '../../../session/modes/advice/save.js';
import { parseReport } from '../../../text/modes/advice-report.js';
import { backAction, type Action, type ActionHelp } from '../../actions.js';
import {
  lookingAt,
  useGridInput,
  useMenu,
  useRetryKey,
  useScreens,
  type GridInput,
  type GridUse,
  type MenuState,
} from '../../kit/index.js';
import { OwnFleetScreen } from './own-fleet-screen.js';

/** Each has a key that is no letter, as a letter may name a column. */
export const ADVISING = {
  miss: { keys: ['1', 'm'], label: 'miss', help: 'miss, at the cursor; on an answer, corrects it' },
  hit: { keys: ['2', 'x'], label: 'hit' },
  sunk: { keys: ['3', 's'], label: 'sunk', help: 'sunk; it asks which ship only if it must' },
  undo: {
    keys: ['u', '0', 'backspace', 'delete'],
    label: 'undo',
    help: 'undo, as far as the start',
  },
  next: { keys: ['tab'], label: 'next', help: 'the next answer in doubt, or cell of the salvo' },
  back: { keys: ['space', 'enter'], label: 'advice', help: 'back to the advice', shown: 'spare' },
  fleet: {
    keys: ['5', 'f'],
    label: 'my fleet',
    help: 'a well-hidden fleet to copy',
    shown: 'spare',
  },
  fewer: { keys: ['6'], label: 'lost a ship', help: 'under salvo rules, a shot fewer from now on' },
  more: { keys: ['9'], label: 'ship back', help: 'under salvo rules, a shot more', shown: 'help' },
  prompt: { keys: ['/'], label: 'type a report', shown: 'help' },
} as const satisfies Record<string, ActionHelp>;

/** What has come of the reports. It is never saved. */
interface Replies {
  /** To the last one. */
  readonly reply: BoardReply | null;
  /** A report that no fleet fitted. It stands until the answers change. */
  readonly contradiction: Contradiction | null;
}

const NO_REPLIES: Replies = { reply: null, contradiction: null };

/** The cell that is to be answered after a reply, if not the advice. */
function cellDue(reply: BoardReply, refused: Cell | undefined): Cell | undefined {
  if (reply.kind === 'impossible') return reply.report.cell;
  if (reply.kind === 'unclear') return reply.unknown.cell;
  if (reply.kind === 'undone') return reply.cell;
  // A suspect has been corrected, so the answer that was refused is to be given again.
  const isMended = reply.kind === 'accepted' && reply.was && refused;
  return isMended && !sameCell(refused, reply.report.cell) ? refused : undefined;
}

function afterReply({ contradiction }: Replies, reply: BoardReply): Replies {
  if (reply.kind === 'impossible') return { reply, contradiction: reply };
  const isChange = reply.kind === 'accepted' || reply.kind === 'undone';
  return { reply, contradiction: isChange ? null : contradiction };
}

interface Answer {
  readonly digit: string;
  readonly meaning: Report;
}

/** The answers to a question. A ship's digit is its length, if that tells them apart. */
function answersTo({ rules }: GameState, { meanings, unknown }: Question): Answer[] {
  const lengths = meanings.map(({ ships }) => rules.fleet[ships?.[0] ?? 0]!.length);
  const isTelling = new Set(lengths).size === lengths.length && Math.max(...lengths) < 10;
  const digitAt = (at: number): string =>
    isTelling ? `${lengths[at]}` : at < 9 ? `${at + 1}` : '';
  return [
    ...meanings.map((meaning, at) => ({ digit: digitAt(at), meaning })),
    { digit: '0', meaning: unknown },
  ];
}

interface Advised {
  /** Null while it is being worked out, and once the game is over. */
  readonly advice: SalvoAdvice | null;
  /** The same, but it stays until the next has come. */
  readonly lastAdvice: SalvoAdvice | null;
}

function useAdvice({ board, subscribe }: AdvisedMatch): Advised {
  const asked = useSyncExternalStore(subscribe, board.advice);
  const [last, setLast] = useState<{ asked: unknown; advice: SalvoAdvice | null }>();
  useEffect(() => void asked.then((advice) => setLast({ asked, advice })), [asked]);
  return { advice: last?.asked === asked ? last.advice : null, lastAdvice: last?.advice ?? null };
}

export interface Advising extends Replies, Advised, AdviceRecord {
  readonly game: GameState;
  /** Its cursor is both the cell that the screen asks about and the one that takes the answer. */
  readonly input: GridInput<Replies>;
  readonly use: GridUse;
  readonly actions: readonly Action[];
  readonly question: Question | null;
  readonly answers: MenuState<Answer>;
  /** The only actions while there is a question. */
  readonly answering: readonly Action[] | null;
}

/** The state of the adviser's screen, and what the keys and the mouse do to it. */
export function useAdviser(match: AdvisedMatch, game: GameState): Advising {
  const { board } = match;
  const { rules, outcome } = game;
  const retryKey = useRetryKey();
  const { open } = useScreens();
  const record = useSyncExternalStore(match.subscribe, board.view);
  const advised = useAdvice(match);
  const targets = outcome ? [] : (advised.lastAdvice?.cells ?? []);
  const input = useGridInput(rules, targets[0] ?? null, NO_REPLIES);
  const { pointed, cursor, hand, point, update } = input;
  const { reply, contradiction } = hand;
  const question = reply?.kind === 'unclear' ? reply : null;

  // A key typed ahead may be the answer to a question that the reply before it is about to ask.
  const awaited = useRef<Promise<unknown> | null>(null);
  const send = (request: () => Promise<BoardReply>): void => {
    if (awaited.current) return retryKey(awaited.current);
    update({ pointed: null, typed: null, hand: { ...hand, reply: null } });
    answers.choose(null);
    awaited.current = request().then((reply) => {
      awaited.current = null;
      const due = cellDue(reply, contradiction?.report.cell);
      update({ hand: afterReply(hand, reply), ...(due && { pointed: due }) });
    });
  };
  const choose = ({ meaning }: Answer): void => send(() => question!.choose(meaning));
  const answers = useMenu(question ? answersTo(game, question) : [], { onPick: choose });
  const dismiss = (): void => update({ hand: { ...hand, reply: null } });
  const answering = question && [
    ...answers.items.map((answer) => ({ keys: [answer.digit], run: () => choose(answer) })),
    ...answers.actions,
    { ...backAction(dismiss, 'cancel'), keys: ['escape', ...ADVISING.undo.keys] },
  ];

  // Not the cursor, which follows the first letter of `hit` to its column.
  const at = pointed && { cell: pointed };
  const submit = (text: string): void => {
    const report = parseReport(rules, text);
    if (!report) lookingAt(rules, input).submit(text);
    else if (report.ok) send(() => board.report({ ...at, ...report.value }));
    else input.refuse(report.error);
  };
  const use: GridUse = {
    moving: { label: 'other cell', help: 'another cell; or click it' },
    typing: {
      caption: 'c5',
      label: 'type a cell',
      help: 'type a cell, or a whole report: c5 sunk patrol',
    },
    prompt: 'Cell or report:',
    verb: 'done',
    submit,
    takesPaste: () => true,
  };
  const round = contradiction?.suspects.map(({ cell }) => cell) ?? targets;
  const next = round[(round.findIndex((cell) => sameCell(cell, cursor)) + 1) % round.length];
  const resize = (by: number) => () => board.setOwnShips((ships) => ships + by);
  const isSalvo = rules.shots === 'salvo' && !outcome;
  const actions: Action[] = [
    ...(['miss', 'hit', 'sunk'] as const).map((result) => ({
      ...ADVISING[result],
      ...(outcome && { shown: 'help' as const }),
      run: () => send(() => board.report({ ...at, result })),
    })),
    { ...ADVISING.undo, run: () => send(() => board.undo()) },
    { ...ADVISING.next, when: round.length > (contradiction ? 0 : 1), run: () => point(next!) },
    { ...ADVISING.fewer, when: isSalvo, run: resize(-1) },
    { ...ADVISING.more, when: isSalvo, run: resize(1) },
    { ...ADVISING.back, when: pointed !== null && !outcome, run: () => point(null) },
    { ...ADVISING.fleet, run: () => open(<OwnFleetScreen match={match} />) },
    { ...ADVISING.prompt, isForKeys: true, run: () => update({ typed: '' }) },
  ];
  return {
    ...record,
    ...advised,
    ...hand,
    game,
    input,
    use,
    actions,
    question,
    answers,
    answering,
  };
}

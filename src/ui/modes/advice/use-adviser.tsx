import { useReducer, useRef, useSyncExternalStore } from 'react';
import { onGrid, parseCell, sameCell, type Cell } from '../../../game/cell.js';
import type { Report } from '../../../game/events.js';
import type { GameState } from '../../../game/game.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { AdvisedMatch } from '../../../session/modes/advice/advice.js';
import type { BoardReply, BoardView, Question } from '../../../session/modes/advice/real-board.js';
import { parseReport } from '../../../text/modes/advice-report.js';
import { describeRefusal } from '../../../text/refusals.js';
import { followed } from '../../board/aim.js';
import { useStep } from '../../board/board.js';
import { promptKeys } from '../../board/cell-input.js';
import { columnKeys, withoutColumns } from '../../board/use-aim.js';
import { useSettings } from '../../context.js';
import { useLastDefined } from '../../hooks/use-latest.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useRetryKey } from '../../host/hooks.js';
import {
  ANY_TEXT,
  ANY_WAY,
  backKey,
  LETTERS,
  listKeys,
  type Binding,
  type KeyHelp,
} from '../../keys.js';
import { BATTLE_KEYS, useGameKeys } from '../../screens/game/game-keys.js';
import { ReviewScreen } from '../../screens/review/review-screen.js';
import { OwnFleetScreen } from './own-fleet-screen.js';
import { ADVISER_START, reduceAdviser, type AdviserState } from './reducer.js';

/** The adviser's keys. Each command has one that is no letter, as a letter may name a column. */
const ADVISER_KEYS = {
  miss: { keys: ['1', 'm'], label: 'miss', help: 'miss, at the cursor; on an answer, corrects it' },
  hit: { keys: ['2', 'x'], label: 'hit' },
  sunk: { keys: ['3', 's'], label: 'sunk', help: 'sunk; it asks which ship only if it must' },
  undo: {
    keys: ['u', '0', 'backspace', 'delete'],
    label: 'undo',
    help: 'undo, as far as the start',
  },
  next: { keys: ['tab'], label: 'next', help: 'the next answer in doubt, or cell of the salvo' },
  move: { keys: ANY_WAY, label: 'other cell', help: 'another cell; or click it', footer: 'spare' },
  back: { keys: ['space', 'enter'], label: 'advice', help: 'back to the advice', footer: 'spare' },
  fleet: {
    keys: ['5', 'f'],
    label: 'my fleet',
    help: 'a well-hidden fleet to copy',
    footer: 'spare',
  },
  fewer: { keys: ['6'], label: 'lost a ship', help: 'under salvo rules, a shot fewer from now on' },
  more: {
    keys: ['9'],
    label: 'ship back',
    help: 'under salvo rules, a shot more',
    footer: 'never',
  },
  type: {
    keys: ['/'],
    caption: 'c5',
    label: 'type a cell',
    help: 'type a cell, or a whole report: c5 sunk patrol. / opens the prompt',
    footer: 'spare',
  },
} as const satisfies Record<string, KeyHelp>;

export interface Advising extends AdviserState, BoardView {
  readonly cursor: Cell;
  readonly question: Question | null;
  readonly keys: readonly Binding[];
  readonly type: (text: string) => void;
  readonly point: (cell: Cell) => void;
  readonly choose: (meaning: Report) => void;
}

interface Choice {
  readonly digit: string;
  readonly meaning: Report;
}

/** The answers to a question. A ship's digit is its length, if that tells them apart. */
export function answersTo({ rules }: GameState, { meanings, unknown }: Question): Choice[] {
  const lengths = meanings.map(({ ships }) => rules.fleet[ships?.[0] ?? 0]!.length);
  const isTelling = new Set(lengths).size === lengths.length && Math.max(...lengths) < 10;
  const digitAt = (at: number): string =>
    isTelling ? `${lengths[at]}` : at < 9 ? `${at + 1}` : '';
  return [
    ...meanings.map((meaning, at) => ({ digit: digitAt(at), meaning })),
    { digit: '0', meaning: unknown },
  ];
}

/** The state of the adviser's screen, and what the keys and the mouse do to it. */
export function useAdviser(match: AdvisedMatch, game: GameState): Advising {
  const { board } = match;
  const { rules, outcome } = game;
  const retryKey = useRetryKey();
  const { open } = useScreens();
  const known = useSyncExternalStore(match.subscribe, board.view);
  const [state, dispatch] = useReducer(reduceAdviser, ADVISER_START);
  const { pointed, typed, reply, contradiction, chosen } = state;
  const question = reply?.kind === 'unclear' ? reply : null;
  const wanted = question?.meanings[0]?.cell ?? pointed ?? known.advice?.cells[0];
  const resting = useLastDefined(wanted) ?? { col: 0, row: 0 };
  // Only for show: `hit` starts with a column's letter, and is meant for where the cursor was.
  const cursor = typed === null ? resting : followed(resting, typed.split(' ')[0]!, rules);
  const columns = columnKeys(rules, useSettings().keys);
  const step = useStep(rules);
  const point = (cell: Cell | null): void => dispatch({ type: 'point', cell });
  const type = (text: string): void => dispatch({ type: 'type', text });

  // A key typed ahead may be the answer to a question that the reply before it is about to ask.
  const awaited = useRef<Promise<unknown> | null>(null);
  const send = (request: () => Promise<BoardReply>): void => {
    if (awaited.current) return retryKey(awaited.current);
    dispatch({ type: 'sent' });
    awaited.current = request().then((reply) => {
      awaited.current = null;
      dispatch({ type: 'reply', reply });
    });
  };
  const at = pointed && { cell: pointed };
  const choose = (meaning: Report): void => void (question && send(() => question.choose(meaning)));
  const submit = (text: string): void => {
    const [report, cell] = [parseReport(rules, text), parseCell(text)];
    if (report?.ok) send(() => board.report({ ...at, ...report.value }));
    else if (!report && cell.ok && onGrid(rules, cell.value)) point(cell.value);
    else {
      const error = cell.ok
        ? ({ code: 'off-grid', cell: cell.value, size: rules } as const)
        : cell.error;
      dispatch({ type: 'refuse', why: report?.error ?? describeRefusal(rules, error) });
    }
  };

  const round = contradiction?.suspects.map(({ cell }) => cell) ?? known.advice?.cells ?? [];
  const next = round[(round.findIndex((cell) => sameCell(cell, cursor)) + 1) % round.length];
  const { quit, help, menu } = useGameKeys(match, 0, () => commands);
  const resize = (by: number) => () => board.setOwnShips((ships) => ships + by);
  const isSalvo = rules.shots === 'salvo' && !outcome;
  const move = (key: string): void => point(step(cursor, key));
  const commands: Binding[] = [
    ...withoutColumns<Binding>(
      [
        ...(['miss', 'hit', 'sunk'] as const).map((result) => ({
          ...ADVISER_KEYS[result],
          ...(outcome && { footer: 'never' as const }),
          run: () => send(() => board.report({ ...at, result })),
        })),
        { ...ADVISER_KEYS.undo, run: () => send(() => board.undo()) },
        {
          ...ADVISER_KEYS.next,
          when: round.length > (contradiction ? 0 : 1),
          run: () => point(next ?? null),
        },
        { ...ADVISER_KEYS.fewer, when: isSalvo, run: resize(-1) },
        { ...ADVISER_KEYS.more, when: isSalvo, run: resize(1) },
        { ...BATTLE_KEYS.rematch, label: 'new game', when: !!outcome, run: () => match.rematch() },
        {
          ...BATTLE_KEYS.review,
          when: !!outcome,
          run: () => open(<ReviewScreen reviewed={reviewedFrom(match.view())} />),
        },
        { ...ADVISER_KEYS.back, when: pointed !== null && !outcome, run: () => point(null) },
        { ...ADVISER_KEYS.move, run: move },
        { ...ADVISER_KEYS.fleet, run: () => open(<OwnFleetScreen match={match} />) },
        quit,
        help,
        menu,
      ],
      columns,
    ),
    {
      ...ADVISER_KEYS.type,
      keys: [...(columns.length > 0 ? LETTERS : []), '/'],
      latinOnly: true,
      run: (key) => type(key === '/' ? '' : key),
    },
    { keys: [ANY_TEXT], run: (key, text) => key === ANY_TEXT && type(text) },
  ];
  const dismiss = (): void => dispatch({ type: 'dismiss' });
  const answering = (choices: readonly Choice[]): Binding[] => [
    ...choices.map(({ digit, meaning }) => ({ keys: [digit], run: () => choose(meaning) })),
    ...listKeys('choose', choices.length, (by) => dispatch({ type: 'choose', by })),
    { keys: ['enter', 'space'], label: 'select', run: () => choose(choices[chosen]!.meaning) },
    { ...backKey(dismiss, 'cancel'), keys: ['escape', ...ADVISER_KEYS.undo.keys] },
  ];
  const prompt = (text: string): Binding[] =>
    promptKeys(text, { label: 'done', submit: () => submit(text), move, close: dismiss });
  const keys = question
    ? answering(answersTo(game, question))
    : typed === null
      ? commands
      : prompt(typed);
  return {
    ...state,
    ...known,
    cursor,
    question,
    keys,
    type,
    choose,
    point: (cell) => question ?? point(cell),
  };
}

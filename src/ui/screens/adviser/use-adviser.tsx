import { useReducer, useRef, useSyncExternalStore } from 'react';
import { onGrid, parseCell, sameCell, type Cell } from '../../../game/cell.js';
import type { Report } from '../../../game/events.js';
import type { Game } from '../../../game/game.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { AdvisedMatch } from '../../../session/modes/advice/advice.js';
import type { BoardReply, BoardView, Question } from '../../../session/modes/advice/real-board.js';
import { parseReport } from '../../../text/modes/advice-report.js';
import { describeRefusal } from '../../../text/refusals.js';
import { followed } from '../../board/aim.js';
import { useStep } from '../../board/board.js';
import { columnKeys, promptKeys, withoutColumns } from '../../board/use-aim.js';
import { useLastDefined } from '../../hooks/use-kept.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useSettings } from '../../hooks/use-settings.js';
import { ANY_TEXT, backKey, LETTERS, listKeys, type Binding } from '../../keys.js';
import { BATTLE_KEYS } from '../battle/keys.js';
import { useGameKeys } from '../game/use-game-keys.js';
import { ReviewScreen } from '../review/review-screen.js';
import { ADVISER_KEYS as KEYS } from './keys.js';
import { OwnFleetScreen } from './own-fleet-screen.js';
import { ADVISER_START, reduceAdviser, type AdviserState } from './reducer.js';

export interface Advising extends AdviserState, BoardView {
  readonly cursor: Cell;
  readonly question: Question | null;
  readonly keys: readonly Binding[];
  readonly point: (cell: Cell) => void;
  readonly choose: (meaning: Report) => void;
}

/** The digit that picks each meaning: its ship's length, if that tells them apart. */
export function digitsOf({ rules }: Game, meanings: readonly Report[]): string[] {
  const lengths = meanings.map(({ ships }) => rules.fleet[ships?.[0] ?? 0]!.length);
  const isTelling = new Set(lengths).size === lengths.length && Math.max(...lengths) < 10;
  return lengths.map((length, at) => (isTelling ? `${length}` : at < 9 ? `${at + 1}` : ''));
}

/** The state of the adviser's screen, and what the keys and the mouse do to it. */
export function useAdviser(match: AdvisedMatch, game: Game): Advising {
  const { board } = match;
  const { rules, outcome } = game;
  const { keyboard } = useRuntime();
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
  const say = (said: () => Promise<BoardReply>): void => {
    if (awaited.current) return keyboard.retryAfter(awaited.current);
    dispatch({ type: 'said' });
    awaited.current = said().then((heard) => {
      awaited.current = null;
      dispatch({ type: 'reply', reply: heard });
    });
  };
  const at = pointed && { cell: pointed };
  const choose = (meaning: Report): void => void (question && say(() => question.choose(meaning)));
  const submit = (text: string): void => {
    const [said, cell] = [parseReport(rules, text), parseCell(text)];
    if (said?.ok) say(() => board.report({ ...at, ...said.value }));
    else if (!said && cell.ok && onGrid(rules, cell.value)) point(cell.value);
    else {
      const error = cell.ok
        ? ({ code: 'off-grid', cell: cell.value, size: rules } as const)
        : cell.error;
      dispatch({ type: 'refuse', why: said?.error ?? describeRefusal(rules, error) });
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
          ...KEYS[result],
          ...(outcome && { footer: 'never' as const }),
          run: () => say(() => board.report({ ...at, result })),
        })),
        { ...KEYS.undo, run: () => say(() => board.undo()) },
        {
          ...KEYS.next,
          when: round.length > (contradiction ? 0 : 1),
          run: () => point(next ?? null),
        },
        { ...KEYS.fewer, when: isSalvo, run: resize(-1) },
        { ...KEYS.more, when: isSalvo, run: resize(1) },
        { ...BATTLE_KEYS.rematch, label: 'new game', when: !!outcome, run: () => match.rematch() },
        {
          ...BATTLE_KEYS.replay,
          when: !!outcome,
          run: () => open(<ReviewScreen replayed={reviewedFrom(match.view())} />),
        },
        { ...KEYS.back, when: pointed !== null && !outcome, run: () => point(null) },
        { ...KEYS.move, run: move },
        { ...KEYS.fleet, run: () => open(<OwnFleetScreen match={match} />) },
        quit,
        help,
        menu,
      ],
      columns,
    ),
    {
      ...KEYS.type,
      keys: [...(columns.length > 0 ? LETTERS : []), '/'],
      latinOnly: true,
      run: (key) => type(key === '/' ? '' : key),
    },
    { keys: [ANY_TEXT], run: (key, text) => key === ANY_TEXT && type(text) },
  ];
  const dismiss = (): void => dispatch({ type: 'dismiss' });
  const answering = ({ meanings }: Question): Binding[] => [
    ...digitsOf(game, meanings).map((digit, index) => ({
      keys: [digit],
      run: () => choose(meanings[index]!),
    })),
    ...listKeys('choose', meanings.length, (by) => dispatch({ type: 'choose', by })),
    { keys: ['enter', 'space'], label: 'select', run: () => choose(meanings[chosen]!) },
    { ...backKey(dismiss, 'cancel'), keys: ['escape', ...KEYS.undo.keys] },
  ];
  const prompt = (text: string): Binding[] =>
    promptKeys(text, { label: 'done', submit: () => submit(text), type, move, close: dismiss });
  const keys = question ? answering(question) : typed === null ? commands : prompt(typed);
  return {
    ...state,
    ...known,
    cursor,
    question,
    keys,
    choose,
    point: (cell) => question ?? point(cell),
  };
}

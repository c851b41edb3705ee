import { Box, Text } from 'ink';
import { useMemo, useReducer, useState, type Dispatch, type ReactElement } from 'react';
import { restOfSalvo, retryError, retryRequest, type Puzzle } from '../../../ai/coach/puzzles.js';
import { allCells, formatCell, sameCell, type Cell } from '../../../game/cell.js';
import { markAt } from '../../../game/chart.js';
import { emptyDraft } from '../../../game/fleet.js';
import { newGame, type GameState } from '../../../game/game.js';
import {
  describePuzzle,
  describeRetry,
  describeRetryError,
  describeRetryScore,
  describeSolution,
} from '../../../text/coach/puzzles.js';
import { rulesTitle } from '../../../text/rules.js';
import { BoardLayout } from '../../board/board-layout.js';
import { Board } from '../../board/board.js';
import { CellInput } from '../../board/cell-input.js';
import { useOneBoard } from '../../board/fit.js';
import { FleetList } from '../../board/fleet-list.js';
import { HeatLegend } from '../../board/legend.js';
import { useAim } from '../../board/use-aim.js';
import { watersOf } from '../../board/waters.js';
import { Dialog } from '../../components/dialog.js';
import { Badge } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { useTheme } from '../../context.js';
import { useJob } from '../../hooks/use-job.js';
import type { Binding } from '../../keys.js';
import { COACH_AT_WORK } from '../game/coach-note.js';
import { SightKey, withGrade } from './commentary.js';
import { BESIDE, Beside, useCoachKeys } from './page.js';

/** How a run through the positions is going. */
interface Run {
  /** The position on show. One past the last is the final score. */
  readonly at: number;
  /** The cells chosen there, in order. */
  readonly tries: readonly Cell[];
  readonly gaveUp: boolean;
  /** By position, whether the first try was a good shot. One that was skipped has none. */
  readonly results: Readonly<Record<number, boolean>>;
}

type RunAction =
  | { readonly type: 'try'; readonly cell: Cell }
  | { readonly type: 'give-up' }
  /** `isSolved` is about the latest try at the position that is being left. */
  | { readonly type: 'leave'; readonly to: number; readonly isSolved: boolean };

const FIRST_RUN: Run = { at: 0, tries: [], gaveUp: false, results: {} };

function reduceRun(run: Run, action: RunAction): Run {
  const { at, tries, gaveUp, results } = run;
  switch (action.type) {
    case 'try':
      return { ...run, tries: [...tries, action.cell] };
    case 'give-up':
      return { ...run, gaveUp: true };
    case 'leave': {
      const result = (tries.length > 0 || gaveUp) && {
        [at]: action.isSolved && tries.length === 1,
      };
      // A second visit does not count, as the answer has been seen.
      return { ...FIRST_RUN, at: action.to, results: { ...result, ...results } };
    }
  }
}

interface PuzzlesProps {
  readonly title: string;
  /** Those that are known so far, of `total`. */
  readonly puzzles: readonly Puzzle[];
  readonly total: number;
  /** Shown under the first position. */
  readonly remark?: string;
  readonly onClose: () => void;
}

interface PuzzleViewProps extends PuzzlesProps {
  readonly run: Run;
  readonly act: Dispatch<RunAction>;
}

/** The free cell nearest the last shot. Not the mistake, where Enter would only make it again. */
function firstCursor(puzzle: Puzzle): Cell {
  const { position, mistake } = puzzle;
  const from = position.chart.shots.at(-1)?.cell ?? mistake.cell;
  const distance = ({ col, row }: Cell): number => Math.hypot(col - from.col, row - from.row);
  const free = allCells(position.rules).filter(
    (cell) => !retryError(puzzle, cell) && !sameCell(cell, mistake.cell),
  );
  return free.sort((a, b) => distance(a) - distance(b))[0] ?? mistake.cell;
}

// Beside the grid, above the list of ships.
const WORD_ROWS = 5;

/** One position to find a better shot in. What a shot would have found is never shown. */
function PuzzleView(props: PuzzleViewProps): ReactElement {
  const { title, puzzles, total, remark, onClose, run, act } = props;
  const puzzle = puzzles[run.at]!;
  const { position, mistake, odds } = puzzle;
  const { rules, chart } = position;
  const theme = useTheme();
  const fit = useOneBoard(rules, BESIDE, 1);
  const [pointed, point] = useState(mistake.cell);
  const tried = run.tries.at(-1);
  const request = useMemo(() => (tried ? retryRequest(puzzle, tried) : null), [puzzle, tried]);
  const grade = useJob('grade', request).result?.grades[mistake.order];
  const isSolved = grade?.reason === null;
  const isAnswered = isSolved || run.gaveUp;

  const choose = ([cell, ...more]: readonly Cell[]): string | null => {
    const error = retryError(puzzle, cell!);
    if (error) return describeRetryError(cell!, error);
    if (more.length > 0) return 'Choose one cell.';
    act({ type: 'try', cell: cell! });
    return null;
  };
  // One plain shot is chosen at a time, even of a salvo.
  const then = useMemo(
    (): GameState => ({
      ...newGame({ ...rules, shots: 'single', weapons: false }, 0),
      charts: [chart, chart],
    }),
    [rules, chart],
  );
  const aim = useAim({ game: then, seat: 0, isEmpty: () => false }, choose, firstCursor(puzzle));
  const leave = (by: number) => (): void =>
    act({ type: 'leave', to: Math.max(0, run.at + by), isSolved });
  const own: Binding[] = isAnswered
    ? [{ keys: ['enter', 'space', 'tab'], label: 'next', run: leave(1) }]
    : [
        { keys: ['5'], label: 'show the answer', run: () => act({ type: 'give-up' }) },
        { keys: ['tab'], label: 'skip', run: leave(1) },
      ];
  const before: Binding = {
    keys: ['shift-tab'],
    label: 'the one before',
    footer: 'never',
    run: leave(-1),
  };
  const keys = useCoachKeys([...own, before], onClose, (all) =>
    isAnswered
      ? all
      : aim.keys(all).map((one) => (one.keys[0] === '1' ? { ...one, footer: 'never' } : one)),
  );

  const lastOpenHit = chart.shots.findLast(({ cell }) => markAt(rules, chart, cell) === 'hit');
  const hidden = emptyDraft(rules);
  const waters = watersOf(rules, hidden, chart).with(restOfSalvo(puzzle), { mark: 'marked' });
  const answer = (): typeof waters =>
    withGrade(waters.withHeat(odds.chances), mistake).with(isSolved ? [grade.cell] : [], {
      sight: 'advice',
    });
  const verdict = grade && !run.gaveUp && (
    <Text bold color={isSolved ? theme.good : theme.bad}>
      {describeRetry(grade)}
    </Text>
  );
  const notice = aim.refusal || (run.at === 0 && !tried && remark);
  const progress = (
    <Text wrap="truncate">
      <Badge>{`${title} ${run.at + 1} of ${total}`}</Badge>
      {Object.values(run.results).map((isGood, order) => (
        <Text key={order} color={isGood ? theme.good : theme.bad}>
          {isGood ? ' ●' : ' ×'}
        </Text>
      ))}
    </Text>
  );
  return (
    <Screen keys={keys}>
      <BoardLayout
        fit={fit}
        title={`${title} · ${rulesTitle(rules)}`}
        notice={notice && <Text color={theme.bad}>{notice}</Text>}
        status={
          aim.typed === null ? (
            progress
          ) : (
            <CellInput label="Your shot:" text={aim.typed} onChange={aim.type} />
          )
        }
      >
        <Board
          fit={fit.boards[0]!}
          waters={isAnswered ? answer() : waters.with([mistake.cell], { sight: 'warning' })}
          cursor={isAnswered ? pointed : aim.cursor}
          alsoShown={isAnswered ? mistake.best : lastOpenHit?.cell}
          title="Where would you fire?"
          caption={
            isAnswered && <HeatLegend {...{ rules }} chances={odds.chances} cell={pointed} />
          }
          active="player1"
          onCell={isAnswered ? point : aim.click}
        />
        {isAnswered ? (
          <Beside fit={fit}>
            {verdict}
            <Text>
              In the game, the shot was {formatCell(puzzle.mistake.cell)}.{' '}
              {describeSolution(puzzle)}
            </Text>
            <SightKey grade={mistake} />
          </Beside>
        ) : (
          <Beside fit={fit}>
            <Box minHeight={WORD_ROWS - 2}>
              {verdict || <Text bold>{describePuzzle(puzzle)}</Text>}
            </Box>
            <FleetList
              {...{ rules, chart }}
              fleet={hidden}
              width={fit.beside - 1}
              height={fit.rows - WORD_ROWS}
              showsNamedHits
            />
          </Beside>
        )}
      </BoardLayout>
    </Screen>
  );
}

const NOTICE_WIDTH = 44;

interface PuzzleNoticeProps extends Pick<PuzzlesProps, 'title' | 'onClose'> {
  /** Without any, the coach is still at work. */
  readonly children?: string | undefined;
}

export function PuzzleNotice({ title, onClose, children }: PuzzleNoticeProps): ReactElement {
  const done = { keys: ['enter'], label: 'done', when: children !== undefined, run: onClose };
  const keys = useCoachKeys([done], onClose);
  return (
    <Dialog title={title} width={NOTICE_WIDTH} keys={keys}>
      <Text>{children ?? COACH_AT_WORK}</Text>
    </Dialog>
  );
}

/** Asks for a better shot in each position in turn, and then gives a score. */
export function Puzzles(props: PuzzlesProps): ReactElement {
  const [run, act] = useReducer(reduceRun, FIRST_RUN);
  if (run.at < props.puzzles.length)
    return <PuzzleView key={run.at} {...props} {...{ run, act }} />;
  const results = Object.values(run.results);
  const score = describeRetryScore(results.filter(Boolean).length, results.length);
  return <PuzzleNotice {...props}>{run.at < props.total ? undefined : score}</PuzzleNotice>;
}

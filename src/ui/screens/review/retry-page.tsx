import { Box, Text } from 'ink';
import { useMemo, useReducer, type Dispatch, type ReactElement, type ReactNode } from 'react';
import type { GameReview } from '../../../ai/coach/game-review.js';
import {
  mistakesToRetry,
  restOfSalvo,
  retryError,
  type ReviewedShot,
} from '../../../ai/coach/review.js';
import { formatCell, type Cell } from '../../../game/cell.js';
import { markAt } from '../../../game/chart.js';
import { emptyDraft } from '../../../game/fleet.js';
import { chartBefore, type Game } from '../../../game/game.js';
import {
  describePreference,
  describeReason,
  describeRetry,
  describeRetryError,
  describeRetryScore,
  NOTHING_TO_RETRY,
} from '../../../text/coach/reasons.js';
import { describeTitle } from '../../../text/coach/summary.js';
import { BoardLayout } from '../../board/board-layout.js';
import { Board } from '../../board/board.js';
import { useOneBoard } from '../../board/fit.js';
import { FleetList } from '../../board/fleet-list.js';
import { useAim } from '../../board/use-aim.js';
import { watersOf } from '../../board/waters.js';
import { Dialog } from '../../components/dialog.js';
import { Badge } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { CellInput } from '../../board/cell-input.js';
import { useTheme } from '../../context.js';
import { useJob } from '../../hooks/use-job.js';
import type { Binding } from '../../keys.js';
import { colorOf } from '../../theme/theme.js';
import { OddsLegend, withGrade } from './commentary.js';
import { BESIDE, Beside, ReviewProgress, usePageKeys, type PageProps } from './page.js';
import { inOrder } from './reducer.js';

/** How a run through the mistakes is going. */
interface Retry {
  /** The mistake on show. One past the last is the final score. */
  readonly at: number;
  /** The cells chosen at this mistake, in order. */
  readonly tries: readonly Cell[];
  readonly gaveUp: boolean;
  /** By mistake, whether the first try was a good shot. One that was skipped has none. */
  readonly results: Readonly<Record<number, boolean>>;
}

type RetryAction =
  | { readonly type: 'try'; readonly cell: Cell }
  | { readonly type: 'give-up' }
  /** `isSolved` is about the latest try at the mistake that is being left. */
  | { readonly type: 'leave'; readonly to: number; readonly isSolved: boolean };

function firstRetry(at: number): Retry {
  return { at, tries: [], gaveUp: false, results: {} };
}

function reduceRetry(retry: Retry, action: RetryAction): Retry {
  const { at, tries, gaveUp, results } = retry;
  switch (action.type) {
    case 'try':
      return { ...retry, tries: [...tries, action.cell] };
    case 'give-up':
      return { ...retry, gaveUp: true };
    case 'leave': {
      const result = (tries.length > 0 || gaveUp) && {
        [at]: action.isSolved && tries.length === 1,
      };
      // A second visit does not count, as the answer has been seen.
      return { ...firstRetry(action.to), results: { ...result, ...results } };
    }
  }
}

type ReadyProps = PageProps & { readonly review: GameReview };

interface PuzzleProps extends ReadyProps {
  readonly mistakes: readonly ReviewedShot[];
  readonly retry: Retry;
  readonly act: Dispatch<RetryAction>;
}

// Beside the grid, above the list of ships.
const WORD_ROWS = 6;

/** Which mistake this is, and how those before it went. */
function RetryProgress({
  retry: { at, results },
  total,
}: {
  retry: Retry;
  total: number;
}): ReactElement {
  const theme = useTheme();
  return (
    <Box columnGap={2}>
      <Box flexShrink={0}>
        <Badge>{`Try again ${at + 1} of ${total}`}</Badge>
      </Box>
      <Text wrap="truncate-start">
        {Object.values(results).map((isGood, order) => (
          <Text key={order} color={isGood ? theme.good : theme.bad}>
            {isGood ? '● ' : '× '}
          </Text>
        ))}
      </Text>
    </Box>
  );
}

/** One position to find a better shot in. What a shot would have found is never shown. */
function Puzzle(props: PuzzleProps): ReactElement {
  const { coach, review, mistakes, retry, act } = props;
  const { game, players } = coach.reviewed;
  const { rules } = game;
  const mistake = mistakes[retry.at]!;
  const { seat, odds } = review.moves[mistake.move]!;
  const theme = useTheme();
  const fit = useOneBoard(rules, BESIDE, 1);
  const chart = useMemo(() => chartBefore(game, seat, mistake.move), [game, seat, mistake]);
  const tried = retry.tries.at(-1);
  const request = useMemo(
    () => (tried ? coach.gradeRequest(mistake.move, { ...mistake, cell: tried }) : null),
    [coach, mistake, tried],
  );
  const grade = useJob('grade', request).result?.grades[mistake.order];
  const isSolved = grade?.reason === null;
  const isAnswered = isSolved || retry.gaveUp;

  const choose = ([cell, ...more]: readonly Cell[]): string | null => {
    const error = retryError(game, mistake, cell!);
    if (error) return describeRetryError(cell!, error);
    if (more.length > 0) return 'Choose one cell.';
    act({ type: 'try', cell: cell! });
    return null;
  };
  // One shot is chosen at a time, even of a salvo.
  const then: Game = { ...game, rules: { ...rules, shots: 'single' }, charts: [chart, chart] };
  const aim = useAim({ game: then, seat, isEmpty: () => false }, choose, mistake.cell);
  const leave = (by: number) => (): void =>
    act({ type: 'leave', to: Math.max(0, retry.at + by), isSolved });
  const own: Binding[] = isAnswered
    ? [{ keys: ['enter', 'space', 'tab'], label: 'next', run: leave(1) }]
    : [
        {
          keys: ['5'],
          label: 'answer',
          help: 'show the answer',
          run: () => act({ type: 'give-up' }),
        },
        { keys: ['tab'], label: 'skip', run: leave(1) },
      ];
  const before: Binding = {
    keys: ['shift-tab'],
    label: 'the one before',
    footer: 'never',
    run: leave(-1),
  };
  // While aiming, 1 opens the prompt, as it does in a battle.
  const keys = usePageKeys(props, [...own, before], (all) =>
    isAnswered
      ? all
      : aim
          .keys(all.filter((one) => one.keys[0] !== '1'))
          .map((one) => (one.keys[0] === '1' ? { ...one, footer: 'never' } : one)),
  );

  const lastOpenHit = chart.shots.findLast(
    ({ cell }) => markAt(rules, chart, cell) === 'hit',
  )?.cell;
  const hidden = emptyDraft(rules);
  const waters = watersOf(rules, hidden, chart).with(restOfSalvo(game, mistake), {
    mark: 'marked',
  });
  const answer = (): typeof waters =>
    withGrade(waters.withHeat(odds.chances), mistake).with(isSolved ? [grade.cell] : [], {
      sight: 'advice',
    });
  const verdict = grade && !retry.gaveUp && (
    <Text bold color={isSolved ? theme.good : theme.bad}>
      {describeRetry(grade)}
    </Text>
  );
  return (
    <Screen keys={keys}>
      <BoardLayout
        fit={fit}
        title={`Review · ${describeTitle(coach.reviewed)}`}
        notice={aim.refusal && <Text color={theme.bad}>{aim.refusal}</Text>}
        status={
          aim.typed === null ? (
            <RetryProgress retry={retry} total={mistakes.length} />
          ) : (
            <CellInput label="Your shot:" text={aim.typed} onChange={aim.type} />
          )
        }
      >
        <Board
          fit={fit.boards[0]!}
          waters={isAnswered ? answer() : waters}
          cursor={isAnswered ? mistake.cell : aim.cursor}
          alsoShown={isAnswered ? mistake.best : lastOpenHit}
          title={<Text color={theme[colorOf(seat)]}>{`Before move ${mistake.move + 1}`}</Text>}
          caption={isAnswered && <OddsLegend odds={odds} fit={fit.boards[0]!} />}
          active={colorOf(seat)}
          {...(!isAnswered && { onCell: aim.click })}
        />
        {isAnswered ? (
          <Beside fit={fit}>
            {verdict}
            <Text>In the game: {describeReason(mistake)}</Text>
            <Text color={theme.dim}>{describePreference(mistake)}</Text>
          </Beside>
        ) : (
          <Beside fit={fit}>
            <Box minHeight={WORD_ROWS - 2}>
              {verdict || (
                <Text>{`${players[seat].name} chose ${formatCell(mistake.cell)} here. Find a better shot.`}</Text>
              )}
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

const NOTICE_WIDTH = 48;

function RetryNotice({
  children,
  ...props
}: PageProps & { readonly children: ReactNode }): ReactElement {
  const close = (): void => props.dispatch({ type: 'open', page: 'summary' });
  const keys = usePageKeys(props, [{ keys: ['enter'], when: props.review !== null, run: close }]);
  return (
    <Dialog title="Try again" width={NOTICE_WIDTH} keys={keys}>
      <Text>{children}</Text>
    </Dialog>
  );
}

function Puzzles(props: ReadyProps): ReactElement {
  const { review, coach, state } = props;
  const mistakes = useMemo(() => mistakesToRetry(review, coach.reviewed.players), [review, coach]);
  const first = Math.max(
    0,
    mistakes.findIndex((shot) => inOrder(shot, state) >= 0),
  );
  const [retry, act] = useReducer(reduceRetry, first, firstRetry);
  if (retry.at < mistakes.length)
    return <Puzzle key={retry.at} {...props} {...{ mistakes, retry, act }} />;
  const results = Object.values(retry.results);
  const score = describeRetryScore(results.filter(Boolean).length, results.length);
  return <RetryNotice {...props}>{mistakes.length === 0 ? NOTHING_TO_RETRY : score}</RetryNotice>;
}

/** Puts the player back before each mistake in turn, and then gives their score. */
export function RetryPage(props: PageProps): ReactElement {
  const { review, progress } = props;
  return review ? (
    <Puzzles {...props} review={review} />
  ) : (
    <RetryNotice {...props}>
      <ReviewProgress progress={progress} />
    </RetryNotice>
  );
}

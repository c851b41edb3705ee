import { Box, Text } from 'ink';
import { useMemo, type Dispatch, type ReactElement } from 'react';
import type { GameReview } from '../../../ai/coach/game-review.js';
import { restOfSalvo, retryError, type ReviewedShot } from '../../../ai/coach/review.js';
import { formatCell, type Cell } from '../../../game/cell.js';
import { markAt } from '../../../game/chart.js';
import { emptyDraft } from '../../../game/fleet.js';
import { chartBefore, type Game } from '../../../game/game.js';
import {
  describePreference,
  describeReason,
  describeRetry,
  describeRetryError,
} from '../../../text/coach/reasons.js';
import { describeTitle } from '../../../text/coach/summary.js';
import { BoardLayout } from '../../board/board-layout.js';
import { Board } from '../../board/board.js';
import { useOneBoard } from '../../board/fit.js';
import { FleetList } from '../../board/fleet-list.js';
import { useAim } from '../../board/use-aim.js';
import { watersOf } from '../../board/waters.js';
import { Badge } from '../../components/badge.js';
import { Screen } from '../../components/screen.js';
import { TextInput } from '../../components/text-input.js';
import { useJob } from '../../hooks/use-job.js';
import { useTheme } from '../../hooks/use-theme.js';
import type { Binding } from '../../keys.js';
import { colorOf } from '../../theme/theme.js';
import { OddsLegend, withGrade } from './graded-grid.js';
import { BESIDE, Beside, usePageKeys, type PageProps } from './page.js';
import type { Retry, RetryAction } from './retry-reducer.js';

export type ReadyProps = PageProps & { readonly review: GameReview };

interface PuzzleProps extends ReadyProps {
  readonly mistakes: readonly ReviewedShot[];
  readonly retry: Retry;
  readonly act: Dispatch<RetryAction>;
}

// Beside the grid, above the list of ships.
const WORD_ROWS = 6;

/** Which mistake this is, and how those before it went. */
function Standing({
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
export function Puzzle(props: PuzzleProps): ReactElement {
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
            <Standing retry={retry} total={mistakes.length} />
          ) : (
            <TextInput label="Your shot:" text={aim.typed} />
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

import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import type { GradedVolley } from '../../../ai/coach/grade.js';
import { mistakesOf } from '../../../ai/coach/review.js';
import { emptyDraft } from '../../../game/fleet.js';
import { chartBefore, targetsOf } from '../../../game/game.js';
import { other, pairOf, type Seat } from '../../../game/seat.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { describeTitle } from '../../../text/coach/summary.js';
import { count } from '../../../text/words.js';
import { BoardLayout } from '../../board/board-layout.js';
import { Board } from '../../board/board.js';
import { useOneBoard, useTwoBoards, type BoardFit, type Fit } from '../../board/fit.js';
import { HeatLegend } from '../../board/legend.js';
import { watersOf } from '../../board/waters.js';
import { Badge } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { TextInput } from '../../components/text-input.js';
import { useTheme } from '../../context.js';
import { useJob } from '../../hooks/use-job.js';
import { colorOf } from '../../theme/theme.js';
import { MoveWords, SightKey, withGrade } from './commentary.js';
import { Timeline, useMovesKeys } from './moves-controls.js';
import { BESIDE, Beside, type PageProps } from './page.js';

const STEP_COLUMNS = 27;
// With fewer rows than this under two grids, the coach's words go beside one.
const LEAST_LOG_ROWS = 6;
const MOST_LOG_ROWS = 7;

/** No fleet is listed under a grid here, and the coach's words get those rows. */
function withLongLog(fit: Fit): Fit {
  const logRows = Math.min(fit.logRows + fit.under, MOST_LOG_ROWS);
  return { ...fit, under: 0, beside: 0, rows: fit.rows - fit.under, logRows };
}

/** The move on show is graded by itself until the whole review is ready. */
function useGraded({
  coach,
  review,
  state: { move, volleys },
}: PageProps): GradedVolley | undefined {
  const isWanted = !review && move < volleys.length;
  const request = useMemo(
    () => (isWanted ? coach.gradeRequest(move) : null),
    [coach, move, isWanted],
  );
  const { result } = useJob('grade', request);
  return review?.moves[move] ?? result;
}

/** Steps through the game, a shot at a time. */
export function MovesPage(props: PageProps): ReactElement {
  const { coach, review, state, dispatch } = props;
  const { game, players, fleets } = coach.reviewed;
  const { move, order, pointed, typed, showsHeat, showsShips } = state;
  const theme = useTheme();
  const end = game.volleys.length;
  const volley = game.volleys[move];
  const graded = useGraded(props);
  const grade = graded?.grades[order];
  const charts = useMemo(() => pairOf((seat) => chartBefore(game, seat, move)), [game, move]);
  const costly = useMemo(() => (review ? mistakesOf(review, players) : []), [review, players]);
  const keys = useMovesKeys(props, costly);
  const shooter = (volley ?? game.volleys.at(-1))?.seat ?? 0;
  const [one, two] = [
    useOneBoard(game.rules, BESIDE, 1),
    withLongLog(useTwoBoards(game.rules, shooter)),
  ];
  const showsBoth =
    !game.solo && two.above === 0 && !two.boards.includes(null) && two.logRows >= LEAST_LOG_ROWS;
  const fit = showsBoth ? two : one;

  const board = (seat: Seat, boardFit: BoardFit): ReactElement => {
    const isActing = volley?.seat === seat;
    const odds = isActing && showsHeat ? graded?.odds : undefined;
    const fired = isActing ? volley.shots.map(({ cell }) => cell) : [];
    const cursor = (isActing && pointed) || (fired[order] ?? null);
    let waters = watersOf(
      game.rules,
      showsShips ? fleets[other(seat)] : emptyDraft(game.rules),
      charts[seat],
    );
    if (odds) waters = waters.withHeat(odds.chances);
    waters = waters.with(volley?.weapon ? fired : fired.toSpliced(order, 1), { mark: 'marked' });
    const use = isActing && volley.weapon ? graded?.weaponGrade : undefined;
    if (use && use.quality < 1) {
      waters = waters.with(targetsOf(game.rules, charts[seat], use.best), { sight: 'advice' });
    }
    return (
      <Board
        fit={boardFit}
        waters={isActing && grade ? withGrade(waters, grade) : waters}
        cursor={cursor}
        onCell={(cell) => isActing && dispatch({ type: 'point', cell })}
        alsoShown={isActing ? grade?.best : undefined}
        title={
          <Text color={theme[colorOf(seat)]}>
            {seat === soleKeyboardSeat(players) ? 'Your' : `${players[seat].name}'s`} shots
          </Text>
        }
        caption={odds && <HeatLegend rules={game.rules} chances={odds.chances} cell={cursor} />}
        active={isActing ? colorOf(seat) : null}
      />
    );
  };
  const sightKey = grade && <SightKey grade={grade} />;
  const words = (
    <MoveWords
      reviewed={coach.reviewed}
      grades={graded?.grades}
      weaponGrade={graded?.weaponGrade}
      {...{ move, order }}
    />
  );
  // The log would lose its first lines if it ran over, and these matter most.
  const log = (
    <Box flexDirection="column" height={fit.logRows - 2} overflowY="hidden">
      <Box flexDirection="column" flexShrink={0}>
        {words}
        {sightKey}
      </Box>
    </Box>
  );
  const ofSalvo = volley && !volley.weapon && volley.shots.length > 1 ? `, shot ${order + 1}` : '';
  const step = (
    <>
      <Box width={STEP_COLUMNS}>
        <Badge>
          {volley ? `Move ${move + 1} of ${end}${ofSalvo}` : `End, after ${count(end, 'move')}`}
        </Badge>
      </Box>
      <Timeline
        {...{ move, end }}
        width={fit.width - STEP_COLUMNS}
        costly={costly.map((shot) => shot.move)}
        onSeek={(to) => dispatch({ type: 'go', move: to })}
      />
    </>
  );
  return (
    <Screen keys={keys}>
      <BoardLayout
        fit={fit}
        title={`Review · ${describeTitle(coach.reviewed)}`}
        progress={
          costly.length > 0 && fit.width >= 70 && <Text color={theme.bad}>× a mistake</Text>
        }
        log={showsBoth && log}
        logTitle="Coach"
        status={
          typed === null ? (
            step
          ) : (
            <TextInput
              label="Go to move:"
              text={typed}
              onChange={(text) => dispatch({ type: 'type', text })}
            />
          )
        }
      >
        {showsBoth ? (
          <>
            {board(0, fit.boards[0]!)}
            {board(1, fit.boards[1]!)}
          </>
        ) : (
          <>
            {board(shooter, fit.boards[0]!)}
            <Beside fit={fit}>
              {words}
              {sightKey}
            </Beside>
          </>
        )}
      </BoardLayout>
    </Screen>
  );
}

import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import type { GradedVolley } from '../../../ai/coach/grade.js';
import { mistakesToRetry } from '../../../ai/coach/review.js';
import { emptyDraft } from '../../../game/fleet.js';
import { chartBefore, targetsOf } from '../../../game/game.js';
import { other, pairOf, type Seat } from '../../../game/seat.js';
import { describeTitle } from '../../../text/coach/summary.js';
import { count } from '../../../text/words.js';
import { BoardLayout, pointing, TwoBoards } from '../../board/board-layout.js';
import { Board } from '../../board/board.js';
import { useOneBoard, useTwoBoards, type BoardFit, type Fit } from '../../board/fit.js';
import { watersOf } from '../../board/waters.js';
import { Badge } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { TextInput } from '../../components/text-input.js';
import { useTheme } from '../../context.js';
import { useJob } from '../../hooks/use-job.js';
import { colorOf } from '../../theme/theme.js';
import { MoveWords, OddsLegend, SkillNotes, withGrade } from './commentary.js';
import { Timeline, useMovesKeys } from './moves-controls.js';
import { BESIDE, Beside, ReviewProgress, type PageProps } from './page.js';

const STEP_COLUMNS = 27;
// With fewer rows than this under two grids, the coach's words go beside one.
const LEAST_LOG_ROWS = 6;
const MOST_LOG_ROWS = 7;
const NOTE_ROWS = 2;

/** The notes under a grid need fewer rows than a fleet does, and the coach's words get the rest. */
function withLongLog(fit: Fit): Fit {
  const spare = Math.max(0, fit.under - NOTE_ROWS);
  const logRows = Math.min(fit.logRows + spare, MOST_LOG_ROWS);
  return { ...fit, under: fit.under - spare, rows: fit.rows - spare, logRows };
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
  const { coach, review, progress, state, dispatch } = props;
  const { game, players, fleets } = coach.reviewed;
  const { move, order, typed, showsHeat, showsShips } = state;
  const theme = useTheme();
  const end = game.volleys.length;
  const volley = game.volleys[move];
  const graded = useGraded(props);
  const grade = graded?.grades[order];
  const charts = useMemo(() => pairOf((seat) => chartBefore(game, seat, move)), [game, move]);
  const costly = useMemo(() => (review ? mistakesToRetry(review, players) : []), [review, players]);
  const keys = useMovesKeys(props, costly);
  const shooter = (volley ?? game.volleys.at(-1))?.seat ?? 0;
  const [one, two] = [
    useOneBoard(game.rules, BESIDE, 1),
    withLongLog(useTwoBoards(game.rules, shooter)),
  ];
  const showsBoth = !game.solo && !two.boards.includes(null) && two.logRows >= LEAST_LOG_ROWS;
  const fit = showsBoth ? two : one;

  const board = (seat: Seat, boardFit: BoardFit): ReactElement => {
    const isActing = volley?.seat === seat;
    const odds = isActing && showsHeat ? graded?.odds : undefined;
    const fired = isActing ? volley.shots.map(({ cell }) => cell) : [];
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
        cursor={fired[order] ?? null}
        alsoShown={isActing ? grade?.best : undefined}
        title={<Text color={theme[colorOf(seat)]}>{players[seat].name}&apos;s shots</Text>}
        caption={odds && <OddsLegend odds={odds} fit={boardFit} />}
        active={isActing ? colorOf(seat) : null}
      />
    );
  };
  const notes = (seat: Seat, width: number): ReactElement =>
    review ? (
      <SkillNotes summary={review.players[seat]} rules={game.rules} width={width} />
    ) : (
      <ReviewProgress progress={progress} />
    );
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
          <TwoBoards
            {...{ fit, board }}
            heading={(seat) => (
              <Text bold color={theme[colorOf(seat)]} wrap="truncate">
                {pointing(fit, seat, players[seat].name)}
              </Text>
            )}
            notes={(seat, { width }) => notes(seat, width)}
          />
        ) : (
          <>
            {board(shooter, fit.boards[0]!)}
            <Beside fit={fit}>
              {words}
              <Box flexDirection="column">{notes(shooter, fit.beside - 1)}</Box>
            </Beside>
          </>
        )}
      </BoardLayout>
    </Screen>
  );
}

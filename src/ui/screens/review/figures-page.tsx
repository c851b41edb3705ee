import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { raceOf } from '../../../ai/coach/race.js';
import { MISTAKES } from '../../../ai/coach/reasons.js';
import { luckOf, type PlayerSummary, type Review } from '../../../ai/coach/review.js';
import { scoreOf } from '../../../game/chart.js';
import { isAtKeyboard } from '../../../game/player.js';
import type { Seat } from '../../../game/seat.js';
import type { ReviewedGame } from '../../../session/coach.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { MISTAKE_WORDS } from '../../../text/coach/reasons.js';
import {
  describeContest,
  describeHeadline,
  describeScale,
  hasLevels,
  shootersOf,
} from '../../../text/coach/summary.js';
import { describeVerdict } from '../../../text/network.js';
import { ScrollDialog, useDialogWidth } from '../../components/dialog.js';
import { useTerminalSize, useTheme } from '../../context.js';
import type { Color } from '../../theme/colors.js';
import { colorOf } from '../../theme/theme.js';
import { ReviewProgress, type PageProps } from './page.js';
import { RACE_LINES, RaceChart } from './race-chart.js';

const WIDEST = 110;
const TABLE_WIDTH = 46;
const LEAST_CHART = 26;
const COLUMN = 9;

interface RowProps {
  readonly label: string;
  readonly figures: readonly (string | number)[];
  readonly colors?: readonly Color[];
  /** Of the row above. */
  readonly isPart?: boolean;
}

function Row({ label, figures, colors, isPart = false }: RowProps): ReactElement {
  const theme = useTheme();
  return (
    <Box flexShrink={0}>
      <Box flexGrow={1} flexBasis={0} paddingLeft={Number(isPart)}>
        <Text color={theme.dim}>{label}</Text>
      </Box>
      {figures.map((figure, at) => (
        <Box key={at} width={COLUMN} paddingLeft={1} justifyContent="flex-end" flexShrink={0}>
          <Text bold={Boolean(colors)} color={theme[colors?.[at] ?? 'text']} wrap="truncate">
            {figure}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

function luckWord(summary: PlayerSummary): string {
  const luck = luckOf(summary);
  return luck === 0 ? 'average' : `${luck > 0 ? '+' : ''}${luck} hits`;
}

interface FiguresProps {
  readonly reviewed: ReviewedGame;
  readonly review: Review;
  readonly width: number;
}

function Figures({ reviewed, review, width }: FiguresProps): ReactElement {
  const { game, players, verdict } = reviewed;
  const theme = useTheme();
  const isTall = useTerminalSize().height >= 34;
  const race = useMemo(() => raceOf(game), [game]);
  const seats = useMemo(
    () =>
      shootersOf(reviewed).sort(
        (a, b) =>
          Number(isAtKeyboard(reviewed.players[b])) - Number(isAtKeyboard(reviewed.players[a])),
      ),
    [reviewed],
  );
  const nameOf = (seat: Seat): string =>
    seat === soleKeyboardSeat(players) ? 'You' : players[seat].name;
  const summaries = seats.map((seat) => review.players[seat]);
  const scores = seats.map((seat) => scoreOf(game.charts[seat]));
  const kinds = MISTAKES.filter((kind) => summaries.some(({ mistakes }) => mistakes[kind] > 0));
  const isBeside = width >= TABLE_WIDTH + 2 + LEAST_CHART;
  const tableWidth = Math.min(width, TABLE_WIDTH);
  const remarks = [
    describeHeadline(reviewed),
    verdict && describeVerdict(players, verdict),
    describeContest(reviewed, review.players),
  ];
  return (
    <>
      <Text bold>{remarks.filter(Boolean).join(' ')}</Text>
      {seats.length > 0 && (
        <Box flexDirection={isBeside ? 'row' : 'column'} columnGap={2} rowGap={1} marginY={1}>
          <Box flexDirection="column" width={tableWidth} flexShrink={0}>
            <Row label="" figures={seats.map(nameOf)} colors={seats.map(colorOf)} />
            <Row label="Shots" figures={scores.map(({ shots }) => shots)} />
            <Row label="Hits" figures={scores.map(({ hits }) => hits)} />
            <Row label="Ships sunk" figures={scores.map(({ sunk }) => sunk)} />
            <Row
              label="Skill, out of 100"
              figures={summaries.map(({ score }) => (score === null ? '-' : Math.round(score)))}
            />
            {hasLevels(reviewed) && <Row label="Luck" figures={summaries.map(luckWord)} />}
            <Row
              label="Mistakes"
              figures={summaries.map(({ shots }) => shots.filter(({ reason }) => reason).length)}
            />
            {kinds.map((kind) => (
              <Row
                key={kind}
                isPart
                label={MISTAKE_WORDS[kind].label}
                figures={summaries.map(({ mistakes }) => mistakes[kind])}
              />
            ))}
          </Box>
          <Box flexDirection="column">
            <Text bold>Hits, from start to end</Text>
            <RaceChart
              {...{ race, seats }}
              width={isBeside ? width - tableWidth - 2 : width}
              height={isTall && isBeside ? 17 : 10}
            />
            <Text wrap="truncate">
              {seats.map((seat, at) => (
                <Text key={seat} color={theme[colorOf(seat)]}>
                  {`  ${RACE_LINES[at]![0]} ${nameOf(seat)}`}
                </Text>
              ))}
            </Text>
          </Box>
        </Box>
      )}
      {hasLevels(reviewed) && seats.length > 0 && (
        <Text color={theme.dim}>
          {describeScale(game.rules)} Luck is how many more or fewer hits the shots made than such
          shots usually do.
        </Text>
      )}
    </>
  );
}

/** The figures of each player side by side, and the race for hits. */
export function FiguresPage({
  coach: { reviewed },
  review,
  progress,
  dispatch,
}: PageProps): ReactElement {
  const width = useDialogWidth(WIDEST);
  const close = (): void => dispatch({ type: 'open', page: 'summary' });
  return (
    <ScrollDialog title="The figures" width={width} keys={[]} onClose={close}>
      {review ? (
        <Figures {...{ reviewed, review, width }} />
      ) : (
        <ReviewProgress progress={progress} />
      )}
    </ScrollDialog>
  );
}

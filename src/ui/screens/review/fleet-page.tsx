import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import type { FleetReview } from '../../../ai/coach/fleet-review.js';
import { emptyChart } from '../../../game/chart.js';
import { isPerson } from '../../../game/player.js';
import type { Rules } from '../../../game/rules.js';
import { SEATS } from '../../../game/seat.js';
import { cellsOf } from '../../../game/ship.js';
import {
  describeExposure,
  describeHabits,
  describeSurvival,
  hasHabits,
  isExposed,
} from '../../../text/coach/fleet.js';
import { describeTitle } from '../../../text/coach/summary.js';
import { BoardLayout } from '../../board/board-layout.js';
import { Board } from '../../board/board.js';
import { useOneBoard } from '../../board/fit.js';
import { watersOf } from '../../board/waters.js';
import { Badge } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { ScrollDialog } from '../../components/dialog.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useTheme } from '../../context.js';
import { colorOf } from '../../theme/theme.js';
import { BESIDE, Beside, ReviewProgress, usePageKeys, type PageProps } from './page.js';

const NAME_COLUMNS = 17;
const FIGURE_COLUMNS = 4;
const HABIT_ROWS = 6;
const DIALOG_WIDTH = 60;

/** How long each ship stays unfound, as a bar, against a tick for what is usual. */
function ShipBars({
  rules,
  review,
  width,
}: {
  rules: Rules;
  review: FleetReview;
  width: number;
}): ReactElement {
  const theme = useTheme();
  const nameColumns = Math.min(NAME_COLUMNS, Math.floor(width / 2));
  const length = width - nameColumns - FIGURE_COLUMNS;
  const most = Math.max(...review.ships.flatMap(({ shots, usual }) => [shots, usual]));
  const columnOf = (shots: number): number => Math.round((shots / most) * (length - 1));
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text color={theme.dim} wrap="truncate">
        Shots until found; ┼ is usual
      </Text>
      {review.ships.map(({ shots, usual }, ship) => (
        <Box key={ship} height={1}>
          <Box width={nameColumns}>
            <Text wrap="truncate">{rules.fleet[ship]!.name}</Text>
          </Box>
          <Text color={shots < usual ? theme.bad : theme.good}>
            {`${Math.round(shots)} `.padStart(FIGURE_COLUMNS)}
            {Array.from({ length }, (_, x) =>
              x === columnOf(usual) ? '┼' : x <= columnOf(shots) ? '━' : ' ',
            ).join('')}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

/** How well a person hid their fleet, and what `hard` has learned of them. */
export function FleetPage(props: PageProps): ReactElement {
  const { coach, review, progress } = props;
  const { game, players, fleets } = coach.reviewed;
  const { rules } = game;
  const theme = useTheme();
  const { openDialog } = useScreens();
  const fit = useOneBoard(rules, BESIDE, hasHabits(coach.reviewed) ? HABIT_ROWS : 1);
  const people = SEATS.filter((seat) => isPerson(players[seat]));
  const [shown, setShown] = useState(0);
  const seat = people[shown % people.length]!;
  const fleet = review?.fleets[seat];
  const habits = review && hasHabits(coach.reviewed) && (
    <Text>{describeHabits(review.habits).join(' ')}</Text>
  );
  const verdicts = fleet && (
    <>
      <Text bold>{describeSurvival(fleet)}</Text>
      <Text color={isExposed(fleet) ? theme.bad : theme.good}>
        {describeExposure(rules, fleet)}
      </Text>
    </>
  );
  const inFull = (): void =>
    openDialog(
      <ScrollDialog title="Fleet" width={DIALOG_WIDTH} keys={[]}>
        <Box flexDirection="column" rowGap={1}>
          {verdicts}
          {habits}
          <ShipBars {...{ rules }} review={fleet!} width={Math.min(DIALOG_WIDTH, fit.width - 6)} />
        </Box>
      </ScrollDialog>,
    );
  const keys = usePageKeys(props, [
    {
      keys: ['tab'],
      label: 'the other fleet',
      when: people.length > 1,
      run: () => setShown(shown + 1),
    },
    { keys: ['enter'], label: 'read in full', when: Boolean(fleet), run: inFull },
  ]);
  const exposed = fleet && isExposed(fleet) ? cellsOf(fleet.ships[fleet.exposed]!.ship) : [];
  return (
    <Screen keys={keys}>
      <BoardLayout
        fit={fit}
        title={`Review · ${describeTitle(coach.reviewed)}`}
        log={habits}
        logTitle="Habits"
        status={<Badge>{`${players[seat].name}'s fleet`}</Badge>}
      >
        <Board
          fit={fit.boards[0]!}
          waters={watersOf(rules, fleets[seat], emptyChart(rules)).with(exposed, {
            sight: 'warning',
          })}
          focus={exposed[0]}
          title={<Text color={theme[colorOf(seat)]}>{players[seat].name}&apos;s fleet</Text>}
        />
        <Beside fit={fit}>
          {!review && <ReviewProgress progress={progress} />}
          {review && !fleet && <Text>This fleet was never placed in full.</Text>}
          {verdicts}
          {fleet && <ShipBars rules={rules} review={fleet} width={fit.beside - 1} />}
        </Beside>
      </BoardLayout>
    </Screen>
  );
}

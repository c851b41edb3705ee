import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { emptyChart } from '../../../game/chart.js';
import { cellsOf } from '../../../game/ship.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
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
import { ScrollDialog } from '../../components/dialog.js';
import { Badge } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { useTheme } from '../../context.js';
import { useScreens } from '../../hooks/use-screens.js';
import { BESIDE, Beside, ReviewProgress, usePageKeys, type PageProps } from './page.js';

const TITLE = 'How well you hid';
// Wrapped paragraphs fill about this much of their space.
const FILL = 0.6;

/** How well a person hid their fleet, and what `hard` has learned of them. */
export function FleetPage(props: PageProps): ReactElement {
  const {
    coach,
    review,
    progress,
    state: { seat },
  } = props;
  const { game, players, fleets } = coach.reviewed;
  const { rules } = game;
  const theme = useTheme();
  const { openDialog } = useScreens();
  const fit = useOneBoard(rules, BESIDE, 1);
  const fleet = review?.fleets[seat];
  const survival = fleet ? describeSurvival(fleet) : '';
  const exposure = fleet ? describeExposure(rules, fleet) : '';
  const habits = review && hasHabits(coach.reviewed) ? describeHabits(review.habits) : '';
  const words = fleet && (
    <>
      <Text bold>{survival}</Text>
      <Text color={isExposed(fleet) ? theme.bad : theme.good}>{exposure}</Text>
      {habits && <Text>{habits}</Text>}
    </>
  );
  const inFull = (): void =>
    openDialog(
      <ScrollDialog title={TITLE} width={BESIDE.most} keys={[]}>
        <Box flexDirection="column" rowGap={1}>
          {words}
        </Box>
      </ScrollDialog>,
    );
  const isCut = (survival + exposure + habits).length > FILL * fit.beside * fit.rows;
  const keys = usePageKeys(props, [
    { keys: ['enter'], label: 'read it all', when: isCut, run: inFull },
  ]);
  const exposed = fleet && isExposed(fleet) ? cellsOf(fleet.ships[fleet.exposed]!.ship) : [];
  return (
    <Screen keys={keys}>
      <BoardLayout
        fit={fit}
        title={`Review · ${describeTitle(coach.reviewed)}`}
        status={<Badge>{TITLE}</Badge>}
      >
        <Board
          fit={fit.boards[0]!}
          waters={watersOf(rules, fleets[seat], emptyChart(rules)).with(exposed, {
            sight: 'warning',
          })}
          focus={exposed[0]}
          title={
            seat === soleKeyboardSeat(players) ? 'Your fleet' : `${players[seat].name}'s fleet`
          }
        />
        <Beside fit={fit}>
          {!review && <ReviewProgress progress={progress} />}
          {review && !fleet && <Text>This fleet was never placed in full.</Text>}
          {words}
        </Beside>
      </BoardLayout>
    </Screen>
  );
}

import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { other, type Seat } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import { Board } from '../../board/board.js';
import { useOneBoard } from '../../board/fit.js';
import { FleetList } from '../../board/fleet-list.js';
import { watersOf } from '../../board/waters.js';
import { Badge } from '../../components/badge.js';
import { Screen } from '../../components/screen.js';
import { useMatch } from '../../hooks/use-match.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useScreens } from '../../hooks/use-screens.js';
import { ANY_KEY, backKey } from '../../keys.js';
import { colorOf } from '../../theme/theme.js';
import { Curtain } from '../game/curtain.js';
import { GameLayout } from '../game/game-layout.js';

/** One of two people sees their own fleet, once the other has looked away, until the next key. */
export function PeekScreen({
  match,
  seat,
}: {
  readonly match: Match;
  readonly seat: Seat;
}): ReactElement {
  const { keyboard } = useRuntime();
  const { back } = useScreens();
  const [isShown, setShown] = useState(false);
  const view = useMatch(match, seat);
  const { rules, charts } = view.game;
  const fit = useOneBoard(rules, { least: 13, most: 34 });
  // A held Enter would hide the fleet again at once, and then fire.
  const guarded = (run: () => void) => () => {
    run();
    keyboard.guardHeldKey();
  };
  if (!isShown) {
    const show = {
      keys: ['enter', 'space'],
      label: 'show my fleet',
      run: guarded(() => setShown(true)),
    };
    return (
      <Curtain
        players={view.players}
        seat={seat}
        deed="to see your fleet"
        keys={[show, backKey(back)]}
      />
    );
  }
  const known = { rules, fleet: view.fleets[seat], chart: charts[other(seat)] };
  const title = `${view.players[seat].name}'s fleet`;
  return (
    <Screen keys={[{ keys: [ANY_KEY], label: 'hides your fleet', run: guarded(back) }]}>
      <GameLayout view={view} fit={fit} status={<Badge color={colorOf(seat)}>{title}</Badge>}>
        <Board
          fit={fit.boards[0]!}
          waters={watersOf(rules, known.fleet, known.chart)}
          focus={known.fleet[0]?.bow}
          title={<Text>{title}</Text>}
        />
        <Box flexDirection="column" justifyContent="center" width={fit.beside}>
          <FleetList {...known} width={fit.beside} height={fit.rows} />
        </Box>
      </GameLayout>
    </Screen>
  );
}

import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import type { Player } from '../../../game/player.js';
import { other, type Pair, type Seat } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import { Board } from '../../board/board.js';
import { useOneBoard } from '../../board/fit.js';
import { FleetList } from '../../board/fleet-list.js';
import { watersOf } from '../../board/waters.js';
import { Badge } from '../../components/panel.js';
import { Harbour } from '../../components/picture.js';
import { Screen } from '../../components/screen.js';
import { useTerminalSize, useTheme } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useHeldKeyGuard } from '../../host/hooks.js';
import { ANY_KEY, backKey, type Binding } from '../../keys.js';
import { GameLayout } from '../../screens/game/game-layout.js';
import { colorOf } from '../../theme/theme.js';

interface CurtainProps {
  readonly players: Pair<Player>;
  readonly seat: Seat;
  /** Finishes "Press Enter ...". */
  readonly deed: string;
  readonly keys: readonly Binding[];
}

/** Stands between two people and a fleet that only one of them may see. */
export function Curtain({ players, seat, deed, keys }: CurtainProps): ReactElement {
  const theme = useTheme();
  return (
    <Screen keys={keys}>
      <Harbour rows={useTerminalSize().height - 11} />
      <Box flexDirection="column" alignItems="center" rowGap={1} flexGrow={1} paddingTop={1}>
        <Badge color={colorOf(seat)}>{players[seat].name}, take the keyboard</Badge>
        <Text>{players[other(seat)].name}, look away.</Text>
        <Text color={theme.dim}>Press Enter {deed}.</Text>
      </Box>
    </Screen>
  );
}

/** One of two people sees their own fleet, once the other has looked away, until the next key. */
export function PeekScreen({
  match,
  seat,
}: {
  readonly match: Match;
  readonly seat: Seat;
}): ReactElement {
  const guard = useHeldKeyGuard();
  const { back } = useScreens();
  const [isShown, setShown] = useState(false);
  const view = useMatch(match, seat);
  const { rules, charts } = view.game;
  const fit = useOneBoard(rules, { least: 13, most: 34 });
  // A held Enter would hide the fleet again at once, and then fire.
  const guarded = (run: () => void) => () => {
    run();
    guard.raiseAfterEnter();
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

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Player } from '../../../game/player.js';
import { other, type Pair, type Seat } from '../../../game/seat.js';
import { Badge } from '../../components/badge.js';
import { Screen } from '../../components/screen.js';
import { useTerminalSize } from '../../hooks/use-terminal-size.js';
import { useTheme } from '../../hooks/use-theme.js';
import type { Binding } from '../../keys.js';
import { colorOf } from '../../theme/theme.js';
import { Harbour } from '../home/harbour.js';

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

import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { other, SEATS } from '../../../game/seat.js';
import { FleetList } from '../../board/fleet-list.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useTheme } from '../../hooks/use-theme.js';
import { colorOf } from '../../theme/theme.js';
import { scorePhrases } from '../battle/battle-board.js';

const FLEET_ROWS = 6;

export const PREVIEW_ROWS = FLEET_ROWS + 3;

/** How a saved game stands: what each player has sunk. It shows no more than either of them knows. */
export function GamePreview({
  id,
  width,
}: {
  readonly id: string;
  readonly width: number;
}): ReactElement {
  const theme = useTheme();
  const { games } = useRuntime();
  const listing = useMemo(() => games.look(id), [games, id]);
  const column = Math.floor(width / 2) - 1;
  return (
    <Box height={PREVIEW_ROWS} columnGap={2} flexShrink={0}>
      {'game' in listing &&
        SEATS.filter((seat) => !listing.game.solo || seat === listing.game.first).map((seat) => (
          <Box key={seat} flexDirection="column" width={column}>
            <Text bold color={theme[colorOf(seat)]} wrap="truncate">
              {listing.players[seat].name}&apos;s shots
            </Text>
            <Text wrap="truncate">{scorePhrases(listing.game, seat).join(' · ')}</Text>
            <Box flexDirection="column" marginTop={1}>
              <FleetList
                rules={listing.game.rules}
                fleet={listing.fleets[other(seat)]}
                chart={listing.game.charts[seat]}
                width={column}
                height={FLEET_ROWS}
              />
            </Box>
          </Box>
        ))}
    </Box>
  );
}

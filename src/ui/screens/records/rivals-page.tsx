import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { allSeries } from '../../../session/rivals.js';
import { inColumn } from '../../../text/columns.js';
import { formatMoment } from '../../../text/listing.js';
import { BATTLE_TEXT } from '../../../text/modes/battle.js';
import { tallyUncounted } from '../../../text/reading.js';
import { describeRivalry, NO_RIVALS } from '../../../text/rivals.js';
import { List, MenuItem, useListCursor } from '../../components/list.js';
import { Divider } from '../../components/panel.js';
import { useTheme } from '../../context.js';
import { listKeys } from '../../keys.js';
import { RecordsPage, usePageSize, type TabProps } from './page.js';

/** The series of each pair of people, and the latest games of the one that is chosen. */
export function RivalsPage({ tabs, listings, games, remark }: TabProps): ReactElement {
  const theme = useTheme();
  const { width, height } = usePageSize();
  const rivals = useMemo(() => allSeries(games), [games]);
  const { chosen, move, choose } = useListCursor(rivals.length);
  const series = rivals[chosen];
  const caption = tallyUncounted(listings);
  if (!series) {
    return (
      <RecordsPage {...{ tabs, caption }}>
        <Text>{remark ?? NO_RIVALS}</Text>
      </RecordsPage>
    );
  }
  const rows = Math.min(rivals.length, Math.floor(height / 2));
  return (
    <RecordsPage
      {...{ tabs, caption }}
      keys={rivals.length > 1 ? listKeys('choose', rows, move) : []}
    >
      <Box flexDirection="column" height={rows} flexShrink={0}>
        <List items={rivals} chosen={chosen} onClick={choose}>
          {(one, isChosen) => (
            <MenuItem isChosen={isChosen}>{inColumn(describeRivalry(one), width - 4)}</MenuItem>
          )}
        </List>
      </Box>
      <Divider />
      <Text bold>Their latest games</Text>
      {series.games.slice(0, height - rows - 2).map((game) => (
        <Text key={game.id} wrap="truncate">
          {width >= 60 && <Text color={theme.dim}>{`${formatMoment(game.playedAt)}  `}</Text>}
          {BATTLE_TEXT.progress(game)}
        </Text>
      ))}
    </RecordsPage>
  );
}

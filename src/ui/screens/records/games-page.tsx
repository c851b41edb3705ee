import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { other, SEATS } from '../../../game/seat.js';
import { ownName } from '../../../session/settings.js';
import { isFinished, type SaveSummary } from '../../../session/summary.js';
import { inColumn } from '../../../text/columns.js';
import {
  describeDeletion,
  describeListing,
  formatMoment,
  NO_SAVES,
  titleOf,
} from '../../../text/listing.js';
import { standingOf } from '../../../text/records.js';
import { rulesTitle } from '../../../text/rules.js';
import { scorePhrases } from '../../board/battle-board.js';
import { FleetList } from '../../board/fleet-list.js';
import { ConfirmDialog, useProblemDialog } from '../../components/dialog.js';
import { List, MenuItem, useListCursor } from '../../components/list.js';
import { Divider } from '../../components/panel.js';
import { useGames, useSettings, useTheme } from '../../context.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
import { useScreens } from '../../hooks/use-screens.js';
import { listKeys, type Binding } from '../../keys.js';
import { colorOf } from '../../theme/theme.js';
import { ReviewScreen } from '../review/review-screen.js';
import { RecordsPage, usePageSize, type TabProps } from './page.js';
import { useTransferKeys } from './transfer.js';

const FLEET_ROWS = 6;

const PREVIEW_ROWS = FLEET_ROWS + 3;

/** How a saved game stands: what each player has sunk. It shows no more than either of them knows. */
function GamePreview({ id, width }: { readonly id: string; readonly width: number }): ReactElement {
  const theme = useTheme();
  const games = useGames();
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

// The line under the list, and the chosen game's words.
const DETAIL_ROWS = 4;

/** All but how the game stands, in so many columns. */
function rowOf(listing: SaveSummary, width: number): string {
  if ('damage' in listing) return inColumn(listing.id, width);
  const who = titleOf(listing);
  if (width < 56) return inColumn(who, width);
  return (
    inColumn(who, width - 31) +
    inColumn(rulesTitle(listing.rules), 15) +
    formatMoment(listing.playedAt)
  );
}

/** Every saved game, latest first. Enter carries on with one, or reviews it if it is over. */
export function GamesPage(props: TabProps): ReactElement {
  const { tabs, listings, remark } = props;
  const theme = useTheme();
  const games = useGames();
  const name = ownName(useSettings());
  const { open, openDialog } = useScreens();
  const openGame = useOpenGame();
  const showProblem = useProblemDialog();
  const { width, height } = usePageSize();
  const { chosen, move, choose } = useListCursor(listings.length);
  const transferKeys = useTransferKeys();
  const listing = listings[chosen];
  if (!listing) {
    return (
      <RecordsPage tabs={tabs} keys={transferKeys}>
        <Text>{remark ?? NO_SAVES}</Text>
      </RecordsPage>
    );
  }

  const { id } = listing;
  const isOver = isFinished(listing);
  const resume = (): void => openGame((saves) => games.open(id, saves), showProblem('Cannot open'));
  const review = (): void => {
    const finished = games.finished(id);
    if (finished.ok) open(<ReviewScreen reviewed={finished.value} />);
    else showProblem('Cannot review')(finished.error);
  };
  const enter = isOver ? review : resume;
  const remove = (): void => {
    const removed = games.remove(id);
    if (!removed.ok) showProblem('Delete')(removed.error);
  };
  const ask = (): void =>
    openDialog(
      <ConfirmDialog
        title="Delete"
        question={describeDeletion(listing, props.games)}
        onYes={remove}
      />,
    );
  const keys: Binding[] = [
    ...listKeys('choose', 10, move),
    { keys: ['enter', 'space'], label: isOver ? 'review' : 'open', run: enter },
    { keys: ['o'], ...(isOver && { label: 'open' }), run: resume },
    { keys: ['d', 'delete', 'backspace'], label: 'delete', run: ask },
    ...transferKeys,
  ];
  // A long list on a small terminal has more use for the rows.
  const hasPreview = height >= PREVIEW_ROWS + DETAIL_ROWS + Math.min(listings.length, 12);
  const standingWidth = width < 60 ? 9 : 14;
  return (
    <RecordsPage {...{ tabs, keys }} caption={remark ?? `${chosen + 1} of ${listings.length}`}>
      <List
        items={listings}
        chosen={chosen}
        onClick={(at) => (at === chosen ? enter() : choose(at))}
      >
        {(one, isChosen) => {
          const { words, tone } = standingOf(one, name, standingWidth - 1);
          const standing = inColumn(words, standingWidth);
          return (
            <MenuItem isChosen={isChosen}>
              {isChosen ? standing : <Text color={theme[tone]}>{standing}</Text>}
              {rowOf(one, width - standingWidth - 4)}
            </MenuItem>
          );
        }}
      </List>
      <Box flexGrow={1} />
      <Divider />
      <Box height={DETAIL_ROWS - (width < 60 ? 1 : 2)} flexShrink={0} overflowY="hidden">
        <Text color={theme.dim}>
          {'damage' in listing ? listing.damage : `${id}: ${describeListing(listing)}`}
        </Text>
      </Box>
      {hasPreview && <GamePreview id={id} width={width} />}
    </RecordsPage>
  );
}

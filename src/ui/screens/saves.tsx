import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { other, SEATS } from '../../game/seat.js';
import { isFinished } from '../../session/games.js';
import type { SaveSummary } from '../../session/summary.js';
import { inColumn } from '../../text/columns.js';
import {
  describeDeletion,
  describeListing,
  formatMoment,
  NO_REPLAYS,
  NO_SAVES,
  statusOf,
  titleOf,
} from '../../text/listing.js';
import { rulesTitle } from '../../text/rules.js';
import { scorePhrases } from '../board/battle-board.js';
import { FleetList } from '../board/fleet-list.js';
import { ConfirmDialog, Dialog, useDialogWidth, useProblemDialog } from '../components/dialog.js';
import { List, MenuItem, useListCursor } from '../components/list.js';
import { Divider } from '../components/panel.js';
import { useGames, useTerminalSize, useTheme } from '../context.js';
import { useOpenGame } from '../hooks/use-open-game.js';
import { useSaveList } from '../hooks/use-save-list.js';
import { useScreens } from '../hooks/use-screens.js';
import { backKey, listKeys, quitKey } from '../keys.js';
import { colorOf } from '../theme/theme.js';
import { ReviewScreen } from './review/review-screen.js';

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

const WIDTH = 100;
// The frame, the chosen game's line and the footer.
const OTHER_ROWS = 7;
const STATUS_COLORS = {
  placing: 'accent',
  playing: 'accent',
  finished: 'dim',
  damaged: 'bad',
} as const;

/** All but the status, in so many columns. */
function rowOf(listing: SaveSummary, width: number): string {
  if ('damage' in listing) return inColumn(listing.id, width);
  const who = titleOf(listing);
  if (width < 56) return inColumn(who, width);
  return (
    inColumn(formatMoment(listing.playedAt), 18) +
    inColumn(who, width - 32) +
    inColumn(rulesTitle(listing.rules), 14)
  );
}

/** The list of saved games, or of the finished ones alone. */
export function SavesScreen({ purpose }: { readonly purpose: 'saved' | 'replays' }): ReactElement {
  const theme = useTheme();
  const games = useGames();
  const { open, openDialog, back, quit } = useScreens();
  const openGame = useOpenGame();
  const showProblem = useProblemDialog();
  const width = useDialogWidth(WIDTH);
  const { height } = useTerminalSize();
  const saves = useSaveList();
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const listings = saves.listings.filter(
    (one) => !deleted.includes(one.id) && (purpose === 'saved' || isFinished(one)),
  );
  const { chosen, move, choose } = useListCursor(listings.length);
  const listing = listings[chosen];
  const title = purpose === 'saved' ? 'Saved games' : 'Replays';
  const leaving = [backKey(back), quitKey(quit)];
  if (!listing) {
    return (
      <Dialog title={title} width={56} keys={leaving}>
        <Text>{saves.remark ?? (purpose === 'saved' ? NO_SAVES : NO_REPLAYS)}</Text>
      </Dialog>
    );
  }

  const enter = (): void => {
    if (purpose === 'saved')
      return openGame(() => games.open(listing.id), showProblem('Cannot open'));
    const finished = games.finished(listing.id);
    if (finished.ok) open(<ReviewScreen reviewed={finished.value} />);
    else showProblem('Cannot replay')(finished.error);
  };
  const remove = (): void => {
    const removed = games.remove(listing.id);
    if (removed.ok) setDeleted([...deleted, listing.id]);
    else showProblem('Delete')(removed.error);
  };
  const status = (one: SaveSummary): string => statusOf(one).padEnd(8);
  const ask = (
    <ConfirmDialog title="Delete" question={describeDeletion(listing.id)} onYes={remove} />
  );
  // A long list on a small terminal has more use for the rows.
  const hasPreview = height >= PREVIEW_ROWS + OTHER_ROWS + Math.min(listings.length, 14);
  const keys = [
    ...listKeys('choose', 10, move),
    { keys: ['enter', 'space'], label: purpose === 'saved' ? 'open' : 'replay', run: enter },
    { keys: ['d', 'backspace'], label: 'delete', run: () => openDialog(ask) },
    ...leaving,
  ];
  return (
    <Dialog
      {...{ title, width, keys }}
      caption={saves.remark ?? `${chosen + 1} of ${listings.length}`}
    >
      <List
        items={listings}
        chosen={chosen}
        onClick={(at) => (at === chosen ? enter() : choose(at))}
      >
        {(one, isChosen) => (
          <MenuItem isChosen={isChosen}>
            {rowOf(one, width - 12)}
            {isChosen ? (
              status(one)
            ) : (
              <Text color={theme[STATUS_COLORS[statusOf(one)]]}>{status(one)}</Text>
            )}
          </MenuItem>
        )}
      </List>
      <Divider />
      <Box height={'damage' in listing ? 3 : 2} flexShrink={0} overflowY="hidden">
        <Text color={theme.dim}>
          {'damage' in listing ? listing.damage : `${listing.id}: ${describeListing(listing)}`}
        </Text>
      </Box>
      {hasPreview && <GamePreview id={listing.id} width={width} />}
    </Dialog>
  );
}

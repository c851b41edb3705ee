import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { isFinished } from '../../../session/games.js';
import type { SaveSummary } from '../../../session/summary.js';
import { inColumn } from '../../../text/columns.js';
import {
  describeDeletion,
  describeListing,
  formatMoment,
  NO_REPLAYS,
  NO_SAVES,
  statusOf,
  titleOf,
} from '../../../text/listing.js';
import { rulesTitle } from '../../../text/rules.js';
import { Dialog, useDialogWidth } from '../../components/dialog.js';
import { Divider } from '../../components/divider.js';
import { List, MenuItem } from '../../components/list.js';
import { ConfirmDialog, MenuDialog } from '../../components/menu-dialog.js';
import { useListCursor } from '../../hooks/use-list-cursor.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useSaveList } from '../../hooks/use-save-list.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useTerminalSize } from '../../hooks/use-terminal-size.js';
import { useTheme } from '../../hooks/use-theme.js';
import { backKey, listKeys, quitKey } from '../../keys.js';
import { useOpenGame } from '../game/use-open-game.js';
import { ReviewScreen } from '../review/review-screen.js';
import { GamePreview, PREVIEW_ROWS } from './game-preview.js';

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
  const { games } = useRuntime();
  const { open, openDialog, back, quit } = useScreens();
  const openGame = useOpenGame();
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

  const say = (what: string) => (problem: string) =>
    openDialog(<MenuDialog title={what} question={problem} />);
  const enter = (): void => {
    if (purpose === 'saved') return openGame(() => games.open(listing.id), say('Cannot open'));
    const finished = games.finished(listing.id);
    if (finished.ok) open(<ReviewScreen replayed={finished.value} />);
    else say('Cannot replay')(finished.error);
  };
  const remove = (): void => {
    const removed = games.remove(listing.id);
    if (removed.ok) setDeleted([...deleted, listing.id]);
    else say('Delete')(removed.error);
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

import { useMemo, type ReactElement } from 'react';
import { other, SEATS } from '../../../game/seat.js';
import { ownName } from '../../../session/settings.js';
import { isFinished, type SaveSummary } from '../../../session/summary.js';
import { scorePhrases } from '../../../text/battle.js';
import {
  describeDeletion,
  describeListing,
  formatMoment,
  NO_SAVES,
  rulesOfSave,
  titleOf,
} from '../../../text/listing.js';
import { standingOf } from '../../../text/records.js';
import type { Action } from '../../actions.js';
import { FleetList } from '../../board/fleet-list.js';
import { useGames, useSettings } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
import {
  Columns,
  Divider,
  Line,
  Lines,
  Menu,
  Optional,
  Paragraph,
  Phrases,
  useMenu,
  type MenuRow,
} from '../../kit/index.js';
import { toneOf } from '../../theme/tones.js';
import { useOpenReview } from '../review/review-screen.js';
import { EmptyPage, RecordsPage, type TabProps } from './page.js';
import { useTransferActions } from './transfer.js';

/** How a saved game stands: what each player has sunk. It shows no more than either of them knows. */
function GamePreview({ id }: { readonly id: string }): ReactElement | null {
  const games = useGames();
  const saved = useMemo(() => games.look(id), [games, id]);
  if (!('game' in saved)) return null;
  const { game, players, fleets } = saved;
  return (
    <Optional rank="picture">
      <Columns>
        {SEATS.filter((seat) => !game.solo || seat === game.first).map((seat) => (
          <Lines key={seat} least={2}>
            <Line tone={toneOf(seat)} isBold>{`${players[seat].name}'s shots`}</Line>
            <Phrases phrases={scorePhrases(game, seat)} />
            <FleetList rules={game.rules} fleet={fleets[other(seat)]} chart={game.charts[seat]} />
          </Lines>
        ))}
      </Columns>
    </Optional>
  );
}

function rowOf(listing: SaveSummary, name: string): MenuRow {
  const { words: text, tone } = standingOf(listing, name);
  const mark = { text, tone };
  if ('damage' in listing) return { mark, label: listing.id, columns: ['', ''] };
  return {
    mark,
    label: titleOf(listing),
    columns: [rulesOfSave(listing), formatMoment(listing.playedAt)],
  };
}

/** Every saved game, latest first, to carry on with or, if it is over, to review. */
export function GamesPage(page: TabProps): ReactElement {
  const { listings, remark } = page;
  const games = useGames();
  const name = ownName(useSettings());
  const review = useOpenReview();
  const openGame = useOpenGame();
  const { tell, confirm } = useAsk();
  const transfer = useTransferActions();
  const resume = ({ id }: SaveSummary): void =>
    openGame((saves) => games.open(id, saves), tell('Cannot open'));
  const menu = useMenu(listings, {
    onPick: (one) => (isFinished(one) ? review(one.id) : resume(one)),
    verb: (one) => (isFinished(one) ? 'review' : 'open'),
    hasPreview: true,
  });
  const listing = listings[menu.chosen];
  if (!listing)
    return (
      <EmptyPage {...page} actions={transfer}>
        {NO_SAVES}
      </EmptyPage>
    );

  const { id } = listing;
  const remove = (): void => {
    const removed = games.remove(id, listings);
    if (!removed.ok) tell('Delete')(removed.error);
  };
  const actions: Action[] = [
    ...menu.actions,
    { keys: ['o'], ...(isFinished(listing) && { label: 'open' }), run: () => resume(listing) },
    {
      keys: ['d', 'delete', 'backspace'],
      label: 'delete',
      run: () => confirm('Delete', describeDeletion(listing, page.games), remove),
    },
    ...transfer,
  ];
  return (
    <RecordsPage
      {...page}
      actions={actions}
      caption={remark ?? `${menu.chosen + 1} of ${listings.length}`}
    >
      <Menu {...menu} row={(one) => rowOf(one, name)} />
      <Divider />
      <Lines least={2}>
        <Paragraph tone="dim">
          {'damage' in listing ? listing.damage : `${id}: ${describeListing(listing)}`}
        </Paragraph>
      </Lines>
      <GamePreview id={id} />
    </RecordsPage>
  );
}

import { useMemo, type ComponentType, type ReactElement } from 'react';
import { voyagesAmong, type Voyage } from '../../../session/modes/voyage/voyages.js';
import { allSeries } from '../../../session/rivals.js';
import { gamesAmong, type SaveIndex } from '../../../session/summary.js';
import { formatMoment } from '../../../text/listing.js';
import { BATTLE_TEXT } from '../../../text/modes/battle.js';
import { describeBest } from '../../../text/modes/voyage.js';
import { describeRivalry, NO_RIVALS } from '../../../text/rivals.js';
import { useSaves } from '../../hooks/use-saves.js';
import {
  Divider,
  Gap,
  Line,
  Menu,
  Optional,
  Paragraph,
  Phrases,
  useBookmark,
  useMenu,
  useScreens,
  useTabs,
  type MenuRow,
} from '../../kit/index.js';
import { VoyageCard } from '../../modes/voyage/voyage-card.js';
import { DailiesPage } from './dailies-page.js';
import { GamesPage } from './games-page.js';
import { EmptyPage, RecordsPage, type TabProps } from './page.js';
import { StatsPage } from './stats-page.js';

const LATEST_GAMES = 20;
const NO_VOYAGES = "No voyage yet. One begins on the open sea, beyond the campaign's map.";

/** The series of each pair of people, and the latest games of the one that is chosen. */
function RivalsPage(page: TabProps): ReactElement {
  const menu = useMenu(useMemo(() => allSeries(page.games), [page.games]));
  const series = menu.items[menu.chosen];
  if (!series) return <EmptyPage {...page}>{NO_RIVALS}</EmptyPage>;
  return (
    <RecordsPage {...page} actions={menu.actions}>
      <Menu {...menu} row={(one) => ({ label: describeRivalry(one) })} />
      <Divider />
      <Line isBold>Their latest games</Line>
      {series.games.slice(0, LATEST_GAMES).map((game) => (
        <Optional key={game.id}>
          <Phrases phrases={[BATTLE_TEXT.progress(game), formatMoment(game.playedAt)]} />
        </Optional>
      ))}
    </RecordsPage>
  );
}

function voyageRow({ number, beaten, lives, playedAt }: Voyage): MenuRow {
  const detail = lives > 0 ? 'Still sailing' : formatMoment(playedAt);
  return { label: `${beaten} beaten, voyage ${number}`, detail };
}

/** Every voyage, the best first. */
function VoyagesPage(page: TabProps): ReactElement {
  const { games } = page;
  const { open } = useScreens();
  const voyages = useMemo(() => voyagesAmong(games).sort((a, b) => b.beaten - a.beaten), [games]);
  const menu = useMenu(voyages, { onPick: (voyage) => open(<VoyageCard voyage={voyage} />) });
  if (voyages.length === 0) return <EmptyPage {...page}>{NO_VOYAGES}</EmptyPage>;
  return (
    <RecordsPage {...page} actions={menu.actions}>
      <Paragraph tone="good" isBold>
        {describeBest(voyages)}
      </Paragraph>
      <Gap />
      <Menu {...menu} row={voyageRow} />
    </RecordsPage>
  );
}

const PAGES = {
  Games: GamesPage,
  Stats: StatsPage,
  Dailies: DailiesPage,
  Rivals: RivalsPage,
  Voyages: VoyagesPage,
} satisfies Record<string, ComponentType<TabProps>>;

const NONE: SaveIndex = [];

/** All that is read from the saves, a page at a time. */
export function RecordsScreen({ page = 'Games' }: { page?: string }): ReactElement {
  const { saves, remark } = useSaves({ refreshes: true, holdsKeys: true });
  const tabs = useTabs(Object.keys(PAGES), Math.max(0, Object.keys(PAGES).indexOf(page)));
  useBookmark({ screen: 'records', page: tabs.names[tabs.chosen]! });
  const listings = saves ?? NONE;
  const games = useMemo(() => gamesAmong(listings), [listings]);
  const Page = Object.values(PAGES)[tabs.chosen]!;
  return (
    <Page {...{ listings, games, tabs }} remark={remark ?? (saves ? null : 'Reading the games')} />
  );
}

import { useMemo, type ComponentType, type ReactElement } from 'react';
import { gamesAmong, type SaveIndex } from '../../../session/summary.js';
import { useSaves } from '../../hooks/use-saves.js';
import { useBookmark, useTabs } from '../../kit/index.js';
import { DailiesPage } from './dailies-page.js';
import { GamesPage } from './games-page.js';
import type { TabProps } from './page.js';
import { RivalsPage } from './rivals-page.js';
import { StatsPage } from './stats-page.js';
import { VoyagesPage } from './voyages-page.js';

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

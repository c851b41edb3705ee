import { useMemo, useState, type ComponentType, type ReactElement } from 'react';
import { gamesAmong, type SaveIndex } from '../../../session/summary.js';
import { useSaves } from '../../hooks/use-saves.js';
import { DailiesPage } from './dailies-page.js';
import { GamesPage } from './games-page.js';
import type { TabProps } from './page.js';
import { RivalsPage } from './rivals-page.js';
import { StatsPage } from './stats-page.js';

const PAGES: Record<string, ComponentType<TabProps>> = {
  Games: GamesPage,
  Stats: StatsPage,
  Dailies: DailiesPage,
  Rivals: RivalsPage,
};

const NONE: SaveIndex = [];

/** All that is read from the saves, a page at a time. */
export function RecordsScreen(): ReactElement {
  const { saves, remark } = useSaves({ refreshes: true, holdsKeys: true });
  const [chosen, choose] = useState(0);
  const listings = saves ?? NONE;
  const games = useMemo(() => gamesAmong(listings), [listings]);
  const Page = Object.values(PAGES)[chosen]!;
  return (
    <Page
      {...{ listings, games }}
      remark={remark ?? (saves ? null : 'Reading the games')}
      tabs={{ names: Object.keys(PAGES), chosen, choose }}
    />
  );
}

import { useMemo, useState, type ComponentType, type ReactElement } from 'react';
import { withoutCopies } from '../../../session/copies.js';
import { gamesAmong } from '../../../session/save-list.js';
import type { SaveSummary } from '../../../session/summary.js';
import { useSaveList } from '../../hooks/use-save-list.js';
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

/** A copy counts once the game that counted in its place is gone. */
function without(deleted: readonly string[], saves: readonly SaveSummary[]): SaveSummary[] {
  return saves.flatMap((save) => {
    if (deleted.includes(save.id)) return [];
    if ('damage' in save || !save.copyOf) return save;
    const { copyOf, ...freed } = save;
    return deleted.includes(copyOf) ? freed : save;
  });
}

/** The folder is read once for all the pages. */
function Records({ onImported }: Pick<TabProps, 'onImported'>): ReactElement {
  const { listings: read, remark } = useSaveList();
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const [chosen, choose] = useState(0);
  const listings = useMemo(() => without(deleted, read), [deleted, read]);
  const games = useMemo(
    () => (remark ? [] : withoutCopies(gamesAmong(listings))),
    [listings, remark],
  );
  const Page = Object.values(PAGES)[chosen]!;
  return (
    <Page
      {...{ listings, games, remark, onImported }}
      tabs={{ names: Object.keys(PAGES), chosen, choose }}
      onDeleted={(id) => setDeleted([...deleted, id])}
    />
  );
}

/** All that is read from the saves, a page at a time. After an import, it is read afresh. */
export function RecordsScreen(): ReactElement {
  const [imports, setImports] = useState(0);
  return <Records key={imports} onImported={() => setImports((count) => count + 1)} />;
}

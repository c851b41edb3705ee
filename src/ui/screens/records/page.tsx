import type { ReactElement, ReactNode } from 'react';
import type { GameSummary, SaveSummary } from '../../../session/summary.js';
import { backAction, quitAction, type Action } from '../../actions.js';
import { Dialog, Tabs, useScreens, type TabsState } from '../../kit/index.js';
import { DrillScreen } from '../drill.js';

/** What each page of Records is given. */
export interface TabProps {
  readonly tabs: TabsState;
  /** Every file, once the folder has been read. */
  readonly listings: readonly SaveSummary[];
  /** The games that count. */
  readonly games: readonly GameSummary[];
  /** Why they cannot be read, or how far the reading has got. */
  readonly remark: string | null;
}

interface RecordsPageProps {
  readonly tabs: TabsState;
  readonly caption?: string | null;
  readonly actions?: readonly Action[];
  readonly children: ReactNode;
}

export function RecordsPage({
  tabs,
  caption,
  actions = [],
  children,
}: RecordsPageProps): ReactElement {
  const { open, back, quit } = useScreens();
  const drill = { keys: ['t'], label: 'drill', run: () => open(<DrillScreen />) };
  const leaving: Action[] = [backAction(back), { ...quitAction(quit), shown: 'spare' }];
  return (
    <Dialog
      title="Records"
      size="wide"
      caption={caption}
      actions={[tabs.action, ...actions, drill, ...leaving]}
    >
      <Tabs {...tabs} />
      {children}
    </Dialog>
  );
}

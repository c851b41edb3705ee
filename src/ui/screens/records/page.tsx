import type { ReactElement, ReactNode } from 'react';
import type { GameSummary, SaveSummary } from '../../../session/summary.js';
import { tallyUncounted } from '../../../text/reading.js';
import type { Action } from '../../actions.js';
import { Dialog, Paragraph, Tabs, useScreens, type TabsState } from '../../kit/index.js';
import { DrillScreen } from '../drill.js';
import { useLeaving } from '../review/commentary.js';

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

interface RecordsPageProps extends TabProps {
  /** By default it says which files do not count. */
  readonly caption?: string;
  readonly actions?: readonly Action[];
  readonly children: ReactNode;
}

export function RecordsPage(props: RecordsPageProps): ReactElement {
  const { tabs, listings, caption = tallyUncounted(listings), actions = [], children } = props;
  const { open, back } = useScreens();
  const drill = { keys: ['t'], label: 'drill', run: () => open(<DrillScreen />) };
  const leaving = useLeaving(back);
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

/** A page with nothing to list. Its words give way to the remark on the reading. */
export function EmptyPage({ children, ...page }: RecordsPageProps): ReactElement {
  return (
    <RecordsPage {...page}>
      <Paragraph>{page.remark ?? children}</Paragraph>
    </RecordsPage>
  );
}

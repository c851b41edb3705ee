import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../../../game/cell.js';
import type { GameSummary, SaveSummary } from '../../../session/summary.js';
import { Dialog, useDialogWidth } from '../../components/dialog.js';
import { Divider } from '../../components/panel.js';
import { footerHeight } from '../../components/screen.js';
import { useTerminalSize, useTheme } from '../../context.js';
import { useScreens } from '../../hooks/use-screens.js';
import { Clickable } from '../../host/hooks.js';
import { backKey, LEFT_OR_RIGHT, quitKey, stepOf, type Binding } from '../../keys.js';
import { DrillScreen } from '../drill.js';

const LARGEST: Size = { width: 104, height: 32 };

interface Tabs {
  readonly names: readonly string[];
  readonly chosen: number;
  readonly choose: (index: number) => void;
}

/** What each page of Records is given. */
export interface TabProps {
  readonly tabs: Tabs;
  /** Every file, once the folder has been read. */
  readonly listings: readonly SaveSummary[];
  /** The games that count. */
  readonly games: readonly GameSummary[];
  /** Why they cannot be read, or how far the reading has got. */
  readonly remark: string | null;
}

/** The room under the tabs. It is the same on every page, so the frame never jumps. */
export function usePageSize(): Size {
  const terminal = useTerminalSize();
  // The frame, the tabs and their line, and on a tall terminal the padding.
  const taken = footerHeight(terminal) + (terminal.height > 26 ? 6 : 4);
  return {
    width: useDialogWidth(LARGEST.width),
    height: Math.min(LARGEST.height, terminal.height - taken),
  };
}

interface RecordsPageProps {
  readonly tabs: Tabs;
  readonly caption?: string | null;
  readonly keys?: readonly Binding[];
  readonly children: ReactNode;
}

export function RecordsPage({
  tabs,
  caption,
  keys = [],
  children,
}: RecordsPageProps): ReactElement {
  const theme = useTheme();
  const { open, back, quit } = useScreens();
  const { width, height } = usePageSize();
  const { names, chosen, choose } = tabs;
  const turn: Binding = {
    keys: [...LEFT_OR_RIGHT, 'tab', 'shift-tab'],
    label: 'page',
    run: (key) => {
      const step = key === 'shift-tab' ? -1 : stepOf(key).col || 1;
      choose((chosen + names.length + step) % names.length);
    },
  };
  const drill = { keys: ['t'], label: 'drill', run: () => open(<DrillScreen />) };
  return (
    <Dialog
      title="Records"
      caption={caption ?? ''}
      width={width}
      keys={[turn, ...keys, drill, backKey(back), { ...quitKey(quit), footer: 'spare' }]}
    >
      <Box columnGap={width < 50 ? 1 : 3} flexShrink={0}>
        {names.map((name, at) => (
          <Clickable key={name} onClick={() => choose(at)}>
            {at === chosen ? (
              <Text bold color={theme.onAccent} backgroundColor={theme.accent}>{`[${name}]`}</Text>
            ) : (
              <Text>{` ${name} `}</Text>
            )}
          </Clickable>
        ))}
      </Box>
      <Divider />
      <Box flexDirection="column" height={height} flexShrink={0} overflowY="hidden">
        {children}
      </Box>
    </Dialog>
  );
}

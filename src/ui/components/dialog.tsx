import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useTerminalSize } from '../hooks/use-terminal-size.js';
import { useTheme } from '../hooks/use-theme.js';
import type { Binding } from '../keys.js';
import type { Color } from '../theme/colors.js';
import { Panel } from './panel.js';
import { Screen } from './screen.js';

const BORDER_AND_PADDING = 6;

export interface DialogProps {
  readonly title: string;
  readonly caption?: string;
  readonly color?: Color;
  /** For the children, if the terminal has that many columns. */
  readonly width: number;
  readonly keys: readonly Binding[];
  readonly children: ReactNode;
}

/** The columns that a dialog's children get, if they would like so many. */
export function useDialogWidth(wanted: number): number {
  return Math.min(wanted, useTerminalSize().width - BORDER_AND_PADDING);
}

/** A panel in the middle of the terminal, and its keys in the footer. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, caption, color = 'accent', width, keys, children } = props;
  const theme = useTheme();
  return (
    <Screen keys={keys}>
      <Panel
        title={<Text color={theme[color]}>{title}</Text>}
        caption={caption}
        width={useDialogWidth(width) + BORDER_AND_PADDING}
        paddingX={2}
        paddingY={useTerminalSize().height > 26 ? 1 : 0}
        backgroundColor={theme.page}
      >
        {children}
      </Panel>
    </Screen>
  );
}

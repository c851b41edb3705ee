import { Box, Text } from 'ink';
import { useState, type ReactElement, type ReactNode } from 'react';
import { clamp } from '../../game/clamp.js';
import { wrapWords } from '../../text/columns.js';
import { useTerminalSize, useTheme } from '../context.js';
import { useScreens } from '../hooks/use-screens.js';
import { useHeight } from '../hooks/use-scrolling.js';
import { useHeldKeyGuard } from '../host/hooks.js';
import { backKey, listKeys, type Binding, type KeyHelp } from '../keys.js';
import type { Color } from '../theme/colors.js';
import { List, MenuItem, useListCursor } from './list.js';
import { Panel } from './panel.js';
import { Screen } from './screen.js';

const BORDER_AND_PADDING = 6;

interface DialogProps {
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

interface ScrollDialogProps extends Omit<DialogProps, 'caption'> {
  /** Stays in place above what scrolls. */
  readonly head?: ReactNode;
  /** For one that is a page of its screen, and not a screen of its own. */
  readonly onClose?: () => void;
}

/** A dialog of more lines than may fit. Esc closes it. */
export function ScrollDialog(props: ScrollDialogProps): ReactElement {
  const { head, onClose, keys, children, ...dialog } = props;
  const { back } = useScreens();
  const [window, rows] = useHeight();
  const [content, total] = useHeight();
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, total - rows);
  const top = Math.min(wanted, last);
  const scrolling = listKeys('scroll', rows, (by) => setWanted(clamp(top + by, 0, last)));
  return (
    <Dialog
      {...dialog}
      caption={last > 0 ? `${top + 1}-${top + rows} of ${total}` : ''}
      keys={[...(last > 0 ? scrolling : []), ...keys, backKey(onClose ?? back)]}
    >
      <Box flexDirection="column" flexShrink={0}>
        {head}
      </Box>
      <Box ref={window} flexDirection="column" overflowY="hidden">
        <Box
          ref={content}
          flexDirection="column"
          flexShrink={0}
          marginTop={-top}
          marginBottom={top}
        >
          {children}
        </Box>
      </Box>
    </Dialog>
  );
}

interface MenuOption {
  readonly label: string;
  /** Picks it at once. */
  readonly shortcut?: KeyHelp;
  readonly run?: () => void;
}

interface MenuDialogProps {
  readonly title: string;
  readonly question?: string;
  readonly options?: readonly MenuOption[];
}

/** A small menu, a question, or with no options a message. It closes before the option runs. */
export function MenuDialog(props: MenuDialogProps): ReactElement {
  const { title, question, options = [{ label: 'OK' }] } = props;
  const { back } = useScreens();
  const guard = useHeldKeyGuard();
  const width = useDialogWidth(question ? 50 : 28);
  const { chosen, move } = useListCursor(options.length);
  const pick = (index: number): void => {
    back();
    guard.raiseAfterEnter();
    options[index]?.run?.();
  };
  const keys = [
    ...listKeys('choose', options.length, move),
    { keys: ['enter', 'space'], label: 'select', run: () => pick(chosen) },
    ...options.flatMap(({ shortcut }, index) =>
      shortcut ? [{ ...shortcut, run: () => pick(index) }] : [],
    ),
    backKey(back),
  ];
  return (
    <Dialog title={title} width={width} keys={keys}>
      {question && (
        <Box marginBottom={1} overflowY="hidden">
          <Text>{wrapWords(question, width).join('\n')}</Text>
        </Box>
      )}
      <List items={options} chosen={chosen} onClick={pick}>
        {({ label }, isChosen) => <MenuItem isChosen={isChosen}>{label}</MenuItem>}
      </List>
    </Dialog>
  );
}

interface ConfirmDialogProps {
  readonly title: string;
  readonly question: string;
  readonly onYes: () => void;
}

/** Asks first, with no as the default. */
export function ConfirmDialog({ title, question, onYes }: ConfirmDialogProps): ReactElement {
  const options = [
    { label: 'No', shortcut: { keys: ['n'], label: 'no' } },
    { label: `Yes, ${title.toLowerCase()}`, shortcut: { keys: ['y'], label: 'yes' }, run: onYes },
  ];
  return <MenuDialog {...{ title, question, options }} />;
}

/** Gives, for a title, a function that shows a problem under it. */
export function useProblemDialog(): (title: string) => (problem: string) => void {
  const { openDialog } = useScreens();
  return (title) => (problem) => openDialog(<MenuDialog title={title} question={problem} />);
}

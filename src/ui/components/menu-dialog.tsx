import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useListCursor } from '../hooks/use-list-cursor.js';
import { useRuntime } from '../hooks/use-runtime.js';
import { useScreens } from '../hooks/use-screens.js';
import { backKey, listKeys } from '../keys.js';
import { Dialog } from './dialog.js';
import { List, MenuItem } from './list.js';

export interface MenuOption {
  readonly label: string;
  /** Picks it at once. */
  readonly key?: string;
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
  const { keyboard } = useRuntime();
  const { chosen, move } = useListCursor(options.length);
  const pick = (index: number): void => {
    back();
    keyboard.guardHeldKey();
    options[index]?.run?.();
  };
  const keys = [
    ...listKeys('choose', options.length, move),
    { keys: ['enter', 'space'], label: 'select', run: () => pick(chosen) },
    ...options.flatMap(({ key, label }, index) =>
      key
        ? [{ keys: [key], label: label.toLowerCase().split(',')[0], run: () => pick(index) }]
        : [],
    ),
    backKey(back),
  ];
  return (
    <Dialog title={title} width={question ? 50 : 28} keys={keys}>
      {question && (
        <Box marginBottom={1} overflowY="hidden">
          <Text>{question}</Text>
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
    { label: 'No', key: 'n' },
    { label: `Yes, ${title.toLowerCase()}`, key: 'y', run: onYes },
  ];
  return <MenuDialog {...{ title, question, options }} />;
}

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Legend } from '../board/legend.js';
import { ScrollDialog } from '../components/dialog.js';
import { useTerminalSize, useTheme } from '../context.js';
import { useScreens } from '../hooks/use-screens.js';
import { Clickable, usePressNext } from '../host/hooks.js';
import { captionsOf, type Binding, type KeyHelp } from '../keys.js';

const HELP_KEY = { keys: ['?'], label: 'help', help: 'this page' };

interface HelpDialogProps {
  readonly keys: readonly KeyHelp[];
  readonly heading: string;
  readonly paragraphs: readonly string[];
}

/** Every key of a screen, from its own bindings, with what there is to say about the game. */
export function HelpDialog({ keys, heading, paragraphs }: HelpDialogProps): ReactElement {
  const theme = useTheme();
  const { back } = useScreens();
  const { width } = useTerminalSize();
  const pressNext = usePressNext();
  // A touch screen has no other way to a key that is not in the footer.
  const press = (binding: KeyHelp): void => {
    if (!('run' in binding) || binding.caption) return;
    back();
    pressNext(binding.keys[0]!);
  };
  const title = (text: string, gap = 1): ReactElement => (
    <Box marginTop={gap}>
      <Text bold color={theme.player1}>
        {text}
      </Text>
    </Box>
  );
  return (
    <ScrollDialog
      title="Help"
      width={width >= 94 ? 88 : 72}
      keys={[{ keys: ['?', 'q'], run: back }]}
    >
      {title('Keys', 0)}
      {keys
        .filter(({ label }) => label)
        .map((binding, at) => (
          <Clickable key={at} onClick={() => press(binding)}>
            <Box width={width < 60 ? 11 : 20} flexShrink={0} paddingRight={1}>
              <Text color={theme.accent}>{captionsOf(binding).join(' ')}</Text>
            </Box>
            <Text>{binding.help ?? binding.label}</Text>
          </Clickable>
        ))}
      {title(heading)}
      <Text>{paragraphs.join('\n')}</Text>
      {title('Cells')}
      <Legend />
    </ScrollDialog>
  );
}

/** The `?` key. `keys` is called when it is pressed, so it may give the list that holds this key. */
export function useHelpKey(
  keys: () => readonly KeyHelp[],
  heading: string,
  paragraphs: () => readonly string[],
): Binding {
  const { openDialog } = useScreens();
  return {
    ...HELP_KEY,
    run: () => openDialog(<HelpDialog keys={keys()} heading={heading} paragraphs={paragraphs()} />),
  };
}

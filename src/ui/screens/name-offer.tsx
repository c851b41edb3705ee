import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import type { SaveSummary } from '../../session/summary.js';
import { isNameToOffer, NAME_FIELD } from '../../text/forms/settings.js';
import { parseName } from '../../text/names.js';
import { Dialog } from '../components/dialog.js';
import { TextInput } from '../components/text-input.js';
import { useGames, useSettings, useTheme } from '../context.js';
import { changeSettings } from '../forms/settings.js';
import { useScreens } from '../hooks/use-screens.js';
import { useHeldKeyGuard, useIsOnTop } from '../host/hooks.js';
import { backKey } from '../keys.js';

/** Whether home offers the setting `name` just now. It does on one visit, and never again. */
export function useNameOffer(latest: SaveSummary | null | undefined): boolean {
  const { settings } = useGames();
  const isOnTop = useIsOnTop();
  const isDue = isNameToOffer(useSettings(), latest) && isOnTop;
  const [isShown, setShown] = useState(false);
  if (isDue && !isShown) setShown(true);
  if (!isOnTop && isShown) setShown(false);
  useEffect(() => {
    if (isDue) settings.change({ nameOffered: true });
  }, [isDue, settings]);
  return isShown;
}

/** It opens on the name that the player has gone by, if they ever typed one. */
export function NameDialog(): ReactElement {
  const theme = useTheme();
  const { settings } = useGames();
  const { back } = useScreens();
  const guard = useHeldKeyGuard();
  const [text, setText] = useState(settings.current().name);
  const [problem, setProblem] = useState<string | null>(null);
  const save = (): void => {
    const name = parseName(text);
    const failure = name.ok ? changeSettings(settings, { name: name.value }) : name.error;
    if (failure) return setProblem(failure);
    back();
    guard.raiseAfterEnter();
  };
  const keys = [{ keys: ['enter'], label: 'save', run: save }, backKey(back, 'not now')];
  return (
    <Dialog title="Your name" width={46} keys={keys}>
      <TextInput label="Name:" text={text} onChange={setText} />
      <Box marginTop={1}>
        <Text color={problem ? theme.bad : theme.dim}>
          {problem ?? `${NAME_FIELD.help} Settings can change it.`}
        </Text>
      </Box>
    </Dialog>
  );
}

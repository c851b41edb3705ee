import { Box, Text } from 'ink';
import { useContext, type ReactElement } from 'react';
import type { Opened } from '../../session/game-library.js';
import type { Joined } from '../../session/network.js';
import type { SaveIndex } from '../../session/summary.js';
import { JOINING_BY_RELAY, offerRelayToGuest } from '../../text/network.js';
import { Dialog } from '../components/dialog.js';
import { AppContext, useTheme } from '../context.js';
import { backKey, type KeyHelp } from '../keys.js';
import { useScreens } from './use-screens.js';
import { useWait } from './use-wait.js';

export const RELAY_KEY: KeyHelp = { keys: ['r', '7'], label: 'try the public relay' };

interface RelayOfferProps {
  readonly problem: string;
  readonly onYes: () => void;
}

function RelayOffer({ problem, onYes }: RelayOfferProps): ReactElement {
  const theme = useTheme();
  const { back } = useScreens();
  const accept = (): void => {
    back();
    onYes();
  };
  return (
    <Dialog title="Network" width={66} keys={[{ ...RELAY_KEY, run: accept }, backKey(back)]}>
      <Box marginBottom={1} overflowY="hidden">
        <Text color={theme.bad}>{problem}</Text>
      </Box>
      <Box flexShrink={0}>
        <Text>{offerRelayToGuest('Press r')}</Text>
      </Box>
    </Dialog>
  );
}

type OpenGame = (
  open: (saves: SaveIndex, cancelled: AbortSignal) => Opened,
  onProblem: (problem: string) => void,
  /** To read while a network game connects. */
  notes?: readonly string[],
) => void;

/** Puts a game on top of home, once the saves are read and any connection is made. */
export function useOpenGame(): OpenGame {
  const screens = useScreens();
  const wait = useWait();
  const { games, GameScreen } = useContext(AppContext);
  const openGame: OpenGame = (open, onProblem, notes = []) => {
    const show = (opened: Joined): void => {
      if (!opened.ok) {
        const { error, retryByRelay } = opened;
        if (!retryByRelay) return onProblem(error);
        const retry = (): void =>
          openGame((_, cancelled) => retryByRelay(cancelled), onProblem, JOINING_BY_RELAY);
        return screens.openDialog(<RelayOffer problem={error} onYes={retry} />);
      }
      screens.home();
      screens.open(<GameScreen match={opened.value} />);
    };
    wait(async (options): Promise<Joined> => {
      const { signal, tell } = options;
      const saves = await games.index(options);
      if (!saves.ok) return saves;
      const opening = open(saves.value, signal);
      if (opening instanceof Promise) tell({ title: 'Network', text: 'Connecting…', notes });
      const opened = await opening;
      if (signal.aborted && opened.ok) opened.value.close();
      return opened;
    }, show);
  };
  return openGame;
}

import { Box, Text } from 'ink';
import { useContext, useLayoutEffect, type ReactElement } from 'react';
import type { Opened } from '../../session/games.js';
import type { Joined } from '../../session/network.js';
import { JOINING_BY_RELAY, offerRelayToGuest } from '../../text/network.js';
import { Dialog } from '../components/dialog.js';
import { AppContext, useTheme } from '../context.js';
import { backKey, type KeyHelp } from '../keys.js';
import { useScreens } from './use-screens.js';

interface ConnectingProps {
  readonly notes: readonly string[];
  readonly cancel: () => void;
}

function Connecting({ notes, cancel }: ConnectingProps): ReactElement {
  const theme = useTheme();
  const { back } = useScreens();
  // However it closes: by its key, or by quitting.
  useLayoutEffect(() => cancel, [cancel]);
  return (
    <Dialog
      title="Network"
      width={Math.max(30, ...notes.map((note) => note.length))}
      keys={[backKey(back, 'cancel')]}
    >
      <Text>Connecting…</Text>
      {notes.length > 0 && <Text color={theme.dim}>{['', ...notes].join('\n')}</Text>}
    </Dialog>
  );
}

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
  open: (cancelled: AbortSignal) => Opened,
  onProblem: (problem: string) => void,
  /** To read during the wait. */
  notes?: readonly string[],
) => void;

/** Puts a game on top of home, at once or, for a network game, after a wait that can be cancelled. */
export function useOpenGame(): OpenGame {
  const screens = useScreens();
  const { GameScreen } = useContext(AppContext);
  const openGame: OpenGame = (open, onProblem, notes = []) => {
    const show = (opened: Joined): void => {
      if (!opened.ok) {
        const { error, retryByRelay } = opened;
        if (!retryByRelay) return onProblem(error);
        const retry = (): void => openGame(retryByRelay, onProblem, JOINING_BY_RELAY);
        return screens.openDialog(<RelayOffer problem={error} onYes={retry} />);
      }
      screens.home();
      screens.open(<GameScreen match={opened.value} />);
    };
    const cancelled = new AbortController();
    const opened = open(cancelled.signal);
    if (!(opened instanceof Promise)) return show(opened);
    let isWaiting = true;
    screens.openDialog(
      <Connecting notes={notes} cancel={() => void (isWaiting && cancelled.abort())} />,
    );
    void opened.then((result) => {
      if (cancelled.signal.aborted) return result.ok ? result.value.close() : undefined;
      isWaiting = false;
      screens.back();
      show(result);
    });
  };
  return openGame;
}

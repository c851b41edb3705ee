import { Text } from 'ink';
import { useContext, useLayoutEffect, type ReactElement } from 'react';
import type { Result } from '../../game/result.js';
import type { Opened } from '../../session/games.js';
import type { Match } from '../../session/match/match.js';
import { Dialog } from '../components/dialog.js';
import { AppContext, useTheme } from '../context.js';
import { backKey } from '../keys.js';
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
  return (open, onProblem, notes = []) => {
    const show = (opened: Result<Match, string>): void => {
      if (!opened.ok) return onProblem(opened.error);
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
}

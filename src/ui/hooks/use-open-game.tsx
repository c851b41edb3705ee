import { useContext } from 'react';
import type { Opened } from '../../session/game-library.js';
import type { Joined } from '../../session/network.js';
import type { SaveIndex } from '../../session/summary.js';
import { JOINING_BY_RELAY, offerRelayToGuest } from '../../text/network.js';
import type { ActionHelp } from '../actions.js';
import { AppContext } from '../context.js';
import { nameOf, useScreens } from '../kit/index.js';
import { useAsk } from './use-ask.js';
import { useWait } from './use-wait.js';

export const RELAY: ActionHelp = { keys: ['r', '7'], label: 'try the public relay' };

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
  const { ask } = useAsk();
  const { games, GameScreen } = useContext(AppContext);
  const openGame: OpenGame = (open, onProblem, notes = []) => {
    const show = (opened: Joined): void => {
      if (!opened.ok) {
        const { error, retryByRelay } = opened;
        if (!retryByRelay) return onProblem(error);
        const retry = (): void =>
          openGame((_, cancelled) => retryByRelay(cancelled), onProblem, JOINING_BY_RELAY);
        const text = `${error}\n\n${offerRelayToGuest(`Press ${nameOf(RELAY)}`)}`;
        const yes = { label: 'Try the public relay', shortcut: RELAY, run: retry };
        return ask({ title: 'Network', text, options: [{ label: 'Not now' }, yes] });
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

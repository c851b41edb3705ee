import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import type { Result } from '../../game/result.js';
import type { Opened } from '../../library/library.js';
import type { Match } from '../../match/match.js';
import { Dialog, dialogRoom } from '../components/dialog.js';
import { GameScreen } from '../game/game-screen.js';
import { back, type Binding } from '../keys.js';
import type { Screen, Shell } from '../screen.js';

class ConnectingPanel implements Screen {
  readonly floats = true;

  constructor(
    private readonly shell: Shell,
    readonly close: () => void,
  ) {}

  bindings(): Binding[] {
    return [back(() => this.shell.back(), 'cancel')];
  }

  view(size: Size): ReactElement {
    const { width } = dialogRoom(size, 30);
    const lines = ['Connecting…'];
    return (
      <Dialog size={size} title="Network" width={width} lines={lines} bindings={this.bindings()} />
    );
  }
}

/** Puts a game on top of home, at once or, for a network game, after a wait that can be cancelled. */
export function openGame(
  shell: Shell,
  open: (cancelled: AbortSignal) => Opened,
  onProblem: (problem: string) => void,
): void {
  const show = (opened: Result<Match, string>): void => {
    if (!opened.ok) return onProblem(opened.error);
    shell.home();
    shell.open(new GameScreen(shell, opened.value));
  };
  const cancel = new AbortController();
  const opened = open(cancel.signal);
  if (!(opened instanceof Promise)) return show(opened);
  let waiting = true;
  shell.open(new ConnectingPanel(shell, () => waiting && cancel.abort()));
  void opened.then((result) => {
    if (cancel.signal.aborted) return result.ok ? result.value.close() : undefined;
    waiting = false;
    shell.back();
    show(result);
    shell.refresh();
  });
}

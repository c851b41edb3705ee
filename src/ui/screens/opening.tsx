import type { ReactNode } from 'react';
import type { Opening } from '../../library/library.js';
import { GameScreen } from './game/game-screen.js';
import { ReplayScreen } from './replay/replay-screen.js';

/** What a command opens on top of home. */
export function screenFor(opening: Opening): ReactNode {
  switch (opening.screen) {
    case 'home':
      return null;
    case 'game':
      return <GameScreen match={opening.match} />;
    case 'replay':
      return <ReplayScreen replayed={opening.game} page={opening.tryAgain ? 'retry' : 'summary'} />;
  }
}

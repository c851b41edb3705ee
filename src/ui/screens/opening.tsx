import type { ReactNode } from 'react';
import type { Opening } from '../../session/games.js';
import { GameScreen } from './game/game-screen.js';
import { ReviewScreen } from './review/review-screen.js';

/** What a command opens on top of home. */
export function screenFor(opening: Opening): ReactNode {
  switch (opening.screen) {
    case 'home':
      return null;
    case 'game':
      return <GameScreen match={opening.match} />;
    case 'replay':
      return <ReviewScreen replayed={opening.game} page={opening.tryAgain ? 'retry' : 'summary'} />;
  }
}

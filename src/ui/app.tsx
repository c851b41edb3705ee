import type { ReactNode } from 'react';
import type { GameLibrary, Opening } from '../session/game-library.js';
import { looksSent } from '../text/friends.js';
import type { AppServices } from './context.js';
import { MapScreen } from './modes/campaign/map-screen.js';
import { GameScreen } from './modes/game-screen.js';
import { DrillScreen } from './screens/drill.js';
import { FriendsScreen } from './screens/friends.js';
import { HomeScreen } from './screens/home.js';
import { RecordsScreen } from './screens/records/records-screen.js';
import { ReviewScreen } from './screens/review/review-screen.js';
import { SettingsScreen } from './screens/settings.js';
import { SetupScreen } from './screens/setup.js';

/** What a host puts on its stack of screens. */
export interface App {
  readonly services: AppServices;
  /** Home, and any screens to open on top of it. */
  readonly first: readonly ReactNode[];
  /** The screen to open for text that is pasted outside any field, if it is meant for one. */
  readonly screenForPaste: (text: string) => ReactNode;
}

function screenFor(opening: Opening): ReactNode {
  switch (opening.screen) {
    case 'home':
      return null;
    case 'drill':
      return <DrillScreen />;
    case 'campaign':
      return <MapScreen />;
    case 'setup':
      return <SetupScreen />;
    case 'settings':
      return <SettingsScreen />;
    case 'records':
      return <RecordsScreen page={opening.page} />;
    case 'sent':
      return <FriendsScreen pasted={opening.line} cameWhole />;
    case 'game':
      return <GameScreen match={opening.match} />;
    case 'replay':
      return <ReviewScreen reviewed={opening.game} page={opening.tryAgain ? 'retry' : 'summary'} />;
  }
}

export function createApp(games: GameLibrary, openings: readonly Opening[]): App {
  const services: AppServices = { games, openMatches: new Set(), GameScreen };
  const screenForPaste = (text: string): ReactNode => {
    // Opening another game would drop a move that is waiting to be saved.
    const isUnsaved = [...services.openMatches].some((match) => match.view().saveProblem);
    return !isUnsaved && looksSent(text) && <FriendsScreen pasted={text} />;
  };
  return { services, first: [<HomeScreen />, ...openings.map(screenFor)], screenForPaste };
}

import { memo, type ReactElement, type ReactNode } from 'react';
import type { GameLibrary, Opening } from '../session/game-library.js';
import type { Match } from '../session/match/match.js';
import { looksSent } from '../text/friends.js';
import { AppContext, type AppServices } from './context.js';
import { TerminalDisplay, type Display } from './host/display.js';
import { mount, type Mounted, type RootProps } from './host/mount.js';
import type { Terminal } from './host/terminal.js';
import { Root } from './kit/index.js';
import { MapScreen } from './modes/campaign/map-screen.js';
import { GameScreen } from './modes/game-screen.js';
import { DrillScreen } from './screens/drill.js';
import { FriendsScreen } from './screens/friends.js';
import { HomeScreen } from './screens/home.js';
import { ReviewScreen } from './screens/review/review-screen.js';

interface AppProps extends RootProps {
  readonly services: AppServices;
  /** The screen to start on, if it is not home. */
  readonly opened: ReactNode;
}

const App = memo(function App({ services, opened, ...root }: AppProps): ReactElement {
  const screenForPaste = (text: string): ReactNode => {
    // Opening another game would drop a move that is waiting to be saved.
    const isUnsaved = [...services.openMatches].some((match) => match.view().saveProblem);
    return !isUnsaved && looksSent(text) && <FriendsScreen pasted={text} />;
  };
  return (
    <AppContext value={services}>
      <Root {...root} first={[<HomeScreen />, opened]} screenForPaste={screenForPaste} />
    </AppContext>
  );
});

/** What a command opens on top of home. */
function screenFor(opening: Opening): ReactNode {
  switch (opening.screen) {
    case 'home':
      return null;
    case 'drill':
      return <DrillScreen />;
    case 'campaign':
      return <MapScreen />;
    case 'sent':
      return <FriendsScreen pasted={opening.line} startsOnName />;
    case 'game':
      return <GameScreen match={opening.match} />;
    case 'replay':
      return <ReviewScreen reviewed={opening.game} page={opening.tryAgain ? 'retry' : 'summary'} />;
  }
}

/** Mounts the application. It ends when the player quits, with the game that was open then. */
export function mountApp(
  display: Display,
  games: GameLibrary,
  opening: Opening,
): Mounted<Match | null> {
  const services: AppServices = { games, openMatches: new Set(), GameScreen };
  const opened = screenFor(opening);
  return mount(display, {
    settings: () => games.settings.current(),
    root: (props) => <App {...props} {...{ services, opened }} />,
    onQuit: () => [...services.openMatches].at(-1) ?? null,
  });
}

/** Runs the application on any terminal, and gives the terminal back afterwards. */
export async function runApp(
  terminal: Terminal,
  games: GameLibrary,
  opening: Opening,
): Promise<Match | null> {
  const display = new TerminalDisplay(terminal);
  display.open();
  try {
    const app = mountApp(display, games, opening);
    display.listener = app;
    return await app.ended;
  } finally {
    display.close();
  }
}

import { Box, Text } from 'ink';
import { memo, useMemo, useReducer, useState, type ReactElement, type ReactNode } from 'react';
import type { Size } from '../game/cell.js';
import { GameLibrary, type Opening } from '../session/game-library.js';
import { Match } from '../session/match/match.js';
import { looksSent } from '../text/friends.js';
import { quoted } from '../text/printable.js';
import {
  AppContext,
  BannerContext,
  SettingsContext,
  TerminalSizeContext,
  ThemeContext,
  useTheme,
  type AppServices,
} from './context.js';
import { reduceStack, StackContext, stackOf } from './hooks/use-screens.js';
import { TerminalDisplay, type Display } from './host/display.js';
import { IsOnTopContext, useKeys, usePasteOutsideFields, useQuit } from './host/hooks.js';
import { mount, type Mounted, type RootProps } from './host/mount.js';
import type { Terminal } from './host/terminal.js';
import { quitKey } from './keys.js';
import { ChartScreen } from './modes/campaign/chart-screen.js';
import { GameScreen } from './modes/game-screen.js';
import { DrillScreen } from './screens/drill.js';
import { FriendsScreen } from './screens/friends.js';
import { HomeScreen } from './screens/home.js';
import { ReviewScreen } from './screens/review/review-screen.js';
import { themeFor } from './theme/theme.js';

const SMALLEST: Size = { width: 40, height: 16 };

interface AppProps extends RootProps {
  readonly services: AppServices;
  /** The screen to start on, if it is not home. */
  readonly opened: ReactNode;
}

function TooSmall(): ReactElement {
  useKeys([quitKey(useQuit())]);
  const { width, height } = SMALLEST;
  return (
    <Box flexGrow={1} alignItems="center" justifyContent="center" flexDirection="column">
      <Box overflowY="hidden">
        <Text>{`Too small. Battleship needs ${width}x${height}. Your game is safe; q quits.`}</Text>
      </Box>
    </Box>
  );
}

interface BannerProps {
  readonly edge: 'top' | 'bottom';
  readonly children: ReactNode;
}

function Banner({ edge, children }: BannerProps): ReactElement {
  const theme = useTheme();
  const isTop = edge === 'top';
  return (
    <Box
      position="absolute"
      width="100%"
      height="100%"
      alignItems={isTop ? 'flex-start' : 'flex-end'}
    >
      <Box flexGrow={1} justifyContent="center" backgroundColor={theme.accent}>
        <Text color={theme.onAccent} wrap={isTop ? 'truncate' : 'wrap'}>
          {children}
        </Text>
      </Box>
    </Box>
  );
}

/** The providers, and the stack of screens. Those below the top stay mounted, and keep their state. */
const App = memo(function App(props: AppProps): ReactElement {
  const { services, depth, width, height, isHidden, settings, ascii, strayLetter, opened } = props;
  const [{ layers: stack }, dispatch] = useReducer(reduceStack, [<HomeScreen />, opened], stackOf);
  const [banner, setBanner] = useState<string | null>(null);
  const { theme: name, color } = settings;
  const [theme, faded] = useMemo(() => {
    const look = { theme: name, color, ascii };
    return [themeFor(look, depth), themeFor(look, depth, true)];
  }, [name, color, ascii, depth]);
  // Screens never meet a size that they cannot be laid out in.
  const size = useMemo(
    () => ({ width: Math.max(width, SMALLEST.width), height: Math.max(height, SMALLEST.height) }),
    [width, height],
  );
  // Nobody should fire at a grid that they cannot see.
  const isTooSmall = size.width > width || size.height > height;
  usePasteOutsideFields((text) => {
    // Opening another game would drop a move that is waiting to be saved.
    const isUnsaved = [...services.openMatches].some((match) => match.view().saveProblem);
    if (isTooSmall || isUnsaved || !looksSent(text)) return false;
    dispatch({ type: 'open', screen: <FriendsScreen pasted={text} /> });
    return true;
  });
  const backmost = isTooSmall ? Infinity : stack.findLastIndex(({ isDialog }) => !isDialog);
  const layers = stack.map(({ id, screen }, at) => {
    const isOnTop = at === stack.length - 1 && !isTooSmall;
    return (
      <Box key={id} position="absolute" display={at < backmost ? 'none' : 'flex'} {...size}>
        <IsOnTopContext value={isOnTop}>
          <ThemeContext value={isOnTop || at < backmost ? theme : faded}>{screen}</ThemeContext>
        </IsOnTopContext>
      </Box>
    );
  });
  return (
    <AppContext value={services}>
      <SettingsContext value={settings}>
        <TerminalSizeContext value={size}>
          <ThemeContext value={theme}>
            <StackContext value={dispatch}>
              <Box height={isHidden ? 0 : height} alignItems="flex-start">
                <Box width={width} height={height}>
                  <BannerContext value={setBanner}>{layers}</BannerContext>
                  {banner && <Banner edge="top">{banner}</Banner>}
                  {isTooSmall && <TooSmall />}
                  {strayLetter && (
                    <Banner edge="bottom">
                      {quoted(strayLetter)} is no Latin letter. Switch the layout, or use arrows and
                      digits.
                    </Banner>
                  )}
                </Box>
              </Box>
            </StackContext>
          </ThemeContext>
        </TerminalSizeContext>
      </SettingsContext>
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
      return <ChartScreen />;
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

import { Box, Text } from 'ink';
import { memo, useMemo, useReducer, type ReactElement, type ReactNode } from 'react';
import type { Settings } from '../session/settings.js';
import { quoted } from '../text/printable.js';
import { SMALLEST } from './geometry.js';
import { IsOnTopContext, useKeys } from './hooks/use-keys.js';
import { RuntimeContext, type Runtime } from './hooks/use-runtime.js';
import { reduceStack, StackContext, stackOf } from './hooks/use-screens.js';
import { SettingsContext } from './hooks/use-settings.js';
import { TerminalSizeContext } from './hooks/use-terminal-size.js';
import { ThemeContext, useTheme } from './hooks/use-theme.js';
import { quitKey } from './keys.js';
import { HomeScreen } from './screens/home/home-screen.js';
import { themeFor } from './theme/theme.js';

export interface AppProps {
  readonly runtime: Runtime;
  readonly width: number;
  readonly height: number;
  /** Ink draws nothing of a root with no height, yet the tree below it is laid out and alive. */
  readonly isHidden: boolean;
  readonly settings: Settings;
  /** By the setting, or because the terminal leaves no choice. */
  readonly ascii: boolean;
  readonly strayLetter: string | null;
  /** The screen to start on, if it is not home. */
  readonly opened: ReactNode;
}

function TooSmall({ quit }: { readonly quit: () => void }): ReactElement {
  useKeys([quitKey(quit)]);
  const { width, height } = SMALLEST;
  return (
    <Box flexGrow={1} alignItems="center" justifyContent="center" flexDirection="column">
      <Box overflowY="hidden">
        <Text>{`Too small. Battleship needs ${width}x${height}. Your game is safe; q quits.`}</Text>
      </Box>
    </Box>
  );
}

function LayoutHint({ letter }: { readonly letter: string }): ReactElement {
  const theme = useTheme();
  return (
    <Box position="absolute" width="100%" height="100%" alignItems="flex-end">
      <Box flexGrow={1} justifyContent="center" backgroundColor={theme.accent}>
        <Text color={theme.onAccent}>
          {quoted(letter)} is no Latin letter. Switch the layout, or use arrows and digits.
        </Text>
      </Box>
    </Box>
  );
}

/** The providers, and the stack of screens. Those below the top stay mounted, and keep their state. */
export const App = memo(function App(props: AppProps): ReactElement {
  const { runtime, width, height, isHidden, settings, ascii, strayLetter, opened } = props;
  const [{ layers: stack }, dispatch] = useReducer(reduceStack, [<HomeScreen />, opened], stackOf);
  const { theme: name, color } = settings;
  const [theme, faded] = useMemo(() => {
    const look = { theme: name, color, ascii };
    return [themeFor(look, runtime.display.depth), themeFor(look, runtime.display.depth, true)];
  }, [name, color, ascii, runtime]);
  // Screens never meet a size that they cannot be laid out in.
  const size = useMemo(
    () => ({ width: Math.max(width, SMALLEST.width), height: Math.max(height, SMALLEST.height) }),
    [width, height],
  );
  // Nobody should fire at a grid that they cannot see.
  const isTooSmall = size.width > width || size.height > height;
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
    <RuntimeContext value={runtime}>
      <SettingsContext value={settings}>
        <TerminalSizeContext value={size}>
          <ThemeContext value={theme}>
            <StackContext value={dispatch}>
              <Box height={isHidden ? 0 : height} alignItems="flex-start">
                <Box width={width} height={height}>
                  {layers}
                  {isTooSmall && <TooSmall quit={runtime.quit} />}
                  {strayLetter && <LayoutHint letter={strayLetter} />}
                </Box>
              </Box>
            </StackContext>
          </ThemeContext>
        </TerminalSizeContext>
      </SettingsContext>
    </RuntimeContext>
  );
});

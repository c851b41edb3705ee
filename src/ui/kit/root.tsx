import { Box, Text } from 'ink';
import { memo, useContext, useMemo, type ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { quoted } from '../../text/printable.js';
import { quitAction } from '../actions.js';
import type { App } from '../app.js';
import { AppContext, SettingsContext } from '../context.js';
import { usePasteOutsideFields, useQuit } from '../host/hooks.js';
import type { RootProps } from '../host/mount.js';
import { IsOnTopContext, KeyboardContext, useKeys } from './shared/keys.js';
import { ScreensContext, useStack } from './shared/screens.js';
import { Paragraph } from './text.js';
import { ThemeContext, themeFor, useTheme } from './theme.js';
import { WindowContext } from './window.js';

const SMALLEST: Size = { width: 40, height: 16 };

function TooSmall(): ReactElement {
  useKeys([quitAction(useQuit())], 'screen');
  const { width, height } = SMALLEST;
  return (
    <Box flexGrow={1} alignItems="center" justifyContent="center" flexDirection="column">
      <Box overflowY="hidden" flexDirection="column">
        <Paragraph>{`Too small. Battleship needs ${width}x${height}. Your game is safe; q quits.`}</Paragraph>
      </Box>
    </Box>
  );
}

function Banner({ edge, text }: { edge: 'top' | 'bottom'; text: string }): ReactElement {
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
          {text}
        </Text>
      </Box>
    </Box>
  );
}

/** The stack of screens. Those below the top stay mounted, and keep their state. */
export const Root = memo(function Root(props: RootProps & { readonly app: App }): ReactElement {
  const { app, depth, width, height, settings, ascii, strayLetter } = props;
  const { layers, banner, screens } = useStack(app.first, useContext(KeyboardContext), useQuit());
  const { theme: name, color } = settings;
  const [theme, faded] = useMemo(() => {
    const look = { theme: name, color, ascii };
    return [themeFor(look, depth), themeFor(look, depth, true)];
  }, [name, color, ascii, depth]);
  const size = useMemo(
    () => ({ width: Math.max(width, SMALLEST.width), height: Math.max(height, SMALLEST.height) }),
    [width, height],
  );
  // Nobody should fire at a grid that they cannot see.
  const isTooSmall = size.width > width || size.height > height;
  usePasteOutsideFields((text) => {
    const screen = !isTooSmall && app.screenForPaste(text);
    if (screen) screens.open(screen);
    return Boolean(screen);
  });
  const backmost = isTooSmall ? Infinity : layers.findLastIndex(({ isDialog }) => !isDialog);
  const stack = layers.map(({ id, screen }, at) => {
    const isOnTop = at === layers.length - 1 && !isTooSmall;
    return (
      <Box key={id} position="absolute" display={at < backmost ? 'none' : 'flex'} {...size}>
        <IsOnTopContext value={isOnTop}>
          <ThemeContext value={isOnTop || at < backmost ? theme : faded}>{screen}</ThemeContext>
        </IsOnTopContext>
      </Box>
    );
  });
  return (
    <AppContext value={app.services}>
      <SettingsContext value={settings}>
        <WindowContext value={size}>
          <ThemeContext value={theme}>
            <ScreensContext value={screens}>
              <Box width={width} height={height}>
                {stack}
                {banner && <Banner edge="top" text={banner} />}
                {isTooSmall && <TooSmall />}
                {strayLetter && (
                  <Banner
                    edge="bottom"
                    text={`${quoted(strayLetter)} is no Latin letter. Switch the layout, or use arrows and digits.`}
                  />
                )}
              </Box>
            </ScreensContext>
          </ThemeContext>
        </WindowContext>
      </SettingsContext>
    </AppContext>
  );
});

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../game/clamp.js';
import { Area, Filler, Gap } from './area.js';
import { BareDialog, type DialogProps } from './dialog.js';
import { useHelp, type Help } from './help.js';
import { Harbour } from './picture.js';
import { useRoom, WithFooter, type ScreenProps } from './screen.js';
import { useTheme } from './theme.js';
import { WidthContext } from './window.js';

// The kinds of screen, but for those with a grid.

interface WithHelp {
  readonly help?: Help;
}

/** A frame in the middle of the window. What does not fit in it scrolls. */
export function Dialog({ help, ...props }: DialogProps & WithHelp): ReactElement {
  return <BareDialog {...props} actions={useHelp(props.actions, help)} />;
}

const MOST_WIDTH = 170;

/** Its parts in a column, as wide as the window. */
export function Screen({ actions, help, children }: ScreenProps & WithHelp): ReactElement {
  const { width, height } = useRoom();
  return (
    <WithFooter actions={useHelp(actions, help)}>
      <Area width={Math.min(width, MOST_WIDTH)} rows={height} isSnug>
        {children}
      </Area>
    </WithFooter>
  );
}

const TEXT_WIDTH = { least: 76, most: 96 };

/** The game's name and its ship, as large as the room allows, and the parts on the water below. */
export function HarbourScreen({ actions, help, children }: ScreenProps & WithHelp): ReactElement {
  const { width, height } = useRoom();
  const textWidth = clamp(width - 40, Math.min(TEXT_WIDTH.least, width), TEXT_WIDTH.most);
  return (
    <WithFooter actions={useHelp(actions, help)}>
      <Area width={width} rows={height}>
        <Harbour />
        <Box flexShrink={0} justifyContent="center" backgroundColor={useTheme().deep}>
          <Box flexDirection="column" width={textWidth}>
            <WidthContext value={textWidth}>
              <Gap />
              {children}
              <Filler />
            </WidthContext>
          </Box>
        </Box>
      </Area>
    </WithFooter>
  );
}

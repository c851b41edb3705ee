import { Box, Text as InkText } from 'ink';
import type { PropsWithChildren, ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Color } from '../../theme/colors.js';
import { fitPhrases, Line, PHRASE_GAP, Text, type Piece } from '../text.js';
import { useTheme } from '../theme.js';
import { useWidth } from '../window.js';

// The lines above and below the grids.

/** One line with an end at each side; the left one gives way. */
export function Spread({ right, children }: PropsWithChildren<{ right: ReactNode }>): ReactElement {
  return (
    <Box height={1} flexShrink={0} columnGap={right ? 2 : 0}>
      <Box flexGrow={1} flexBasis={0} flexDirection="column">
        {children}
      </Box>
      <Box flexShrink={0}>
        <Text>{right}</Text>
      </Box>
    </Box>
  );
}

/** From this width, those lines have room for more than they must say. */
export const ROOMY_FROM = 70;

interface HeaderProps {
  readonly title: readonly string[];
  readonly progress: Piece | undefined;
}

export function Header({ title, progress }: HeaderProps): ReactElement {
  const width = useWidth();
  const brand = width < ROOMY_FROM ? '' : 'BATTLESHIP  ';
  const room = width - brand.length - stringWidth(progress?.text ?? '') - 2;
  return (
    <Spread right={progress && <Text {...progress}>{progress.text}</Text>}>
      <Line tone="dim">
        <Text tone="accent" isBold>
          {brand}
        </Text>
        {fitPhrases(title, room).join(PHRASE_GAP)}
      </Line>
    </Spread>
  );
}

interface StatusProps extends PropsWithChildren {
  /** Whose turn it is, or what is being done. In a narrow window this gives way, not the rest. */
  readonly badge: string;
  readonly tone?: Color;
  /** The badge is plain, as there is nothing for the player to do yet. */
  readonly isWaiting?: boolean;
}

/** The usual status line. With nothing after its badge, that is the whole line. */
export function Status({ badge, tone = 'accent', isWaiting, children }: StatusProps): ReactElement {
  const theme = useTheme();
  return (
    <Box height={1} columnGap={1}>
      <Box
        flexGrow={children ? 0 : 1}
        justifyContent="center"
        backgroundColor={isWaiting ? undefined : theme[tone]}
      >
        <InkText bold color={theme[isWaiting ? tone : 'onAccent']} wrap="truncate-middle">
          {isWaiting ? badge : ` ${badge} `}
        </InkText>
      </Box>
      {children && (
        <Box flexShrink={0}>
          <Text tone="text">{children}</Text>
        </Box>
      )}
    </Box>
  );
}

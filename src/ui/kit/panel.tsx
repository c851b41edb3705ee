import { Box, Text as InkText } from 'ink';
import type { PropsWithChildren, ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Art } from '../theme/art.js';
import type { Color } from '../theme/colors.js';
import { Optional } from './area.js';
import { Picture } from './picture.js';
import type { Rank } from './share-rows.js';
import { fitPhrases, Line, PHRASE_GAP, Text } from './text.js';
import { useTheme } from './theme.js';
import { useWidth, WidthContext } from './window.js';

interface BorderProps extends PropsWithChildren {
  readonly width: number;
  /** Set into the top edge, and `caption` into the bottom one. */
  readonly title: ReactNode;
  readonly caption?: ReactNode;
  readonly tone?: Color | undefined;
  /** A thick line, which stands out without colour too. */
  readonly isHeavy?: boolean | undefined;
  /** It hides whatever lies behind it. */
  readonly isOpaque?: boolean;
  readonly paddingX?: number;
}

/** A line round a column. */
export function Border(props: BorderProps): ReactElement {
  const { width, title, caption, tone = 'border', isHeavy, isOpaque, children } = props;
  const { paddingX = 0 } = props;
  const theme = useTheme();
  const backgroundColor = isOpaque ? theme.page : undefined;
  const label = (text: ReactNode, color: Color): ReactElement => (
    <Box height={1} paddingX={2}>
      {text && (
        <InkText wrap="truncate" color={theme[color]} backgroundColor={backgroundColor}>
          {' '}
          {text}{' '}
        </InkText>
      )}
    </Box>
  );
  return (
    <Box flexDirection="column" width={width} flexShrink={0} alignSelf="center">
      <Box
        flexDirection="column"
        borderStyle={isHeavy ? 'bold' : 'round'}
        borderColor={theme[tone]}
        {...{ backgroundColor, paddingX }}
      >
        <WidthContext value={width - 2 - 2 * paddingX}>{children}</WidthContext>
      </Box>
      <Box
        position="absolute"
        width="100%"
        height="100%"
        flexDirection="column"
        justifyContent="space-between"
      >
        {label(title && <Text isBold>{title}</Text>, 'text')}
        {label(caption, 'dim')}
      </Box>
    </Box>
  );
}

// In a narrower column, a frame would take too much.
const FRAMED_FROM = 24;

interface PanelProps extends PropsWithChildren {
  readonly title: string;
  readonly caption?: string | undefined;
  readonly tone?: Color;
  /** A `main` one stands out, and is always there. Others are left out whole if they do not fit. */
  readonly rank?: 'main' | Exclude<Rank, 'gap'>;
}

/** Parts that belong together, under a title. */
export function Panel({ rank = 'wanted', ...props }: PanelProps): ReactElement {
  const width = useWidth();
  const panel =
    width >= FRAMED_FROM ? (
      <Border {...props} width={width} paddingX={1} isHeavy={rank === 'main'} />
    ) : (
      <>
        <Line tone={props.tone} isBold>
          {props.title}
        </Line>
        {props.children}
      </>
    );
  return rank === 'main' ? panel : <Optional rank={rank}>{panel}</Optional>;
}

/** A line across, with as many of the phrases as fit set into it. */
export function Divider({ phrases = [] }: { readonly phrases?: readonly string[] }): ReactElement {
  const width = useWidth();
  const words = fitPhrases(phrases, width - 4).join(PHRASE_GAP);
  const label = words && ` ${words} `;
  return (
    <Line tone="border">
      ─<Text tone="dim">{label}</Text>
      {'─'.repeat(Math.max(0, width - 1 - stringWidth(label)))}
    </Line>
  );
}

const CARD_WIDTH = { most: 72, padded: 50 };

interface CardProps extends PropsWithChildren {
  readonly title: string;
  readonly tone: Color;
  /** The title in large letters, and a ship, for where there is room. */
  readonly lettering?: Art;
  readonly ship?: Art;
}

/** What a `GridScreen` puts in front of its grids. */
export function Card({ title, tone, lettering, ship, children }: CardProps): ReactElement {
  const width = Math.min(CARD_WIDTH.most, useWidth());
  return (
    <Border
      title={<Text tone={tone}>{title}</Text>}
      {...{ width, tone }}
      paddingX={width >= CARD_WIDTH.padded ? 2 : 1}
      isHeavy
      isOpaque
    >
      {lettering && <Picture art={lettering} />}
      {ship && <Picture art={ship} isAfloat />}
      {children}
    </Border>
  );
}

import { Box, Text, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useTheme } from '../context.js';
import type { Color } from '../theme/colors.js';

export interface PanelProps extends BoxProps {
  /** Set into the top edge, and `caption` into the bottom one. */
  readonly title?: ReactNode;
  readonly caption?: ReactNode;
  readonly color?: Color;
  /** A thick line, which stands out without colour too. */
  readonly heavy?: boolean;
  readonly children?: ReactNode;
}

/** A column in a frame. */
export function Panel(props: PanelProps): ReactElement {
  const { title, caption, color = 'border', heavy, children, width, height, ...inner } = props;
  const { flexGrow = 0, flexShrink = 1, backgroundColor, ...padding } = inner;
  const theme = useTheme();
  const label = (text: ReactNode): ReactElement => (
    <Box height={1} paddingX={2}>
      {text && (
        <Text wrap="truncate" backgroundColor={backgroundColor}>
          {' '}
          {text}{' '}
        </Text>
      )}
    </Box>
  );
  return (
    <Box flexDirection="column" {...{ width, height, flexGrow, flexShrink }}>
      <Box
        flexGrow={1}
        flexDirection="column"
        borderStyle={heavy ? 'bold' : 'round'}
        borderColor={theme[color]}
        {...{ backgroundColor, ...padding }}
      >
        {children}
      </Box>
      <Box
        position="absolute"
        width="100%"
        height="100%"
        flexDirection="column"
        justifyContent="space-between"
      >
        {label(
          title && (
            <Text bold color={theme.text}>
              {title}
            </Text>
          ),
        )}
        {label(caption && <Text color={theme.dim}>{caption}</Text>)}
      </Box>
    </Box>
  );
}

export function Divider(): ReactElement {
  const sides = { borderLeft: false, borderRight: false, borderBottom: false };
  return <Box flexShrink={0} borderStyle="single" borderColor={useTheme().border} {...sides} />;
}

interface BadgeProps {
  readonly color?: Color;
  readonly children: ReactNode;
}

/** Text on a band of colour. */
export function Badge({ color = 'accent', children }: BadgeProps): ReactElement {
  const theme = useTheme();
  return (
    <Text bold color={theme.onAccent} backgroundColor={theme[color]} wrap="truncate">
      {' '}
      {children}{' '}
    </Text>
  );
}

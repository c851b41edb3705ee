import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useTheme } from '../hooks/use-theme.js';
import type { Color } from '../theme/colors.js';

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

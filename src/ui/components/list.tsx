import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useFirstShown } from '../hooks/use-first-shown.js';
import { useHeight } from '../hooks/use-height.js';
import { useTerminalSize } from '../hooks/use-terminal-size.js';
import { useTheme } from '../hooks/use-theme.js';
import { Badge } from './badge.js';
import { Clickable } from './clickable.js';

interface ListProps<T> {
  readonly items: readonly T[];
  readonly chosen: number;
  /** `x` is the column clicked on. */
  readonly onClick: (index: number, x: number) => void;
  readonly children: (item: T, isChosen: boolean, index: number) => ReactNode;
}

/** A row for each item. Short of room it shrinks, and scrolls to keep the chosen one in view. */
export function List<T>({ items, chosen, onClick, children }: ListProps<T>): ReactElement {
  const [box, rows] = useHeight();
  const first = useFirstShown(chosen, rows, items.length);
  const height = Math.min(items.length, useTerminalSize().height);
  return (
    <Box ref={box} flexDirection="column" height={height} minHeight={1} overflowY="hidden">
      {items.slice(first, first + rows).map((item, at) => (
        <Clickable key={at} height={1} flexShrink={0} onClick={({ x }) => onClick(first + at, x)}>
          {children(item, first + at === chosen, first + at)}
        </Clickable>
      ))}
    </Box>
  );
}

interface MenuItemProps {
  readonly isChosen: boolean;
  readonly children: ReactNode;
}

/** The pointer marks the chosen one where there is no colour. */
export function MenuItem({ isChosen, children }: MenuItemProps): ReactElement {
  const theme = useTheme();
  return isChosen ? (
    <Badge>▶ {children}</Badge>
  ) : (
    <Text wrap="truncate" color={theme.text}>
      {'   '}
      {children}{' '}
    </Text>
  );
}

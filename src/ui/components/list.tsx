import { Box, Text } from 'ink';
import { useState, type ReactElement, type ReactNode } from 'react';
import { clamp } from '../../game/clamp.js';
import { useTerminalSize, useTheme } from '../context.js';
import { useFirstShown, useHeight } from '../hooks/use-scrolling.js';
import { Clickable } from '../host/hooks.js';
import { Badge } from './panel.js';

/** Null until the player has chosen. */
type Chosen = number | null;

interface ListCursor {
  readonly chosen: number;
  readonly move: (by: number) => void;
  readonly choose: (index: Chosen) => void;
}

/** The cursor of a menu, a form or any other list. It stands at `start` until it is moved. */
export function useListCursor(length: number, start = 0): ListCursor {
  const [wanted, choose] = useState<Chosen>(null);
  // It stops at the ends, also of a list that has shrunk under it.
  const chosen = clamp(wanted ?? start, 0, length - 1);
  return { chosen, choose, move: (by) => choose(clamp(chosen + by, 0, length - 1)) };
}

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

import { Box, Text, type BoxProps, type DOMElement } from 'ink';
import {
  Children,
  createContext,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
  type PropsWithChildren,
  type ReactElement,
  type RefObject,
} from 'react';
import { clamp } from '../../game/clamp.js';
import { listActions } from '../actions.js';
import { useLatest } from '../hooks/use-latest.js';
import { placeOf } from '../host/geometry.js';
import { Clickable, useMeasure } from '../host/hooks.js';
import { parts, shareRows, type Part, type Rank, type Wish } from './share-rows.js';
import { useKeys } from './shared/keys.js';
import { useTheme } from './theme.js';
import { useWidth, WidthContext } from './window.js';

type BoxRef = RefObject<DOMElement | null>;

function usePart(part: Part): BoxRef {
  const box = useRef<DOMElement>(null);
  const latest = useLatest(part);
  useLayoutEffect(() => void (box.current && parts.set(box.current, latest)));
  return box;
}

interface Share {
  readonly ref: BoxRef;
  readonly height: number;
  readonly flexDirection: 'column';
  readonly flexShrink: 0;
}

/** For a part that can take more rows or fewer: the props of its box, with the height it is given. */
export function useRows(least: number, wishes: readonly Wish[]): Share {
  const [given, give] = useState(least);
  const height = Math.max(least, given);
  const grant = (rows: number): boolean => {
    if (rows !== height) give(rows);
    return rows !== height;
  };
  return { ref: usePart({ least, wishes, grant }), height, flexDirection: 'column', flexShrink: 0 };
}

// What is left out is laid out below any window, so that its height is still known.
const OUT_OF_SIGHT = 10_000;

interface OptionalProps extends PropsWithChildren {
  readonly rank?: Exclude<Rank, 'gap'>;
}

/** Shown whole where there is room, and else left out. Of one rank, the earlier comes first. */
export function Optional({ rank = 'wanted', children }: OptionalProps): ReactElement {
  const width = useWidth();
  const [isShown, setShown] = useState(false);
  const grant = (_: number, isGranted: boolean): boolean => {
    if (isGranted !== isShown) setShown(isGranted);
    return isGranted !== isShown;
  };
  return (
    <Box
      ref={usePart({ rank, isShown, grant })}
      flexDirection="column"
      flexShrink={0}
      width={width}
      position={isShown ? 'relative' : 'absolute'}
      marginTop={isShown ? 0 : OUT_OF_SIGHT}
    >
      {children}
    </Box>
  );
}

const GAP: readonly Wish[] = [{ rank: 'gap', rows: 1 }];

/** Space between two parts, where there is room for it. */
export function Gap(): ReactElement {
  return <Box {...useRows(0, GAP)} />;
}

/** Whether the screen has no use of its own for the arrows, which may then scroll. */
export const AreArrowsFreeContext = createContext(false);

interface AreaState {
  readonly content: BoxRef;
  readonly rows: number;
  /** The rows of what must be shown, if that is more than there are. */
  readonly total: number | null;
  readonly top: number;
  /** Null once the end is on show. */
  readonly readOn: (() => void) | null;
  readonly scroll: (by: number) => void;
}

export function useArea(rows: number): AreaState {
  const content = useRef<DOMElement>(null);
  const [total, setTotal] = useState<number | null>(null);
  const [wanted, setWanted] = useState(0);
  useMeasure(() => {
    if (!placeOf(content.current)) return false;
    const { least, isNews } = shareRows(content.current!, rows);
    const overflow = least > rows ? least : null;
    if (overflow !== total) setTotal(overflow);
    return isNews || overflow !== total;
  });
  // One row goes to saying that there is more.
  const page = Math.max(1, rows - 1);
  const last = Math.max(0, (total ?? 0) - page);
  const top = Math.min(wanted, last);
  const scroll = (by: number): void => setWanted(clamp(top + by, 0, last));
  return { content, rows, total, top, scroll, readOn: top < last ? () => scroll(page) : null };
}

function ScrollBar({ rows, top, readOn, scroll }: AreaState): ReactElement {
  const [byRow, byPage] = listActions('scroll', Math.max(1, rows - 1), scroll);
  const hasArrows = useContext(AreArrowsFreeContext);
  useKeys(hasArrows ? [byRow!, byPage!] : [byPage!], 'part');
  const key = hasArrows ? '' : readOn ? ': PgDn' : ': PgUp';
  return (
    <Clickable justifyContent="flex-end" onClick={readOn ?? (() => scroll(-top))}>
      <Text
        color={useTheme().accent}
      >{`${top > 0 ? '↑' : ''}${readOn ? '↓' : ''} more${key}`}</Text>
    </Clickable>
  );
}

interface AreaProps extends PropsWithChildren, Pick<BoxProps, 'justifyContent'> {
  readonly width: number;
  /** It is no taller than its contents. */
  readonly isSnug?: boolean;
}

/** An `Area` whose owner wants to know how far it has scrolled. */
export function AreaBox(props: AreaProps & { readonly area: AreaState }): ReactElement {
  const { area, width, isSnug, justifyContent = 'flex-start', children } = props;
  const { content, rows, total, top } = area;
  const scrolls = total !== null;
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Box
        flexDirection="column"
        height={scrolls ? rows - 1 : isSnug ? 'auto' : rows}
        justifyContent={scrolls ? 'flex-start' : justifyContent}
        overflowY={scrolls ? 'hidden' : 'visible'}
      >
        <Box ref={content} flexDirection="column" flexShrink={0} marginTop={-top}>
          <WidthContext value={width}>{children}</WidthContext>
        </Box>
      </Box>
      {scrolls && <ScrollBar {...area} />}
    </Box>
  );
}

/** A column of parts that share so many rows. If even those that must show do not fit, it scrolls. */
export function Area({ rows, ...props }: AreaProps & { readonly rows: number }): ReactElement {
  return <AreaBox area={useArea(rows)} {...props} />;
}

const COLUMN = { leastWidth: 34, leastRows: 7, gap: 2 };
export const ALL_THE_REST: readonly Wish[] = [{ rank: 'spare', rows: Infinity, isElastic: true }];

function SideBySide({ width, children }: PropsWithChildren<{ width: number }>): ReactElement {
  const share = useRows(COLUMN.leastRows, ALL_THE_REST);
  return (
    <Box {...share} flexDirection="row" columnGap={COLUMN.gap}>
      {Children.map(children, (child) => (
        <Area width={width} rows={share.height}>
          {child}
        </Area>
      ))}
    </Box>
  );
}

/** Side by side where there is room, and else one under the other. */
export function Columns({ children }: PropsWithChildren): ReactElement {
  const width = Math.floor((useWidth() + COLUMN.gap) / Children.count(children)) - COLUMN.gap;
  if (width < COLUMN.leastWidth) return <>{children}</>;
  return <SideBySide width={width}>{children}</SideBySide>;
}

/** Takes the rows that nothing else wants, so that what follows stands at the bottom. */
export function Filler(): ReactElement {
  return <Box {...useRows(0, ALL_THE_REST)} />;
}

import { Box, measureElement, Text, type DOMElement } from 'ink';
import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Size } from '../../game/cell.js';
import { other } from '../../game/seat.js';
import { Panel } from '../components/panel.js';
import { useTheme } from '../context.js';
import { LEAST_COLUMN, type BoardFit, type Fit } from './fit.js';

const FRAMED_LOG_FROM = 6;

export interface LogRoom {
  readonly width: number;
  readonly rows: number;
}

/** What the log and the notice share, inside any frame. */
export function logRoomOf({ width, logRows }: Fit): LogRoom {
  return logRows >= FRAMED_LOG_FROM
    ? { width: width - 4, rows: logRows - 2 }
    : { width, rows: logRows };
}

interface BoardLayoutProps {
  readonly fit: Fit;
  /** What game this is, and at the right how far it is. */
  readonly title: string;
  readonly progress?: ReactNode;
  /** The grids and what stands beside them, as a row. */
  readonly children: ReactNode;
  /** The latest last. Its top is cut off, unless it fits itself to the room that the notice leaves. */
  readonly log?: ReactNode | ((room: LogRoom) => ReactNode);
  /** On its frame, where it has the room for one. */
  readonly logTitle?: string;
  /** Shown whole, after the log, and over the grids if it must. */
  readonly notice?: ReactNode;
  /** Above the status, in rows that the fit has set aside. */
  readonly bar?: ReactNode;
  /** Always the last line, so that a prompt is always in one place. */
  readonly status: ReactNode;
  /** At the right of the status. */
  readonly aside?: ReactNode;
  /** Drawn over the middle of the grids. */
  readonly overlay?: ReactNode;
}

const brandOf = ({ width }: Fit): string => (width < 70 ? '' : 'BATTLESHIP  ');

/** The columns that the header has for a title beside this progress. */
export function titleRoomOf(fit: Fit, progress: string): number {
  return fit.width - brandOf(fit).length - progress.length - 2;
}

/** One line with an end at each side; the left one gives way. */
function Spread({ left, right }: Record<'left' | 'right', ReactNode>): ReactElement {
  return (
    <Box height={1} flexShrink={0} columnGap={right ? 2 : 0}>
      <Box flexGrow={1}>{left}</Box>
      <Box flexShrink={0}>
        <Text>{right}</Text>
      </Box>
    </Box>
  );
}

/** The frame of every screen with a grid: a header above, and a log and a status line below. */
export function BoardLayout(props: BoardLayoutProps): ReactElement {
  const { fit, title, progress, children, log, notice, status, aside, overlay } = props;
  const theme = useTheme();
  const noticeBox = useRef<DOMElement>(null);
  const [noticeRows, setNoticeRows] = useState(0);
  useLayoutEffect(() => {
    setNoticeRows(noticeBox.current ? measureElement(noticeBox.current).height : 0);
  }, [notice, fit]);
  const { width, rows } = logRoomOf(fit);
  const heading = (
    <Text color={theme.dim} wrap="truncate">
      <Text bold color={theme.accent}>
        {brandOf(fit)}
      </Text>
      {title}
    </Text>
  );
  const lines = (
    <>
      <Box flexDirection="column" justifyContent="flex-end" overflowY="hidden">
        <Box flexDirection="column" flexShrink={0}>
          {typeof log === 'function' ? log({ width, rows: rows - noticeRows }) : log}
        </Box>
      </Box>
      {notice && (
        <Box ref={noticeBox} flexDirection="column" flexShrink={0} backgroundColor={theme.page}>
          {notice}
        </Box>
      )}
    </>
  );
  const isRoomy = fit.width >= 70;
  return (
    <Box flexDirection="column" width={fit.width} flexShrink={0}>
      {fit.hasHeader && <Spread left={heading} right={progress} />}
      <Box
        justifyContent="center"
        columnGap={1}
        height={fit.rows}
        marginTop={fit.above}
        flexShrink={0}
      >
        {children}
      </Box>
      {fit.logRows >= FRAMED_LOG_FROM ? (
        <Panel title={props.logTitle ?? 'Log'} height={fit.logRows} paddingX={1}>
          {lines}
        </Panel>
      ) : (
        <Box flexDirection="column" justifyContent="flex-end" height={fit.logRows}>
          {lines}
        </Box>
      )}
      {props.bar}
      <Spread left={status} right={aside || (!fit.hasHeader && isRoomy && progress)} />
      {overlay && (
        <Box
          position="absolute"
          width="100%"
          height={fit.above + fit.rows}
          marginTop={Number(fit.hasHeader)}
          justifyContent="center"
          alignItems="center"
          // A narrow screen would leave only scraps of the grids beside a card.
          backgroundColor={fit.width < 100 ? theme.page : undefined}
        >
          {overlay}
        </Box>
      )}
    </Box>
  );
}

interface TwoBoardsProps {
  readonly fit: Fit;
  readonly board: (side: 0 | 1, fit: BoardFit) => ReactNode;
  /** About the grid on that side. They go under it, or else in the column between, after `heading`. */
  readonly notes: (side: 0 | 1, room: Size) => ReactNode;
  readonly heading: (side: 0 | 1, room: Size) => ReactNode;
  /** For the column between, where the notes do not need it. */
  readonly between?: ReactNode;
}

/** The children of a `BoardLayout` with a grid for each player. */
export function TwoBoards({ fit, board, notes, heading, between }: TwoBoardsProps): ReactElement {
  const { boards, first, beside, under, rows } = fit;
  const second = other(first);
  const column = (side: 0 | 1): ReactNode => {
    if (boards[side]?.isAbove) return board(side, boards[side]);
    const width = Math.max(boards[side]?.width ?? 0, under && LEAST_COLUMN);
    return (
      boards[side] && (
        <Box flexDirection="column" alignItems="center" width={width} flexShrink={0}>
          {board(side, boards[side])}
          {under > 0 && (
            <Box flexDirection="column" width={width - 2} height={under} overflowY="hidden">
              {notes(side, { width: width - 2, height: under })}
            </Box>
          )}
        </Box>
      )
    );
  };
  const half = { width: beside, height: Math.floor(rows / 2) };
  const halfFor = (side: 0 | 1): ReactElement => (
    <Box key={side} flexDirection="column" height={half.height} overflowY="hidden">
      <Box flexDirection="column" flexShrink={0}>
        {heading(side, half)}
        {notes(side, half)}
      </Box>
    </Box>
  );
  const middle = beside > 0 && (under === 0 || between) && (
    <Box flexDirection="column" justifyContent="space-between" width={beside} flexShrink={0}>
      {under > 0 ? between : [halfFor(0), halfFor(1)]}
    </Box>
  );
  return (
    <>
      {column(first)}
      {fit.above > 0 && column(second)}
      {middle}
      {fit.above === 0 && column(second)}
    </>
  );
}

/** A name that points from the column between at the grid on its side. */
export function pointing(fit: Fit, side: 0 | 1, name: string): string {
  if (!fit.boards[side]) return name;
  if (fit.above > 0) return `${side === fit.first ? '▲' : '◀'} ${name}`;
  return side !== fit.first ? `${name} ▶` : `◀ ${name}`;
}

import { useMemo } from 'react';
import type { Size } from '../../game/cell.js';
import { clamp } from '../../game/clamp.js';
import { pairOf, type Pair } from '../../game/seat.js';
import { footerHeight } from '../components/screen.js';
import { useSettings, useTerminalSize, useTheme } from '../context.js';
import type { TileShape } from './cell-style.js';

/** How a grid is drawn, and the columns and rows that it then takes with its labels. */
export interface BoardFit extends Size {
  readonly tile: TileShape;
  /** How many cells show, across and down the screen. */
  readonly visible: Size;
  readonly framed: boolean;
}

/** The size of cell that suits the terminal, and the room that this leaves. Left is 0, right is 1. */
export interface Fit {
  readonly boards: Pair<BoardFit | null>;
  /** Columns between two grids, or to the right of one. */
  readonly beside: number;
  /** Rows under each grid. */
  readonly under: number;
  /** Rows for the grids, with what is beside and under them. */
  readonly rows: number;
  readonly logRows: number;
  readonly hasHeader: boolean;
  readonly width: number;
}

/** The terminal less the footer and the status line, the grid as it is drawn, and the roomiest cells first. */
interface Room extends Size {
  readonly grid: Size;
  readonly tiles: readonly TileShape[];
}

const USUAL_WIDTH = 78;
/** A grid with notes under it takes this many columns at least. */
export const LEAST_COLUMN = 30;
const LEAST_BESIDE = 13;
const MOST_LOG_ROWS = 9;

/** Cells two columns wide need a gap in front of the first. */
export function labelWidth({ width }: Size): number {
  return width > 1 ? 3 : 2;
}

function boardOf(visible: Size, tile: TileShape, framed: boolean): BoardFit {
  const width = labelWidth(tile) + visible.width * tile.width + (framed ? 3 : 0);
  return {
    tile,
    visible,
    framed,
    width,
    height: 1 + visible.height * tile.height + (framed ? 2 : 0),
  };
}

function fitOf(room: Room, boards: Fit['boards'], beside: number, under = 0): Fit {
  const shown = boards.filter((board) => board !== null);
  const taken = shown.reduce(
    (sum, { width }) => sum + Math.max(width, under && LEAST_COLUMN) + 1,
    0,
  );
  // Notes beside a small grid may run on below it.
  const rows = Math.max(shown[0]!.height + under, Math.min(12, room.height - 1));
  const spare = room.height - rows;
  const width = Math.min(
    room.width,
    Math.max(taken + beside, Math.min(USUAL_WIDTH, room.width - 2)),
  );
  const hasHeader = spare > 1;
  return {
    boards,
    beside,
    under,
    rows,
    hasHeader,
    width,
    logRows: clamp(spare - Number(hasHeader), 1, MOST_LOG_ROWS),
  };
}

/** The columns wanted beside one grid. `isLarge`: it gives up its frame for larger cells. */
interface Wanted {
  readonly least: number;
  readonly most: number;
  readonly isLarge?: boolean;
}

function fitOne(room: Room, side: 0 | 1, wanted: Wanted): Fit {
  const { grid, tiles } = room;
  const narrow = tiles.at(-1)!;
  const left = (board: BoardFit): number => room.width - board.width - 1;
  const fits = (board: BoardFit): boolean =>
    left(board) >= wanted.least && board.height + (board.framed ? 2 : 1) <= room.height;
  const visible = {
    width: Math.min(grid.width, Math.floor((room.width - LEAST_BESIDE - 4) / 2)),
    height: Math.min(grid.height, room.height - 2),
  };
  const frames = wanted.isLarge ? [true, false] : [true];
  const board =
    tiles.flatMap((tile) => frames.map((framed) => boardOf(grid, tile, framed))).find(fits) ??
    tiles
      .slice(-2)
      .map((tile) => boardOf(grid, tile, false))
      .find(fits) ??
    boardOf(visible, narrow, false);
  return fitOf(
    room,
    side === 0 ? [board, null] : [null, board],
    Math.min(wanted.most, left(board)),
  );
}

function fitTwo(room: Room, focus: 0 | 1): Fit {
  const { grid, tiles } = room;
  for (const tile of tiles) {
    const board = boardOf(grid, tile, true);
    const rows = room.height - 1 - board.height;
    const columns = room.width - 2 * Math.max(board.width, LEAST_COLUMN) - 2;
    const beside = columns >= 22 ? Math.min(columns, 36) : 0;
    const between = Math.min(26, room.width - 2 * board.width - 2);
    if (columns >= 0 && rows >= 7)
      return fitOf(room, [board, board], beside, clamp(rows - 3, 5, 8));
    if (between >= 16 && rows >= 1) return fitOf(room, [board, board], between);
    if (columns >= 0 && rows >= 4) return fitOf(room, [board, board], 0, 2);
  }
  const narrow = tiles.at(-1)!;
  // Only where the grids cannot be alike does the one in focus get the wider cells.
  for (const [other, leastBeside] of [
    [narrow, -1],
    [{ ...narrow, width: 1 }, LEAST_BESIDE],
  ] as const) {
    const boards = pairOf((side) => boardOf(grid, side === focus ? narrow : other, false));
    const beside = Math.min(22, room.width - boards[0].width - boards[1].width - 2);
    if (beside >= leastBeside && boards[0].height < room.height) {
      return fitOf(room, boards, beside < LEAST_BESIDE ? 0 : beside);
    }
  }
  return fitOne(room, focus, { least: LEAST_BESIDE, most: 22 });
}

function useRoom({ width, height }: Size): Room {
  const terminal = useTerminalSize();
  const turned = useSettings().letters === 'rows';
  // Pixels are square; a symbol needs an odd width to stand in the middle.
  const widest = useTheme().hasSprites ? 6 : 7;
  return useMemo(
    () => ({
      width: terminal.width,
      height: terminal.height - footerHeight(terminal) - 1,
      grid: turned ? { width: height, height: width } : { width, height },
      tiles: [widest, 4, 3, 2].map((across, at) => ({
        width: across,
        height: Math.max(1, 3 - at),
        turned,
      })),
    }),
    [terminal, turned, widest, width, height],
  );
}

/** One grid, on the left, with so many columns beside it if they can be had. It scrolls if it must. */
export function useOneBoard(grid: Size, beside: Wanted, mostLogRows = 2): Fit {
  const fit = fitOne(useRoom(grid), 0, beside);
  return { ...fit, logRows: Math.min(fit.logRows, mostLogRows) };
}

/** One grid as large as fits, and notes beside it. */
export function useLargeBoard(grid: Size): Fit {
  return useOneBoard(grid, { least: 30, most: 62, isLarge: true }, 1);
}

/** Both grids, as large as fit. Where only one does, it is the one in `focus`. */
export function useTwoBoards(grid: Size, focus: 0 | 1): Fit {
  const room = useRoom(grid);
  return useMemo(() => fitTwo(room, focus), [room, focus]);
}

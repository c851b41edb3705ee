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
  /** It stands above the row that it is put in, which then has the whole width. */
  readonly isAbove?: boolean;
}

/** The size of cell that suits the terminal, and the room that this leaves. Left is 0, right is 1. */
export interface Fit {
  readonly boards: Pair<BoardFit | null>;
  /** The grid that is drawn first. Of two sizes it is the larger, so that the layout holds still. */
  readonly first: 0 | 1;
  /** Rows for a grid that stands above all the rest, in a tall and narrow window. */
  readonly above: number;
  /** Columns between two grids, or to the right of one. */
  readonly beside: number;
  /** Rows under each grid. */
  readonly under: number;
  /** Rows for the grids, with what is beside and under them; `above` comes on top. */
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
/** Notes beneath a grid. */
const NOTE_ROWS = { least: 9, most: 14 };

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
    first: boards[0] ? 0 : 1,
    above: 0,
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
  // On a phone on its side, cells that can be tapped are worth more than the frame.
  const mayBeBare = (tile: TileShape): boolean =>
    wanted.isLarge ?? (tile.height === 2 && boardOf(grid, tile, true).height <= room.height);
  const framesOf = (tile: TileShape): boolean[] => (mayBeBare(tile) ? [true, false] : [true]);
  const board =
    tiles
      .flatMap((tile) => framesOf(tile).map((framed) => boardOf(grid, tile, framed)))
      .find(fits) ??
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

/** As on a phone on its side: cells large enough to tap for the grid in `focus`, and small ones beside. */
function fitLowAndWide(room: Room, focus: 0 | 1, tile: TileShape): Fit | null {
  const framed = boardOf(room.grid, tile, true);
  const large = framed.height < room.height ? framed : boardOf(room.grid, tile, false);
  const small = boardOf(room.grid, room.tiles.at(-1)!, true);
  const beside = room.width - framed.width - small.width - 2;
  if (framed.height > room.height || beside < 22) return null;
  const boards = pairOf((side) => (side === focus ? large : small));
  return { ...fitOf(room, boards, Math.min(beside, 36)), first: focus };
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
    const lopsided = tile.height === 2 && fitLowAndWide(room, focus, tile);
    if (lopsided) return lopsided;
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
      const fit = fitOf(room, boards, beside < LEAST_BESIDE ? 0 : beside);
      return other === narrow ? fit : { ...fit, first: focus };
    }
  }
  return fitOne(room, focus, { least: LEAST_BESIDE, most: 22 });
}

/** A header, and a log with a row for each player. */
const HEADER_AND_LOG = 3;

/**
 * The grid in `focus` as wide as the window, above the notes and any `small` grid. Where that gains
 * nothing over `sideBySide`, it is that.
 */
function stacked(room: Room, sideBySide: Fit, focus: 0 | 1, small: BoardFit | null): Fit {
  const { tile, visible } = sideBySide.boards[focus]!;
  const isWhole = visible.width === room.grid.width && !(small && sideBySide.boards.includes(null));
  const least = Math.max(NOTE_ROWS.least, small?.height ?? 0);
  const large = room.tiles
    .filter(({ width }) => width > tile.width || !isWhole)
    .flatMap((one) => [boardOf(room.grid, one, true), boardOf(room.grid, one, false)])
    .find(
      ({ width, height }) => width <= room.width && height + least + HEADER_AND_LOG <= room.height,
    );
  if (!large || tile.height > 1) return sideBySide;
  const left = room.height - large.height;
  const rows = small ? least : Math.min(NOTE_ROWS.most, left - HEADER_AND_LOG);
  const width = clamp(large.width, Math.min(room.width, 2 * LEAST_COLUMN), room.width);
  return {
    boards: pairOf((side) => (side === focus ? { ...large, isAbove: true } : small)),
    first: focus,
    above: large.height,
    beside: small ? Math.min(LEAST_COLUMN, width - small.width - 1) : width,
    under: 0,
    rows,
    hasHeader: true,
    width,
    logRows: Math.min(MOST_LOG_ROWS, left - rows - 1),
  };
}

function smallBoard({ grid, tiles, width }: Room): BoardFit {
  const narrow = tiles.at(-1)!;
  const board = boardOf(grid, narrow, false);
  return width - board.width > LEAST_BESIDE ? board : boardOf(grid, { ...narrow, width: 1 }, false);
}

function useRoom({ width, height }: Size, barRows = 0): Room {
  const terminal = useTerminalSize();
  const turned = useSettings().letters === 'rows';
  // Pixels are square; a symbol needs an odd width to stand in the middle.
  const widest = useTheme().hasSprites ? 6 : 7;
  return useMemo(
    () => ({
      width: terminal.width,
      height: terminal.height - footerHeight(terminal) - 1 - barRows,
      grid: turned ? { width: height, height: width } : { width, height },
      tiles: [widest, 4, 3, 2].map((across, at) => ({
        width: across,
        height: Math.max(1, 3 - at),
        turned,
      })),
    }),
    [terminal, turned, widest, width, height, barRows],
  );
}

/** One grid, with so many columns beside it if they can be had, or else beneath it. It scrolls if it must. */
export function useOneBoard(grid: Size, beside: Wanted, mostLogRows = 2): Fit {
  const room = useRoom(grid);
  const fit = stacked(room, fitOne(room, 0, beside), 0, null);
  return { ...fit, logRows: Math.min(fit.logRows, mostLogRows) };
}

/** One grid as large as fits, and notes beside it. */
export function useLargeBoard(grid: Size): Fit {
  return useOneBoard(grid, { least: 30, most: 62, isLarge: true }, 1);
}

/** Both grids, as large as fit. Where only one does, it is the one in `focus`. */
export function useTwoBoards(grid: Size, focus: 0 | 1, barRows = 0): Fit {
  const room = useRoom(grid, barRows);
  return useMemo(() => stacked(room, fitTwo(room, focus), focus, smallBoard(room)), [room, focus]);
}

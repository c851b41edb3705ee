import type { Size } from '../../game/cell.js';
import { pairOf, type Pair } from '../../game/seat.js';
import { bodyOf } from '../components/footer.js';
import { centred, clamp, rowsOf, type Rect } from '../geometry.js';
import { leadOf } from './row.js';

export interface BoardPlace {
  readonly rect: Rect;
  readonly framed: boolean;
  /** Columns and rows of text for each cell. */
  readonly cell: Size;
  /** How many cells show. */
  readonly visible: Size;
}

/** Where the parts of a screen with grids go. Left is 0 and right is 1. */
export interface Arena {
  readonly header: Rect;
  readonly boards: Pair<BoardPlace | null>;
  /** Under each board, where there is room; otherwise there may be a sidebar. */
  readonly panels: Pair<Rect> | null;
  readonly sidebar: Rect | null;
  readonly log: Rect;
  /** Without a row of its own, the status takes the header's. */
  readonly status: Rect | null;
}

type Shape = Omit<BoardPlace, 'rect'> & Size;

const cellOf = (width: number, height = 1): Size => ({ width, height });
const ROOMIEST_FIRST = [cellOf(7, 3), cellOf(4, 2), cellOf(3), cellOf(2)];

const USUAL_WIDTH = 78;
const PANEL = { width: 30, height: 5 };
const SIDEBAR = { least: 13, most: 22 };
const LOG_ROWS = { least: 2, most: 6 };

export function labelWidth(cell: Size): number {
  return cell.width > 2 ? 3 : 2;
}

function shapeOf(visible: Size, cell: Size, framed: boolean): Shape {
  const width = labelWidth(cell) + leadOf(cell) + visible.width * cell.width + (framed ? 3 : 0);
  return {
    visible,
    cell,
    framed,
    width,
    height: 1 + visible.height * cell.height + (framed ? 2 : 0),
  };
}

function placed({ width, height, ...shape }: Shape, x: number, y: number): BoardPlace {
  return { ...shape, rect: { x, y, width, height } };
}

/** A header above `middle` rows, then a log and a status line from what is left. */
function stack(
  body: Size,
  width: number,
  middle: number,
  mostLog: number,
): Omit<Arena, 'boards'> & { top: number } {
  const spare = body.height - 1 - middle;
  const hasStatus = spare > 1;
  const gap = spare >= LOG_ROWS.most ? 1 : 0;
  const log = clamp(spare - Number(hasStatus) - 2 * gap, 1, mostLog);
  const height = 1 + middle + 2 * gap + log + Number(hasStatus);
  const area = centred(body, {
    width: Math.max(width, Math.min(USUAL_WIDTH, body.width - 2)),
    height,
  });
  return {
    header: rowsOf(area, 0),
    top: area.y + 1 + gap,
    panels: null,
    sidebar: null,
    log: rowsOf(area, 1 + middle + 2 * gap, log),
    status: hasStatus ? rowsOf(area, -1) : null,
  };
}

function withPanels(body: Size, shape: Shape, panelRows: number): Arena | null {
  const column = Math.max(shape.width, PANEL.width);
  const gap = clamp(body.width - 2 - 2 * column, 1, 4);
  const width = 2 * column + gap;
  const middle = shape.height + panelRows;
  if (width > body.width || middle + 2 + LOG_ROWS.least > body.height) return null;
  const { top, ...arena } = stack(body, width, middle, LOG_ROWS.most);
  const xs = pairOf((side) => Math.floor((body.width - width) / 2) + side * (column + gap));
  const indent = Math.floor((column - shape.width) / 2);
  const y = top + shape.height;
  return {
    ...arena,
    boards: pairOf((side) => placed(shape, xs[side] + indent, top)),
    panels: pairOf((side) => ({ x: xs[side] + 2, y, width: column - 3, height: panelRows })),
  };
}

/** Boards with a sidebar to the right of the first. The second may be missing. */
function withSidebar(
  body: Size,
  shapes: Pair<Shape | null>,
  sidebar: typeof SIDEBAR,
): Arena | null {
  const shown = shapes.filter((shape) => shape !== null);
  const taken = shown.reduce((sum, shape) => sum + shape.width + 1, 0);
  const room = Math.min(sidebar.most, body.width - taken);
  const rows = Math.max(...shown.map((shape) => shape.height));
  if (room < sidebar.least || rows + (shown[0]?.framed ? 3 : 2) > body.height) return null;
  const middle = Math.max(rows, Math.min(12, body.height - 2));
  const { top, ...arena } = stack(
    body,
    taken + room,
    middle,
    shown.length === 2 ? LOG_ROWS.most : 3,
  );
  const left = Math.max(0, Math.floor((body.width - taken - room) / 2));
  const between = left + shown[0]!.width + 1;
  const xOf = (side: number): number => (side === 1 && shapes[0] ? between + room + 1 : left);
  return {
    ...arena,
    boards: pairOf((side) => shapes[side] && placed(shapes[side], xOf(side), top)),
    sidebar: room > 0 ? { x: between, y: top, width: room, height: middle } : null,
  };
}

function firstFit<T>(options: readonly T[], attempt: (option: T) => Arena | null): Arena | null {
  return options.reduce<Arena | null>((found, option) => found ?? attempt(option), null);
}

/** One grid, on the given side, beside a sidebar of this width if it fits; it scrolls if it must. */
export function soloArena(size: Size, grid: Size, side: 0 | 1, sidebar = SIDEBAR): Arena {
  const body = bodyOf(size);
  const attempt = (shape: Shape, beside = sidebar): Arena | null =>
    withSidebar(body, side === 0 ? [shape, null] : [null, shape], beside);
  const narrow = { ...sidebar, least: SIDEBAR.least };
  const whole =
    firstFit(ROOMIEST_FIRST, (cell) => attempt(shapeOf(grid, cell, true))) ??
    firstFit([3, 2], (width) => attempt(shapeOf(grid, cellOf(width), false))) ??
    attempt(shapeOf(grid, cellOf(2), false), narrow);
  if (whole) return whole;
  const across = Math.floor((body.width - SIDEBAR.least - 4) / 2);
  const visible = {
    width: Math.min(grid.width, across),
    height: Math.min(grid.height, body.height - 3),
  };
  return attempt(shapeOf(visible, cellOf(2), false), narrow)!;
}

/** Both grids, as large as fit. When they cannot be alike, the one in `focus` gets the room. */
export function duelArena(size: Size, grid: Size, focus: 0 | 1): Arena {
  const body = bodyOf(size);
  const alike = (cell: Size): Arena | null => {
    const framed = shapeOf(grid, cell, true);
    return (
      withPanels(body, framed, PANEL.height) ??
      withSidebar(body, [framed, framed], { ...SIDEBAR, least: 16 }) ??
      withPanels(body, framed, 2)
    );
  };
  const bare = ([wide, other]: Pair<number>): Arena | null => {
    const shapes = pairOf((side) => shapeOf(grid, cellOf(side === focus ? wide : other), false));
    return withSidebar(body, shapes, SIDEBAR);
  };
  const widths: Pair<number>[] = [
    [2, 2],
    [2, 1],
  ];
  return firstFit(ROOMIEST_FIRST, alike) ?? firstFit(widths, bare) ?? soloArena(size, grid, focus);
}

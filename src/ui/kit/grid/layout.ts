import type { Size } from '../../../game/cell.js';
import type { TileShape } from './characters.js';

// Where the grids go in a window, and where everything else does. It is all in characters.

export interface Rectangle extends Size {
  readonly x: number;
  readonly y: number;
}

export interface GridFit extends Rectangle {
  readonly tile: TileShape;
  /** How many cells show, across and down the screen. */
  readonly visible: Size;
  /** Otherwise a line above it has its title. */
  readonly isFramed: boolean;
  /** Two grids with no column to spare share the numbers between them, on this one's right or not at all. */
  readonly sharedNumbers?: 'right' | 'left' | 'none';
}

/** `notes` are those of the grid in play. Those of two grids stand between or under them. */
export type Slot = 'notes' | 'notes between' | 'notes under' | 'panels' | 'news';

const ALL: readonly Slot[] = ['notes', 'panels', 'news'];
const ALL_BETWEEN: readonly Slot[] = ['notes between', 'panels', 'news'];
const ALL_UNDER: readonly Slot[] = ['notes under', 'panels', 'news'];

interface Region extends Rectangle {
  readonly slots: readonly Slot[];
}

/** In the order in which they were given. Null for one that there is no room for. */
type Grids = readonly (GridFit | null)[];

export interface Layout extends Size {
  readonly grids: Grids;
  readonly regions: readonly Region[];
}

interface Request extends Size {
  /** As it is drawn. */
  readonly grid: Size;
  readonly count: number;
  readonly inPlay: number;
  readonly turned: boolean;
  readonly hasSprites: boolean;
  /** Whether there is something besides the grids that must be on show. */
  readonly needsPanels: boolean;
  readonly isGridOptional: boolean;
}

const SIDE = { squeezed: 13, between: 22, least: 26, most: 62, rows: 21 };
const UNDER = { news: 3, least: 5, alone: 10, most: 15 };
/** The column for the ships in play, beside the small grid. */
const LEAST_STRIP = 10;
const USUAL_WIDTH = 78;
/** A larger grid is too hard to follow if it changes places with the other. */
const MOST_CELLS_TO_SWAP = 12;

export const LABEL_WIDTH = 3;

type Drawing = Pick<Request, 'hasSprites' | 'turned'>;

/** From the roomiest. Pixels are square, but a symbol needs an odd width to stand in the middle. */
function tilesOf({ hasSprites, turned }: Drawing): TileShape[] {
  return [hasSprites ? 6 : 7, 4, 3, 2].map((width, at) => ({
    width,
    height: Math.max(1, 3 - at),
    isPixelArt: hasSprites && at < 2,
    turned,
  }));
}

function fitOf(visible: Size, tile: TileShape, isFramed: boolean): GridFit {
  const width = LABEL_WIDTH + visible.width * tile.width + (isFramed ? 3 : 0);
  const height = 1 + visible.height * tile.height + (isFramed ? 2 : 1);
  return { x: 0, y: 0, width, height, tile, visible, isFramed };
}

/** From the smallest. Nothing is aimed there, so it is pixel art at any size. */
export function fitsToLookAt(grid: Size, drawing: Drawing): GridFit[] {
  return tilesOf(drawing)
    .filter(({ width }) => width !== 3)
    .map((tile) => fitOf(grid, { ...tile, isPixelArt: drawing.hasSprites }, false))
    .reverse();
}

/** The grid that is not in play. */
function smallFit(request: Request): GridFit {
  return fitsToLookAt(request.grid, request)[0]!;
}

function inOrder({ count, inPlay }: Request, large: GridFit, small: GridFit | null): Grids {
  return Array.from({ length: count }, (_, at) => (at === inPlay ? large : small));
}

/** Arranges the window round a grid of this size, if it can. */
type Arrangement = (request: Request, fit: GridFit) => Layout | null;

/** Two grids of one size, which keep their sides. */
const pair: Arrangement = (request, fit) => {
  const spare = request.height - fit.height;
  const gap = request.width - 2 * fit.width;
  const between = gap - 2 >= SIDE.between ? Math.min(gap - 2, SIDE.least + 4) : 0;
  if (gap < 1 || spare < (between ? 0 : UNDER.least)) return null;
  const rows = Math.min(UNDER.most, spare - Number(spare > UNDER.least + 1));
  const under = rows > UNDER.news ? rows : 0;
  const apart = between ? between + 2 : Math.min(gap, 3);
  const width = Math.max(2 * fit.width + apart, Math.min(USUAL_WIDTH, request.width));
  const x = Math.floor((width - 2 * fit.width - apart) / 2);
  const side = { x: x + fit.width + 1, y: 0, width: between, height: fit.height };
  const below = { x: 0, y: fit.height, width, height: under };
  const regions: Region[] =
    between && under
      ? [
          { ...side, slots: ['panels'] },
          { ...below, slots: ['notes under', 'news'] },
        ]
      : [under ? { ...below, slots: ALL_UNDER } : { ...side, slots: ALL_BETWEEN }];
  const grids = [x, x + fit.width + apart].map((left) => ({ ...fit, x: left }));
  return { width, height: fit.height + under, grids, regions };
};

/** Two grids with not a column to spare, as `torpedo` has at 80x24. */
const tightPair: Arrangement = (request, fit) => {
  const cells = 2 * request.grid.width - 1;
  const spare = request.height - fit.height;
  const under = spare >= UNDER.news ? Math.min(UNDER.most, spare) : 0;
  const width = 2 * cells + 2;
  if (fit.isFramed || width > request.width || spare < 0) return null;
  // With no rows under the grids, the log shares the status line.
  if (request.needsPanels ? under < UNDER.least : !under && width < USUAL_WIDTH) return null;
  const left = cells + (request.inPlay === 0 ? 2 : 0);
  const grids: GridFit[] = [
    { ...fit, width: left, sharedNumbers: request.inPlay === 0 ? 'right' : 'none' },
    { ...fit, x: left, width: width - left, sharedNumbers: request.inPlay ? 'left' : 'none' },
  ];
  const below = { x: 0, y: fit.height, width, height: under, slots: ALL_UNDER };
  return { width, height: fit.height + under, grids, regions: under ? [below] : [] };
};

function sideOf(request: Request, fit: GridFit): Rectangle {
  const width = Math.min(SIDE.most, request.width - fit.width - 1);
  const height = Math.max(fit.height, Math.min(SIDE.rows, request.height - 1));
  return { x: fit.width + 1, y: 0, width, height };
}

function withSide(request: Request, fit: GridFit): Layout {
  const side = sideOf(request, fit);
  const grids = inOrder(request, fit, null);
  const regions = [{ ...side, slots: ALL }];
  return { width: side.x + side.width, height: side.height, grids, regions };
}

/** One grid, and all the rest beside it. */
const oneBeside: Arrangement = (request, fit) =>
  fit.height <= request.height && sideOf(request, fit).width >= SIDE.least
    ? withSide(request, fit)
    : null;

/** The grid in play, and beside it the other one, small, above all the rest. */
const largeAndSmall: Arrangement = (request, fit) => {
  const small = smallFit(request);
  const side = sideOf(request, fit);
  const strip = Math.min(side.width - small.width - 1, SIDE.least);
  const under = side.height - small.height;
  if (fit.height > request.height || strip < LEAST_STRIP || under < UNDER.least) return null;
  const width = strip + 1 + small.width;
  const regions: Region[] = [
    { ...side, width: strip, height: small.height, slots: ['notes'] },
    { ...side, y: small.height, width, height: under, slots: ['panels', 'news'] },
  ];
  const grids = inOrder(request, fit, { ...small, x: side.x + strip + 1 });
  return { width: side.x + width, height: side.height, grids, regions };
};

/** For a tall window: the grid in play above all the rest, with the other one small if it is shown. */
function stacked(request: Request, fit: GridFit, showsBoth: boolean): Layout | null {
  const small = showsBoth ? { ...smallFit(request), y: fit.height } : null;
  const width = Math.min(request.width, Math.max(fit.width, 2 * SIDE.least));
  const y = fit.height + (small?.height ?? 0);
  const spare = request.height - y;
  const least = small ? UNDER.news : UNDER.alone;
  const x = (small?.width ?? 0) + 1;
  if (fit.width > width || spare < least || width - x < SIDE.squeezed) return null;
  const below = { x: 0, y, width, height: Math.min(SIDE.rows, spare - Number(spare > least + 1)) };
  const regions: Region[] = small
    ? [
        { x, y: small.y, width: width - x, height: small.height, slots: ['notes', 'panels'] },
        { ...below, slots: ['news'] },
      ]
    : [{ ...below, slots: ALL }];
  const grids = inOrder(request, { ...fit, x: Math.floor((width - fit.width) / 2) }, small);
  return { width, height: y + below.height, grids, regions };
}

const tall: Arrangement = (request, fit) => stacked(request, fit, true);
const oneAbove: Arrangement = (request, fit) => stacked(request, fit, false);

/** What to try, the best first: each of a row's arrangements with its tile, before the next row. */
function plansFor(request: Request): [TileShape, ...Arrangement[]][] {
  const tiles = tilesOf(request);
  const [huge, large, wide, narrow] = tiles as [TileShape, TileShape, TileShape, TileShape];
  if (request.count === 1) return tiles.map((tile) => [tile, oneBeside, oneAbove]);
  const { width, height } = request.grid;
  const maySwap = Math.max(width, height) <= MOST_CELLS_TO_SWAP;
  const swapping = !maySwap ? [] : request.hasSprites ? [largeAndSmall, tall] : [tall];
  return [
    [huge, pair],
    [large, pair],
    [huge, ...swapping],
    [large, ...swapping],
    [wide, pair],
    [narrow, pair],
    [wide, tall],
    [narrow, tightPair, tall, oneBeside, oneAbove],
  ];
}

/** If nothing else fits, it is the grid in play alone, which scrolls if it must. */
export function layOut(request: Request): Layout {
  const { grid, width, height } = request;
  for (const [tile, ...arrangements] of plansFor(request)) {
    for (const arrange of arrangements) {
      const layout =
        arrange(request, fitOf(grid, tile, true)) ?? arrange(request, fitOf(grid, tile, false));
      if (layout) return layout;
    }
  }
  if (request.isGridOptional) {
    const size = { width: Math.min(width, SIDE.most), height };
    return {
      ...size,
      grids: [null],
      regions: [{ x: 0, y: 0, ...size, slots: ['panels', 'news'] }],
    };
  }
  const visible = {
    width: Math.min(grid.width, Math.floor((width - SIDE.squeezed - LABEL_WIDTH - 1) / 2)),
    height: Math.min(grid.height, height - 2),
  };
  return withSide(request, fitOf(visible, tilesOf(request).at(-1)!, false));
}

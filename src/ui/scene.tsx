import isEqual from 'fast-deep-equal/react.js';
import { Box, renderToString } from 'ink';
import { createContext, useContext, useLayoutEffect, type ReactNode } from 'react';
import type { Size } from '../game/cell.js';
import { parseLine, type Glyph } from '../terminal/glyphs.js';
import type { PointerInput } from '../terminal/input.js';
import type { Frame } from '../terminal/painter.js';
import type { Rect } from './geometry.js';
import { HULL_ENDS, placeOf } from './look/paint.js';
import type { Color } from './look/themes.js';

interface PaneProps {
  readonly at: Rect;
  /** For whatever the children leave unpainted. */
  readonly ink?: Color;
  readonly surface?: Color;
  /** Hears clicks, counted from the pane's own corner. */
  readonly onClick?: ((click: PointerInput) => void) | undefined;
  /** Compared by value from frame to frame, so best kept to plain data. */
  readonly children?: ReactNode;
}

interface Drawn {
  readonly children: ReactNode;
  readonly rows: Frame;
}

const AddPane = createContext<(pane: PaneProps) => void>(() => {});

/**
 * A portal to a rectangle of the screen, later panes on top. Ink redraws all of a root whenever any
 * of it changes, so each pane is a root of its own, and a key redraws only the panes it changed.
 */
export function Pane(props: PaneProps): null {
  const add = useContext(AddPane);
  useLayoutEffect(() => add(props));
  return null;
}

function blank(ink: Color, surface: Color): Glyph {
  return { char: ' ', ink: placeOf(ink), surface: placeOf(surface), bold: false };
}

function drawPane({ at, ink = 'text', surface = 'page', children }: PaneProps): Frame {
  const { char, ...base } = blank(ink, surface);
  const content = (
    <Box width={at.width} height={at.height} flexDirection="column">
      {children}
    </Box>
  );
  const lines = children ? renderToString(content, { columns: at.width }).split('\n') : [];
  const blanks = new Array<Glyph>(at.width).fill({ char, ...base });
  return Array.from({ length: at.height }, (_, y) =>
    [...parseLine(lines[y] ?? '', base), ...blanks].slice(0, at.width),
  );
}

/** Half of a wide character cannot be drawn, so an edge that cuts one blanks it. */
function blankCutCharacter(row: Glyph[], edge: number): void {
  if (row[edge]?.char !== '') return;
  let from = edge;
  while (from > 0 && row[from]!.char === '') from--;
  for (let x = from; x === from || row[x]?.char === ''; x++) row[x] = { ...row[x]!, char: ' ' };
}

function paste(frame: Glyph[][], { x, y }: Rect, rows: Frame): void {
  for (const [line, glyphs] of rows.entries()) {
    const row = frame[y + line];
    if (!row) continue;
    blankCutCharacter(row, x);
    blankCutCharacter(row, x + glyphs.length);
    const end = Math.min(glyphs.length, row.length - x);
    for (let at = Math.max(0, -x); at < end; at++) row[x + at] = glyphs[at]!;
  }
}

/** Fades what is drawn so far, so that a dialog stands clear of it. */
function fade(frame: Glyph[][]): void {
  const faded = blank('frame', 'page');
  for (const row of frame) {
    for (const [x, { char }] of row.entries()) {
      // The rounded ends of a hull mean nothing without the colour between them.
      row[x] = char === ' ' || (char && HULL_ENDS.includes(char)) ? faded : { ...faded, char };
    }
  }
}

/** Turns a tree of panes into frames, and clicks on the last frame into calls. */
export class Scene {
  private drawn = new Map<string, Drawn>();
  private clickable: readonly PaneProps[] = [];

  /** Layers go from back to front; only the front one takes clicks. */
  compose(layers: readonly ReactNode[], size: Size): Frame {
    const page = blank('text', 'page');
    const frame = Array.from({ length: size.height }, () =>
      new Array<Glyph>(size.width).fill(page),
    );
    const drawn = new Map<string, Drawn>();
    for (const [depth, layer] of layers.entries()) {
      if (depth > 0) fade(frame);
      const panes: PaneProps[] = [];
      const add = (pane: PaneProps): void => void panes.push(pane);
      renderToString(<AddPane value={add}>{layer}</AddPane>, { columns: 1 });
      for (const pane of panes.filter(({ at }) => at.width > 0 && at.height > 0)) {
        const { at, ink, surface, children } = pane;
        const key = [at.x, at.y, at.width, at.height, ink, surface].join();
        const last = this.drawn.get(key);
        const rows = last && isEqual(last.children, children) ? last.rows : drawPane(pane);
        drawn.set(key, { children, rows });
        paste(frame, at, rows);
      }
      this.clickable = panes.filter((pane) => pane.onClick);
    }
    this.drawn = drawn;
    return frame;
  }

  click(click: PointerInput): void {
    const pane = this.clickable.findLast(
      ({ at: { x, y, width, height } }) =>
        click.x >= x && click.x < x + width && click.y >= y && click.y < y + height,
    );
    pane?.onClick?.({ ...click, x: click.x - pane.at.x, y: click.y - pane.at.y });
  }
}

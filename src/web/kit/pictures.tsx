import { memo, type ReactElement } from 'react';
import { cellPixels } from '../../ui/board/cell-pixels.js';
import { ALL_CELLS, heatColors, SHADES_SHOWN, type CellStyle } from '../../ui/board/cell-style.js';
import { cellsOfShip, type ShownShip } from '../../ui/kit/shared/ships.js';
import { ART_COLORS } from '../../ui/theme/art.js';
import type { Color } from '../../ui/theme/colors.js';
import { Button } from './button.js';
import { cssColor, type Props } from './props.js';
import { Text } from './text.js';

// Pixel art is SVG, which a browser can zoom and theme, and never loses as it may a canvas.

/** One path for each colour. */
function pathsOf(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => Color | undefined,
): ReactElement[] {
  const paths = new Map<Color, string>();
  for (let y = 0; y < height; y++) {
    for (let x = 0, run: number; x < width; x += run) {
      const color = colorAt(x, y);
      for (run = 1; x + run < width && colorAt(x + run, y) === color;) run++;
      if (color && color !== 'page')
        paths.set(color, `${paths.get(color) ?? ''}M${x} ${y}h${run}v1h-${run}z`);
    }
  }
  return [...paths].map(([color, d]) => <path key={color} d={d} fill={cssColor(color)} />);
}

interface PictureProps extends Props<'Picture'> {
  /** For one that says something. */
  readonly label?: string;
}

export const Picture = memo(function Picture({ art, isAfloat, label }: PictureProps): ReactElement {
  const [width, height] = [art[0]!.length, art.length];
  return (
    <span className={isAfloat ? 'picture afloat' : 'picture'}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ width: `calc(${width} * var(--pixel))` }}
        {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      >
        {pathsOf(width, height, (x, y) => ART_COLORS[art[y]![x]!])}
      </svg>
    </span>
  );
});

const CELL_PIXELS = 6;
const MOST_TILES = 2000;
const tiles = new Map<string, ReactElement>();

/** One cell of a sea. Like cells get the very same element, which React then passes over. */
export function tileOf(style: CellStyle, turned = false): ReactElement {
  const key = JSON.stringify([style, turned]);
  const known = tiles.get(key);
  if (known) return known;
  const { colorAt, heated } = cellPixels(style, CELL_PIXELS, turned);
  const tile = (
    <svg className="tile" viewBox={`0 0 ${CELL_PIXELS} ${CELL_PIXELS}`} aria-hidden>
      {pathsOf(CELL_PIXELS, CELL_PIXELS, colorAt)}
      {/* A dot lets like shades be counted. */}
      {style.heat && !style.sight && !style.mark && (
        <circle cx="3" cy="3" r="0.2" fill={cssColor(heated!.foreground)} />
      )}
      {style.sight && style.heat && (
        <text x="3" y="4" fill={cssColor(heated!.foreground)}>
          {style.heat.percent}
        </text>
      )}
    </svg>
  );
  if (tiles.size >= MOST_TILES) tiles.clear();
  return tiles.set(key, tile).get(key)!;
}

function Tiles({ cells }: { readonly cells: readonly Partial<CellStyle>[] }): ReactElement {
  return (
    <span className="tiles">
      {cells.map((style, at) => (
        <span key={at}>{tileOf({ wave: 0, ...style })}</span>
      ))}
    </span>
  );
}

export function Legend({ entries = ALL_CELLS }: Props<'Legend'>): ReactElement {
  return (
    <ul className="legend">
      {entries.map(([meaning, cells]) => (
        <li key={meaning}>
          <Tiles cells={cells} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

export function ShadeKey({ children }: Props<'ShadeKey'>): ReactElement {
  return (
    <span className="shades">
      <Text tone="text" isBold>
        {children}
      </Text>{' '}
      low
      {SHADES_SHOWN.map((level) => (
        <i key={level} style={{ background: cssColor(heatColors(level).background) }} />
      ))}
      high
    </span>
  );
}

function Ship(one: ShownShip): ReactElement {
  const { ship, state, mark, note } = one;
  return (
    <>
      <Tiles cells={cellsOfShip(one)} />
      <Text tone={state === 'wreck' ? 'dim' : 'text'}>
        {mark && <Text {...mark}>{mark.text} </Text>}
        <span className="name">{ship.name}</span> {ship.length}{' '}
        {note && <Text {...note}>{note.text}</Text>}
      </Text>
    </>
  );
}

export function Ships({ ships, onShip }: Props<'Ships'>): ReactElement {
  return (
    <ul className="ships">
      {ships.map((one, index) => (
        <li key={index}>
          {onShip ? (
            <Button onPress={() => onShip(index)}>
              <Ship {...one} />
            </Button>
          ) : (
            <Ship {...one} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function Illustrated(props: Props<'Illustrated'>): ReactElement {
  const { art, gridCaption, banner, isAside, children } = props;
  return (
    <div className={isAside ? 'illustrated aside' : 'illustrated'}>
      <figure className={gridCaption ? 'chart' : undefined}>
        <Picture art={art} isAfloat={!gridCaption && !isAside} />
        {gridCaption && <figcaption>{gridCaption}</figcaption>}
      </figure>
      <div className="stack">
        {banner && <Picture art={banner} />}
        {children}
      </div>
    </div>
  );
}

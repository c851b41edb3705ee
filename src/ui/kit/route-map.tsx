import { Box } from 'ink';
import { useMemo, type ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { seededRandom } from '../../game/random.js';
import { Clickable } from '../host/hooks.js';
import { silhouette, type Art } from '../theme/art.js';
import { useRows } from './area.js';
import { Pixels } from './picture.js';
import type { Wish } from './share-rows.js';
import { CHOSEN, Text } from './text.js';
import { useTheme } from './theme.js';
import { useWidth } from './window.js';

export interface Stop {
  /** Nine pixels by six. */
  readonly island: Art;
  /** Up to three characters, and how a screen reader says them. */
  readonly label: string;
  readonly name: string;
  readonly isOpen: boolean;
  /** By its label, once it is open. */
  readonly marks: string;
}

/** Where a stop lies, in characters: a column of its island, its number and its marks. */
interface Place {
  readonly middle: number;
  readonly top: number;
  /** The island is below the number, to leave the route clear. */
  readonly isFlipped: boolean;
}

interface Layout extends Size {
  readonly places: readonly Place[];
  /** Of the islands; 0 where there is no room for them. */
  readonly scale: number;
}

/** In pixels. */
const ISLAND = { width: 9, height: 6 };
const LABEL = { width: 5, height: 2 };
const WINDING_COLUMNS = 3;

const islandRows = (scale: number): number => (scale * ISLAND.height) / 2;
const placeRows = (scale: number): number => islandRows(scale) + LABEL.height;
const placeWidth = (scale: number): number => Math.max(LABEL.width, scale * ISLAND.width);

/** The route zigzags from left to right, or in a tall window winds from top to bottom. */
function layOut(stops: readonly Stop[], width: number, height: number): Layout {
  const lanes = Math.ceil(stops.length / WINDING_COLUMNS);
  const fits = (scale: number): boolean =>
    width >= 7 * (placeWidth(scale) + 1) && height >= 2 * placeRows(scale) + scale + 1;
  const scale = [2, 1].find(fits) ?? 0;
  if (scale === 0 && height >= lanes * placeRows(1)) {
    const places = stops.map((_, at): Place => {
      const [lane, step] = [Math.floor(at / WINDING_COLUMNS), at % WINDING_COLUMNS];
      const column = lane % 2 === 0 ? step : WINDING_COLUMNS - 1 - step;
      const middle = Math.floor((width * (column + 0.5)) / WINDING_COLUMNS);
      return { middle, top: Math.floor((height * lane) / lanes), isFlipped: false };
    });
    return { width, height, places, scale: 1 };
  }
  const margin = Math.ceil(placeWidth(scale) / 2) + scale;
  const slack = Math.floor((height - 2 * placeRows(scale) - scale - 1) / 3);
  const places = stops.map((_, at): Place => {
    const isFlipped = at % 2 === 1;
    const inset = slack - Number(slack > 0 && at % 3 === 1);
    const middle = margin + Math.round((at * (width - 1 - 2 * margin)) / (stops.length - 1));
    return { middle, top: isFlipped ? height - placeRows(scale) - inset : inset, isFlipped };
  });
  return { width, height, places, scale };
}

// One pixel in this many starts a wave.
const CALM = 130;
// A shorter leg of the route would have too few dots to follow, and is a solid line.
const DOTTED_FROM = 12;

/** The waves, the route and the islands. Beyond the stops that are open, all is in fog. */
function drawSea(stops: readonly Stop[], layout: Layout, hasWaves: boolean): Art {
  const { width, height, places, scale } = layout;
  const pixels = Array.from({ length: 2 * height }, () => new Array<string>(width).fill('.'));
  const random = seededRandom(0, 'waves');
  for (let wave = 0; hasWaves && wave < (2 * width * height) / CALM; wave++) {
    const x = Math.floor(random() * width);
    pixels[Math.floor(random() * 2 * height)]!.fill('l', x, x + 3);
  }
  const numberAt = ({ middle, top, isFlipped }: Place): [number, number] => [
    middle,
    2 * (top + (isFlipped ? 0 : placeRows(scale) - 1)) + 0.5,
  ];
  for (const [at, place] of places.slice(1).entries()) {
    const [[x0, y0], [x1, y1]] = [numberAt(places[at]!), numberAt(place)];
    const length = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
    const dots = length < DOTTED_FROM ? length : Math.round(length / 2);
    for (let dot = 1; dot < dots; dot++) {
      const [x, y] = [x0 + ((x1 - x0) * dot) / dots, y0 + ((y1 - y0) * dot) / dots];
      pixels[y0 === y1 ? Math.floor(y) : Math.round(y)]![Math.round(x)] =
        stops[at]!.isOpen && stops[at + 1]!.isOpen ? 'a' : 's';
    }
  }
  for (const [at, { middle, top, isFlipped }] of places.entries()) {
    const { island, isOpen } = stops[at]!;
    const art = isOpen ? island : silhouette(island);
    const left = middle - Math.floor(placeWidth(scale) / 2);
    for (let y = 0; y < scale * ISLAND.height; y++) {
      const row = pixels[2 * (top + (isFlipped ? LABEL.height : 0)) + y]!;
      for (let x = 0; x < scale * ISLAND.width; x++) {
        row[left + x] = art[Math.floor(y / scale)]!.charAt(Math.floor(x / scale));
      }
    }
  }
  return pixels.map((row) => row.join(''));
}

const LEAST_ROWS = 4;
const WISHES: readonly Wish[] = [{ rank: 'rest', rows: 28, isElastic: true }];

interface RouteMapProps {
  /** Memoized. */
  readonly stops: readonly Stop[];
  readonly chosen: number;
  readonly onStop: (index: number) => void;
}

/** Numbered islands, and the route between them. */
export function RouteMap({ stops, chosen, onStop }: RouteMapProps): ReactElement {
  const { water, hasSprites } = useTheme();
  const width = useWidth();
  const share = useRows(LEAST_ROWS, WISHES);
  const layout = useMemo(() => layOut(stops, width, share.height), [stops, width, share.height]);
  const sea = useMemo(() => drawSea(stops, layout, hasSprites), [stops, layout, hasSprites]);
  const { places, scale } = layout;
  return (
    <Box {...share} backgroundColor={water}>
      <Pixels art={sea} />
      {stops.map(({ label, isOpen, marks }, at) => (
        <Clickable
          key={at}
          position="absolute"
          marginLeft={places[at]!.middle - Math.floor(placeWidth(scale) / 2)}
          marginTop={places[at]!.top}
          width={placeWidth(scale)}
          height={placeRows(scale)}
          flexDirection={places[at]!.isFlipped ? 'column' : 'column-reverse'}
          alignItems="center"
          onClick={() => onStop(at)}
        >
          {at === chosen ? (
            <Text {...CHOSEN}>{`▶${label}◀`}</Text>
          ) : (
            <Text tone={isOpen ? 'foam' : 'ripple'} isBold={isOpen}>{` ${label} `}</Text>
          )}
          {isOpen && <Text tone="accent">{marks}</Text>}
        </Clickable>
      ))}
    </Box>
  );
}

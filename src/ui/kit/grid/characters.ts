import type { Size } from '../../../game/cell.js';
import { drawnHeading } from '../../../game/weapons.js';
import { cellPixels } from '../../board/cell-pixels.js';
import { heatColors, isDrawnAcross, type CellStyle } from '../../board/cell-style.js';
import type { SpriteSize } from '../../board/sprites.js';
import type { Color } from '../../theme/colors.js';

/** The columns and rows of text in a cell. */
export interface TileShape extends Size {
  /** Drawn in half blocks, and not in symbols. */
  readonly isPixelArt: boolean;
  /** Letters run down the side, so a ship that lies across is drawn down. */
  readonly turned: boolean;
}

interface StyledCharacter {
  readonly char: string;
  readonly foreground: Color;
  readonly background: Color;
  readonly bold?: boolean;
}

/** In two to four columns. Of two, 100 takes the margin on the right as well. */
function percentLabel(percent: number, columns: number): string {
  const digits = String(percent);
  return (digits.length < columns && columns > 2 ? `${digits}%` : digits).padStart(columns);
}

/** What stands in the middle of a cell that is one, two or three rows tall. */
const SYMBOLS = {
  water: [['·'], ['· ', '  '], ['   ', ' · ', '   ']],
  calm: [[' '], ['  ', '  '], ['   ', '   ', '   ']],
  miss: [['o'], ['╭╮', '╰╯'], ['╭─╮', '│o│', '╰─╯']],
  hit: [['x'], ['╲╱', '╱╲'], ['╲ ╱', ' ╳ ', '╱ ╲']],
  wreck: [['#'], ['#·', '·#'], ['   ', '###', '   ']],
  afloat: [['■'], ['▄▄', '▀▀'], ['   ', '███', '   ']],
  west: [['◀'], [' ▄', ' ▀'], ['   ', '◀██', '   ']],
  east: [['▶'], ['▄ ', '▀ '], ['   ', '██▶', '   ']],
  north: [['▲'], ['▄▄', '██'], ['   ', '▄█▄', '███']],
  amidships: [['■'], ['██', '██'], ['███', '███', '███']],
  south: [['▼'], ['██', '▀▀'], ['███', '▀█▀', '   ']],
  marked: [['+'], ['++', '  '], [' + ', '+++', ' + ']],
  fits: [['▒'], ['▒▒', '▒▒'], ['▒▒▒', '▒▒▒', '▒▒▒']],
  clash: [['!'], ['!!', '!!'], [' ! ', ' ! ', ' ! ']],
  burst: [['*'], ['**', '**'], ['* *', ' * ', '* *']],
  wave: [['~'], ['~~', '~~'], ['~ ~', ' ~ ', '~ ~']],
  falling: [['@'], ['@@', '@@'], ['   ', '(@)', '   ']],
  down: [['↓'], ['↓↓', '↓↓'], ['   ', '↓↓↓', '   ']],
  right: [['→'], ['→→', '→→'], [' → ', ' → ', ' → ']],
  up: [['↑'], ['↑↑', '↑↑'], ['   ', '↑↑↑', '   ']],
  left: [['←'], ['←←', '←←'], [' ← ', ' ← ', ' ← ']],
} as const;

/** A symbol, its colour, and the colour behind it if that is not the water's. */
type Figure = readonly [keyof typeof SYMBOLS, Color, Color?];

export const FIGURES = {
  water: ['water', 'ripple'],
  calm: ['calm', 'ripple'],
  miss: ['miss', 'foam'],
  splash: ['miss', 'foam', 'splash'],
  hit: ['hit', 'onFire', 'fire'],
  debris: ['wreck', 'onWreck', 'wreck'],
  marked: ['marked', 'onAccent', 'accent'],
  certain: ['afloat', 'onAccent', 'good'],
  afloat: ['afloat', 'onHull', 'hull'],
  gilded: ['afloat', 'onAccent', 'accent'],
  wreck: ['wreck', 'onWreck', 'wreck'],
  fits: ['fits', 'onAccent', 'good'],
  clash: ['clash', 'onAccent', 'bad'],
} as const satisfies Record<string, Figure>;

const SIGHTS = {
  cursor: ['[', ']', 'accent'],
  advice: ['(', ')', 'good'],
  warning: ['{', '}', 'bad'],
  clue: ['<', '>', 'text'],
} as const;

function figureOf(style: CellStyle, shape: TileShape): Figure {
  const { effect, mark, hull, calm } = style;
  const arrow = drawnHeading(style.heading ?? 'down', shape.turned);
  if (effect?.name === 'missile') return [arrow, 'onFlame', 'flame'];
  if (effect?.name === 'falling') return ['falling', 'onFire', 'fire'];
  if (effect?.name === 'ring') return ['wave', 'foam'];
  const isWreck = hull?.state === 'wreck' || mark === 'debris';
  if (effect?.name === 'plume' && isWreck) return ['wave', 'onWreck', 'wreck'];
  if (effect?.name === 'plume') return [effect.frame < 2 ? 'burst' : 'wave', 'foam', 'splash'];
  if (effect) return effect.frame % 2 ? ['burst', 'onFlame', 'flame'] : ['burst', 'onFire', 'fire'];
  if (mark === 'path') return [arrow, 'onAccent', 'accent'];
  const figure: Figure = FIGURES[mark ?? hull?.state ?? (calm ? 'calm' : 'water')];
  if (figure[0] !== 'afloat' || mark || !hull || hull.length === 1) return figure;
  // Pointed ends tell two touching ships apart.
  const [first, middle, last] = isDrawnAcross(hull, shape.turned)
    ? (['west', 'afloat', 'east'] as const)
    : (['north', 'amidships', 'south'] as const);
  const [, ...colors] = figure;
  return [hull.step === 0 ? first : hull.step < hull.length - 1 ? middle : last, ...colors];
}

/** One digit where there is room for no more, and else the percentage. */
function heatSymbol({ level, percent }: NonNullable<CellStyle['heat']>, size: number): string[] {
  if (size === 1) return [String(level)];
  const figure = percentLabel(percent, size);
  return Array.from({ length: size }, (_, y) => (y === size - 2 ? figure : ' '.repeat(size)));
}

/** A cell in characters, which tell its state without any colour. */
export function drawCharacters(
  style: CellStyle,
  shape: TileShape,
  hasColor: boolean,
): StyledCharacter[][] {
  const { wave, dry, calm, heat, hull, mark, sight, nextSight } = style;
  const { width, height } = shape;
  const heated = heat && !mark ? heatColors(heat.level) : null;
  const open = width > 2 && wave % 2 ? 'swell' : 'water';
  const water = heated?.background ?? (dry ? 'page' : calm ? 'calm' : open);
  const [symbol, color, band] = figureOf(style, shape);
  // Where there is colour the shade says enough, but for a cell that is pointed out.
  const hasFigure = heat && heated && (!hasColor || (sight && height > 1));
  const lines = hasFigure ? heatSymbol(heat, height) : SYMBOLS[symbol][height - 1]!;
  const foreground = heated && !band ? heated.foreground : color;
  const isAcross = hull !== undefined && isDrawnAcross(hull, shape.turned);
  const joinsLeft = isAcross && hull.step > 0;
  const joinsRight = isAcross && hull.step < hull.length - 1;
  const bracket = (char: string, background: Color): StyledCharacter => ({
    char,
    foreground: 'onAccent',
    background,
    bold: true,
  });
  return lines.map((line) => {
    // In a roomy cell a hull runs on into the next, so that it is one piece without colour too.
    const isJoined = (band === 'hull' || hull?.state === 'gilded') && height > 1 && !heated;
    const [left, right] = [joinsLeft && line.at(0), joinsRight && line.at(-1)].map(
      (edge) => (isJoined && edge) || ' ',
    );
    const text = (left!.repeat((width - height) / 2) + line).padEnd(width, right);
    const row = [...text].map((char): StyledCharacter => {
      if (sight && !band) return bracket(char, SIGHTS[sight][2]);
      return { char, foreground, background: band ?? water, bold: band && symbol === 'hit' };
    });
    // A splash is water, and must not get the edges of a ship.
    if (band && band !== 'splash') {
      const edge = { foreground: band, background: water };
      if (width > 2 && !joinsLeft) row[0] = { ...edge, char: '▐' };
      if (!joinsRight) row[width - 1] = { ...edge, char: width > 2 ? '▌' : ' ' };
    }
    if (sight && width > 2) row[0] = bracket(SIGHTS[sight][0], SIGHTS[sight][2]);
    if (nextSight) row[width - 1] = bracket(SIGHTS[nextSight][0], SIGHTS[nextSight][2]);
    if (sight && line.length <= height)
      row[width - 1] = bracket(SIGHTS[sight][1], SIGHTS[sight][2]);
    return row;
  });
}

/** A cell in half blocks: two pixels to a character, and so square. */
export function drawPixels(style: CellStyle, shape: TileShape): StyledCharacter[][] {
  const { heat, mark, sight } = style;
  const size = shape.width as SpriteSize;
  const { colorAt, heated } = cellPixels(style, size, shape.turned);
  // The shade says enough, but for a cell that is pointed out. A dot lets like cells be counted.
  const figure = heat && sight ? percentLabel(heat.percent, size - 2) : '·'.padStart(size / 2 - 1);
  const label = heat && !mark && size > 2 ? figure : '';
  return Array.from({ length: shape.height }, (_, line) =>
    Array.from({ length: size }, (_, x): StyledCharacter => {
      const char = line === shape.height - 2 ? label.charAt(x - 1).trim() : '';
      if (char && heated) return { char, ...heated };
      const [foreground, background] = [colorAt(x, line * 2), colorAt(x, line * 2 + 1)];
      return { char: foreground === background ? ' ' : '▀', foreground, background };
    }),
  );
}

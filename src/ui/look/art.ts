import { paintDabs } from './paint.js';
import type { Color } from './themes.js';

// Pictures are pixels, two to a character's height. A dot is empty.

const LETTERS: Readonly<Record<string, string>> = {
  B: '#####. ##..## ##..## #####. ##..## ##..## #####.',
  A: '.####. ##..## ##..## ###### ##..## ##..## ##..##',
  T: '###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..',
  L: '##.... ##.... ##.... ##.... ##.... ##.... ######',
  E: '###### ##.... ##.... #####. ##.... ##.... ######',
  S: '.##### ##.... ##.... .####. ....## ....## #####.',
  H: '##..## ##..## ##..## ###### ##..## ##..## ##..##',
  I: '#### .##. .##. .##. .##. .##. ####',
  P: '#####. ##..## ##..## #####. ##.... ##.... ##....',
};

const SHIP = [
  '..................................dfff..............................',
  '..................................d.................................',
  '.........................ddd....ddddd...............................',
  '....................ddd..ddd......d.hhhhh.....................a.a...',
  '....................hhh..hhh...hhhhhhhhhhh.....hhhhddddddd..aaffaa..',
  '.......dddddhhhh....hhh..hhh...hhhhhhhhhh.....hhhhhh.........aaa....',
  '...........hhhhhh.hhhhhhhhhhhhhhhhhhhhhhhhh...hhhhhh..hhhhddddd.....',
  '....hh....hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh.....ddd.',
  '..dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd..',
  '....ddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd.....',
];

const SHIP_COLORS: Readonly<Record<string, Color>> = {
  h: 'hull',
  d: 'dim',
  f: 'fire',
  a: 'accent',
};

/** A character holds one colour, so that the picture is whole without any. */
function drawPixels(
  pixels: readonly string[],
  colorAt: (pixel: string, line: number) => Color,
): string[] {
  return Array.from({ length: Math.ceil(pixels.length / 2) }, (_, line) =>
    paintDabs(
      [...pixels[line * 2]!].map((top, x) => {
        const bottom = pixels[line * 2 + 1]?.[x] ?? '.';
        if (top === '.' && bottom === '.') return { char: ' ' };
        const char = top === '.' ? '▄' : bottom === '.' ? '▀' : '█';
        return { char, ink: colorAt(top === '.' ? bottom : top, line) };
      }),
    ),
  );
}

export function titleArt(): string[] {
  const letters = [...'BATTLESHIP'].map((letter) => LETTERS[letter]!.split(' '));
  const pixels = letters[0]!.map((_, row) => letters.map((letter) => letter[row]).join('.'));
  return drawPixels(pixels, (_, line) => (line < 2 ? 'accent' : 'player2'));
}

export function shipArt(): string[] {
  return drawPixels(SHIP, (pixel) => SHIP_COLORS[pixel]!);
}

export const ART_WIDTH = 68;

export function waves(width: number): string {
  return '~~  ~~~ ~   ~~ ~~~~  ~  '.repeat(Math.ceil(width / 24)).slice(0, width);
}

/** A bar for each value from 0 to 1. */
export function sparkline(values: readonly number[]): string {
  return values.map((value) => '▁▂▃▄▅▆▇█'.charAt(Math.round(value * 7))).join('');
}

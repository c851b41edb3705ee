import type { Color } from './colors.js';

/** Rows of pixels. A dot is empty, and a letter is one of `ART_COLORS`. */
export type Art = readonly string[];

export const ART_COLORS: Readonly<Record<string, Color>> = {
  h: 'hull',
  d: 'dim',
  f: 'fire',
  a: 'accent',
  o: 'player2',
  b: 'bad',
  s: 'border',
  w: 'ripple',
  m: 'foam',
  g: 'good',
  p: 'player1',
  t: 'heat6',
  l: 'glint',
};

export function artOf(drawing: string): Art {
  return drawing.trim().split(/\s+/);
}

/** The drawing is the left half of something that looks straight at you. */
export function mirrored(drawing: string): Art {
  return artOf(drawing).map((row) => row + [...row].reverse().join(''));
}

/** The same shape in one dull colour. */
export function silhouette(art: Art): Art {
  return art.map((row) => row.replaceAll(/[^.]/g, 's'));
}

const LETTERS: Readonly<Record<string, string>> = {
  ' ': '.. .. .. .. .. .. ..',
  A: '.####. ##..## ##..## ###### ##..## ##..## ##..##',
  B: '#####. ##..## ##..## #####. ##..## ##..## #####.',
  C: '.##### ##.... ##.... ##.... ##.... ##.... .#####',
  D: '#####. ##..## ##..## ##..## ##..## ##..## #####.',
  E: '###### ##.... ##.... #####. ##.... ##.... ######',
  F: '###### ##.... ##.... #####. ##.... ##.... ##....',
  G: '.##### ##.... ##.... ##.### ##..## ##..## .#####',
  H: '##..## ##..## ##..## ###### ##..## ##..## ##..##',
  I: '#### .##. .##. .##. .##. .##. ####',
  K: '##..## ##.##. ####.. ###... ####.. ##.##. ##..##',
  L: '##.... ##.... ##.... ##.... ##.... ##.... ######',
  N: '##..## ###.## ###.## ###### ##.### ##.### ##..##',
  O: '.####. ##..## ##..## ##..## ##..## ##..## .####.',
  P: '#####. ##..## ##..## #####. ##.... ##.... ##....',
  R: '#####. ##..## ##..## #####. ##.##. ##..## ##..##',
  S: '.##### ##.... ##.... .####. ....## ....## #####.',
  T: '###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..',
  U: '##..## ##..## ##..## ##..## ##..## ##..## .####.',
  V: '##..## ##..## ##..## ##..## ##..## .####. ..##..',
  W: '##...## ##...## ##...## ##.#.## ####### ###.### ##...##',
  Y: '##..## ##..## ##..## .####. ..##.. ..##.. ..##..',
};

/** A word in the title's letters, with one colour for its upper half and one for its lower. */
function lettering(word: string, upper: string, lower: string): Art {
  const letters = [...word].map((letter) => LETTERS[letter]!.split(' '));
  return letters[0]!.map((_, y) =>
    letters.map((rows) => rows[y]!.replaceAll('#', y < 4 ? upper : lower)).join('.'),
  );
}

export const TITLE = lettering('BATTLESHIP', 'a', 'o');
export const STACKED_TITLE = [lettering('BATTLE', 'a', 'o'), lettering('SHIP', 'a', 'o')];
export const VICTORY = lettering('VICTORY', 'a', 'o');
export const DEFEAT = lettering('DEFEAT', 'b', 'f');
export const DRAW = lettering('DRAW', 'h', 'd');
export const UNDER_PAR = lettering('UNDER PAR', 'a', 'o');
export const ON_PAR = lettering('ON PAR', 'a', 'o');
export const ALL_SUNK = lettering('ALL SUNK', 'h', 'd');
export const GAVE_UP = lettering('GAVE UP', 'b', 'f');

export const FIRING_SHIP: Art = [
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

export const DRESSED_SHIP: Art = [
  '.a....................aa.d.ff..................o..',
  'a.a..............ff......d.....ww.............o.o.',
  '.a..........ww.........ddddd.......aa..........o..',
  '.......aa.......ddd......d..............ff........',
  '................hhh...hhhhhhhh....................',
  '.......dddhhh...hhh...hhhhhhh....hhhdddd..........',
  '.........hhhhh.hhhhhhhhhhhhhhhh.hhhhh......hhhh...',
  '....hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh....',
  '.....dddddddddddddddddddddddddddddddddddddddd.....',
  '......dddddddddddddddddddddddddddddddddddddd......',
];

export const SINKING_SHIP: Art = [
  '........ssss..sss..............................',
  '..........sssssss.ss.............hhh...........',
  '..............sssss....d......hhhhhhh..........',
  '................ss......d..hhhhhhhhdd..........',
  '.................f.f..hhhhhhhhhhdddd...........',
  '.............f..ffff.hhhhhhhhdddddd............',
  '............faf.faafhhhhhhdddddddd.............',
  '....d......hhhhhhhhhhhhdddddddddd......w.......',
  '...dd...hhhhhhhhhhhhdddddddddddd......w.w..dd..',
  '..ddd.hhhhhhhhhhhdddddddddddddd...........dddd.',
];

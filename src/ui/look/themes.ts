import type { ThemeName } from '../../settings/settings.js';

/** A colour in full, among the 256, and among the 16. Nearest matches ruin the sea, so all are chosen. */
export type Shade = readonly [hex: string, of256: number, of16: number];

const dark = {
  page: ['0a1322', 233, 0],
  panel: ['14233b', 235, 0],
  text: ['dde7f3', 254, 15],
  dim: ['8ba0ba', 109, 7],
  frame: ['3b5880', 60, 6],
  accent: ['ffcf56', 221, 11],
  onAccent: ['1c1500', 16, 0],
  good: ['62dc94', 78, 10],
  bad: ['ff7a6b', 203, 9],
  player1: ['63ccff', 81, 14],
  player2: ['ffab61', 215, 11],
  water: ['0e3560', 17, 4],
  swell: ['113e6e', 18, 4],
  calm: ['0b2340', 234, 0],
  ripple: ['4d86bd', 68, 12],
  foam: ['d6efff', 195, 15],
  splash: ['2f7fc4', 32, 6],
  hull: ['a3b1c2', 249, 7],
  deck: ['46546a', 240, 0],
  fire: ['d93a2b', 160, 1],
  flame: ['ff9a2e', 208, 3],
  onFire: ['fff6dc', 231, 15],
  wreck: ['5c2733', 52, 5],
  onWreck: ['f0a08f', 217, 15],
  heat1: ['173f73', 18, 4],
  heat2: ['4a448f', 55, 4],
  heat3: ['96458c', 126, 5],
  heat4: ['e8795a', 209, 3],
  heat5: ['ffd65e', 221, 11],
  onCold: ['dde7f3', 254, 15],
} as const satisfies Record<string, Shade>;

/** Components name the part that a colour plays; the theme says what it is. */
export type Color = keyof typeof dark;

export type Theme = Readonly<Record<Color, Shade>>;

const light: Theme = {
  page: ['f7f2e6', 230, 15],
  panel: ['fffdf7', 231, 15],
  text: ['1d2b3c', 235, 0],
  dim: ['5b6a7c', 241, 8],
  frame: ['93a3b3', 103, 8],
  accent: ['9a4e00', 130, 5],
  onAccent: ['fffaf0', 231, 15],
  good: ['177340', 28, 2],
  bad: ['ba2819', 160, 1],
  player1: ['0b5fa8', 25, 4],
  player2: ['a3470b', 130, 5],
  water: ['c3e2f4', 153, 14],
  swell: ['b5d9ef', 117, 14],
  calm: ['e3eef0', 255, 15],
  ripple: ['5d93b8', 67, 4],
  foam: ['0d3d66', 18, 0],
  splash: ['7dbbe6', 75, 6],
  hull: ['4f5f73', 240, 8],
  deck: ['d5dde6', 253, 15],
  fire: ['d3301f', 160, 1],
  flame: ['f08a1d', 208, 3],
  onFire: ['ffffff', 231, 15],
  wreck: ['4a2027', 52, 0],
  onWreck: ['f5b9ab', 217, 9],
  heat1: ['d7e7ee', 195, 14],
  heat2: ['f3e5b0', 229, 7],
  heat3: ['f8bf6c', 215, 11],
  heat4: ['c4531c', 166, 1],
  heat5: ['7c1d25', 88, 5],
  onCold: ['1d2b3c', 235, 0],
};

// Blue against yellow, and light against dark: both survive every common kind of colour blindness.
const colorblind: Theme = {
  ...dark,
  accent: ['ffffff', 231, 15],
  good: ['63ccff', 81, 14],
  bad: ['ffc23d', 214, 11],
  player2: ['ffe066', 227, 11],
  hull: ['8e9cad', 247, 7],
  deck: ['2b3545', 236, 0],
  fire: ['ffc20a', 220, 11],
  flame: ['fff3b0', 229, 15],
  onFire: ['1c1500', 16, 0],
  wreck: ['4a3f1e', 58, 8],
  onWreck: ['ffe9a3', 229, 11],
  heat2: ['35507a', 60, 4],
  heat3: ['6d7079', 242, 8],
  heat4: ['bcae6c', 143, 7],
  heat5: ['ffe945', 226, 11],
};

export const THEME_SHADES: Readonly<Record<ThemeName, Theme>> = { dark, light, colorblind };

export const COLORS = Object.keys(dark) as readonly Color[];

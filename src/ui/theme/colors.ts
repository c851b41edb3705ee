import type { ThemeName } from '../../session/settings.js';

export type ColorDepth = 'none' | '16' | '256' | 'true';

/**
 * A colour in full, among the 256, and among the 16. Nearest matches ruin the sea and the contrast
 * of text, so all are chosen. Only sprites use the colours that have no third value.
 */
export type Shade = readonly [hex: string, of256: number, of16?: number];

const SPRITES = {
  steel: ['b4c0cf', 251],
  steelDark: ['5f6d80', 242],
  gun: ['2c3544', 236],
  paint: ['f3f6fa', 231],
  planks: ['c9ae7c', 180],
  tarmac: ['414b5c', 239],
  olive: ['5f8577', 66],
  rust: ['7d4434', 95],
  rustDark: ['48262a', 52],
  soot: ['1b171d', 233],
  blaze: ['ffe066', 221],
  smoke: ['6e6a75', 243],
  ghost: ['62dc94', 78],
} as const;

// A camera wants black on white, whatever the theme.
const QR_CODE = { paper: ['ffffff', 231, 15], onPaper: ['000000', 16, 0] } as const;

const dark = {
  page: ['0a1322', 233, 0],
  panel: ['14233b', 235, 0],
  text: ['dde7f3', 254, 15],
  dim: ['8ba0ba', 109, 7],
  border: ['3b5880', 60, 6],
  accent: ['ffcf56', 221, 11],
  onAccent: ['1c1500', 16, 0],
  good: ['62dc94', 78, 10],
  bad: ['ff7a6b', 210, 9],
  player1: ['63ccff', 81, 14],
  player2: ['ffab61', 215, 11],
  water: ['0e3966', 17, 4],
  swell: ['114070', 18, 4],
  calm: ['19425f', 24, 4],
  deep: ['0b2340', 234, 0],
  glint: ['184c84', 19],
  shadow: ['0a2a4f', 234],
  ripple: ['83b2de', 110, 14],
  foam: ['e2f3ff', 195, 15],
  splash: ['2a6fb0', 25, 4],
  spray: ['7dbdee', 74],
  sight: ['ffd84d', 221],
  underSight: ['2f7cc4', 32],
  hull: ['a3b1c2', 249, 7],
  onHull: ['2c3544', 237, 0],
  fire: ['cf3223', 160, 1],
  onFire: ['fff6dc', 231, 15],
  flame: ['ff9a2e', 208, 11],
  onFlame: ['1c1500', 16, 0],
  wreck: ['5c2733', 52, 8],
  onWreck: ['f0a08f', 217, 15],
  heat1: ['133c48', 234, 0],
  heat2: ['164954', 235, 0],
  heat3: ['195660', 23, 4],
  heat4: ['1d646c', 23, 4],
  heat5: ['217278', 23, 4],
  heat6: ['3c9797', 37, 6],
  heat7: ['53aca7', 37, 6],
  heat8: ['70c2b8', 80, 14],
  heat9: ['96dbcc', 123, 14],
  onLowHeat: ['f0f8fb', 255, 15],
  onHighHeat: ['06141c', 16, 0],
  ...SPRITES,
  ...QR_CODE,
} as const satisfies Record<string, Shade>;

/** Components name the part that a colour plays; the theme says what it is. */
export type Color = keyof typeof dark;

type Shades = Readonly<Record<Color, Shade>>;

const light: Shades = {
  page: ['f7f2e6', 231, 15],
  panel: ['e9e1cd', 255, 15],
  text: ['1d2b3c', 235, 0],
  dim: ['526072', 240, 8],
  border: ['93a3b3', 103, 8],
  accent: ['8f4700', 94, 5],
  onAccent: ['fffaf0', 231, 15],
  good: ['146b3a', 22, 2],
  bad: ['b02416', 124, 1],
  player1: ['0b5aa0', 25, 4],
  player2: ['9c3f0c', 88, 5],
  water: ['a9d6ef', 153, 14],
  swell: ['9fcfeb', 117, 14],
  calm: ['c3e4ec', 195, 14],
  deep: ['e3eef0', 255, 15],
  glint: ['b9dff4', 153],
  shadow: ['78aed2', 74],
  ripple: ['27547a', 238, 0],
  foam: ['0d3d66', 18, 0],
  splash: ['6fb2e0', 75, 6],
  spray: ['2469ad', 25],
  sight: ['b3230f', 124],
  underSight: ['ffe9a3', 229],
  hull: ['4f5f73', 240, 8],
  onHull: ['eef2f6', 255, 15],
  fire: ['d3301f', 160, 1],
  onFire: ['ffffff', 231, 15],
  flame: ['f08a1d', 208, 11],
  onFlame: ['1c1500', 16, 0],
  wreck: ['4a2027', 52, 0],
  onWreck: ['f5b9ab', 217, 15],
  heat1: ['e9f4f0', 255, 15],
  heat2: ['d0e9e3', 195, 15],
  heat3: ['b3dcd4', 152, 7],
  heat4: ['92ccc4', 116, 14],
  heat5: ['6cb8b2', 73, 14],
  heat6: ['2a7c80', 23, 4],
  heat7: ['1f686f', 23, 4],
  heat8: ['16555e', 23, 4],
  heat9: ['0e414c', 236, 0],
  onLowHeat: ['10242c', 234, 0],
  onHighHeat: ['ffffff', 231, 15],
  ...SPRITES,
  ...QR_CODE,
  steel: ['8593a6', 246],
  steelDark: ['47556a', 240],
};

// Blue against yellow, and light against dark: both survive every common kind of colour blindness.
const colorblind: Shades = {
  ...dark,
  accent: ['ffffff', 231, 15],
  good: ['63ccff', 81, 14],
  bad: ['ffc23d', 214, 11],
  player2: ['ffe066', 227, 11],
  fire: ['f0a500', 214, 11],
  onFire: ['1c1500', 16, 0],
  flame: ['ffdc52', 227, 15],
  blaze: ['ffffff', 231],
  ghost: ['63ccff', 81],
  sight: ['ffffff', 231],
  wreck: ['4a3f1e', 58, 8],
  onWreck: ['ffe9a3', 229, 11],
  rust: ['75683f', 101],
  rustDark: ['3f3722', 58],
};

export const THEME_SHADES: Readonly<Record<ThemeName, Shades>> = { dark, light, colorblind };

export function rgbOf(hex: string): number[] {
  return hex.match(/../g)!.map((part) => parseInt(part, 16));
}

/** The code that sets a colour on a terminal. `layer` is 30 for the text and 40 for what is behind it. */
export function codeFor([hex, of256, of16 = 0]: Shade, depth: ColorDepth, layer: 30 | 40): string {
  if (depth === 'true') return `${layer + 8};2;${rgbOf(hex).join(';')}`;
  if (depth === '256') return `${layer + 8};5;${of256}`;
  return String(of16 < 8 ? layer + of16 : layer + 52 + of16);
}

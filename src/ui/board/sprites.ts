import type { Color } from '../theme/colors.js';

/** A dot lets what is beneath show. */
export const SPRITE_COLORS: Readonly<Record<string, Color>> = {
  h: 'steel',
  d: 'steelDark',
  g: 'gun',
  w: 'paint',
  p: 'planks',
  t: 'tarmac',
  o: 'olive',
  u: 'shadow',
  R: 'rust',
  D: 'rustDark',
  K: 'soot',
  m: 'smoke',
  r: 'fire',
  f: 'flame',
  y: 'blaze',
  '~': 'glint',
  s: 'splash',
  S: 'spray',
  F: 'paint',
  a: 'sight',
  G: 'ghost',
  '+': 'good',
  '!': 'bad',
};

/** Each for cells of 4 and of 6 pixels a side, a row to a word. */
export const SPRITES = {
  wave0: ['.... .... .~~. ....', '...... ...... ...... .~~... ...... ......'],
  wave1: ['..~~ .... .... ....', '...... ...~~. ...... ...... ...... ......'],
  wave2: ['.... .~~. .... ....', '...... ...... ..~~.. ...... ...... ......'],
  wave3: ['.... .... .... .~~.', '...... ...... ...... ...... ..~~~. ......'],
  miss: ['.... .FF. .SS. ....', '..ss.. .s..s. s.FF.s s.FS.s .s..s. ..ss..'],
  splash: ['.SS. SFFS SFFS .SS.', '.SSSS. S.ss.S SsFFsS SsFFsS S.ss.S .SSSS.'],
  hit: ['.r.. rfrr ryfr .fy.', '..r.m. .rrr.. .rfrr. rfyfr. rfyyfr .rffr.'],
  debris: ['.R.. DKRD .DfK D.R.', '...... .RD.R. .KRRD. .DRfK. R.KD.. ......'],
  marked: ['.aa. aaaa aaaa .aa.', '...... ..aa.. .aaaa. .aaaa. ..aa.. ......'],
  certain: ['.++. ++++ ++++ .++.', '...... .++++. .++++. .++++. .++++. ......'],
  cursor: ['a..a .... .... a..a', 'aa..aa a....a ...... ...... a....a aa..aa'],
  advice: ['.... +..+ +..+ ....', '..++.. ...... +....+ +....+ ...... ..++..'],
  warning: ['!..! !..! !..! !..!', '!!!!!! !....! !....! !....! !....! !!!!!!'],
  plume0: ['.... .FF. .FF. ....', '...... ...... ..FF.. ..FF.. ...... ......'],
  plume1: ['.FF. FFFF FFFF .FF.', '..FF.. .FFFF. FFFFFF FFFFFF .FFFF. ..FF..'],
  plume2: ['FSSF S..S S..S FSSF', '.FSSF. FS..SF S....S S....S FS..SF .FSSF.'],
  plume3: ['s..s .FS. .SF. s..s', 's.ss.s ..FF.. sF..Fs sF..Fs ..FF.. s.ss.s'],
  blast0: ['.... .ww. .ww. ....', '...... ..yy.. .ywwy. .ywwy. ..yy.. ......'],
  blast1: ['ywwy wwww wwww ywwy', 'y.yy.y .ywwy. ywwwwy ywwwwy .ywwy. y.yy.y'],
  blast2: ['rffr fyyf fyyf rffr', '.rffr. rfyyfr fyywyf fywyyf rfyyfr .rffr.'],
  blast3: ['mrrm rffr rfyr .rr.', 'm.mr.m .mrrm. rrffrr rfyyfr .rffr. ..rr..'],
  ring0: ['.... S..S .SS. ....', '...... .S..S. S.SS.S ...... ..SS.. ......'],
  ring1: ['s..s .... .... .ss.', 's....s .s..s. ...... ...... s.ss.s ......'],
} as const;

export type SpriteName = keyof typeof SPRITES;

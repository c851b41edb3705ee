import type { Color } from '../theme/colors.js';
import type { HullKind } from './cell-style.js';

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
  '*': 'text',
};

/** The pixels along the side of a cell. The smallest has no room for waves. */
export const SPRITE_SIZES = [4, 6, 2] as const;

export type SpriteSize = (typeof SPRITE_SIZES)[number];

/** Each in those sizes, a row to a word. One that points is drawn pointing down. */
export const SPRITES = {
  wave0: ['.... .... .~~. ....', '...... ...... ...... .~~... ...... ......'],
  wave1: ['..~~ .... .... ....', '...... ...~~. ...... ...... ...... ......'],
  wave2: ['.... .~~. .... ....', '...... ...... ..~~.. ...... ...... ......'],
  wave3: ['.... .... .... .~~.', '...... ...... ...... ...... ..~~~. ......'],
  miss: ['.... .FF. .SS. ....', '..ss.. .s..s. s.FF.s s.FS.s .s..s. ..ss..', '.. S.'],
  splash: ['.SS. SFFS SFFS .SS.', '.SSSS. S.ss.S SsFFsS SsFFsS S.ss.S .SSSS.', 'FS SF'],
  hit: ['.r.. rfrr ryfr .fy.', '..r.m. .rrr.. .rfrr. rfyfr. rfyyfr .rffr.', 'rf fy'],
  debris: ['.R.. DKRD .DfK D.R.', '...... .RD.R. .KRRD. .DRfK. R.KD.. ......', 'RK DR'],
  marked: ['.... .aa. .aa. ....', '...... ..aa.. .aaaa. .aaaa. ..aa.. ......', 'a. .a'],
  certain: ['.++. ++++ ++++ .++.', '...... .++++. .++++. .++++. .++++. ......', '++ ++'],
  path: ['.... a..a aaaa .aa.', '...... a....a aa..aa .aaaa. ..aa.. ......', 'a. a.'],
  cursor: ['aaaa a..a a..a aaaa', 'aaaaaa a....a a....a a....a a....a aaaaaa', 'aa aa'],
  advice: ['++++ +..+ +..+ ++++', '++++++ +....+ +....+ +....+ +....+ ++++++', '+. .+'],
  warning: ['!..! !..! !..! !..!', '!!!!!! !....! !....! !....! !....! !!!!!!', '!. .!'],
  clue: ['*..* .... .... *..*', '**..** *....* ...... ...... *....* **..**', '*. .*'],
  plume0: ['.... .FF. .FF. ....', '...... ...... ..FF.. ..FF.. ...... ......', 'F. ..'],
  plume1: ['.FF. FFFF FFFF .FF.', '..FF.. .FFFF. FFFFFF FFFFFF .FFFF. ..FF..', 'FF FF'],
  plume2: ['FSSF S..S S..S FSSF', '.FSSF. FS..SF S....S S....S FS..SF .FSSF.', 'SF FS'],
  plume3: ['s..s .FS. .SF. s..s', 's.ss.s ..FF.. sF..Fs sF..Fs ..FF.. s.ss.s', 's. Fs'],
  blast0: ['.... .ww. .ww. ....', '...... ..yy.. .ywwy. .ywwy. ..yy.. ......', 'w. .w'],
  blast1: ['ywwy wwww wwww ywwy', 'y.yy.y .ywwy. ywwwwy ywwwwy .ywwy. y.yy.y', 'ww ww'],
  blast2: ['rffr fyyf fyyf rffr', '.rffr. rfyyfr fyywyf fywyyf rfyyfr .rffr.', 'yf fy'],
  blast3: ['mrrm rffr rfyr .rr.', 'm.mr.m .mrrm. rrffrr rfyyfr .rffr. ..rr..', 'rf yr'],
  falling0: ['.gg. gggg gggg .gg.', '..hh.. .gggg. gghggg gggggg .gggg. ..gg..', 'gg gg'],
  falling1: ['.r.. .hg. .gg. ....', '...... ..rg.. .ghgg. .gggg. ..gg.. ......', 'rg gr'],
  falling2: ['r..r .gg. .gg. r..r', 'r....r .r..r. ..gg.. ..gg.. .r..r. r....r', 'r. .r'],
  missile0: ['.fy. hwwh .ww. .rr.', '..fy.. .hyyh. .hwwh. ..ww.. ..ww.. ..rr..', 'yy ww'],
  ring0: ['.... S..S .SS. ....', '...... .S..S. S.SS.S ...... ..SS.. ......', 's. .s'],
  ring1: ['s..s .... .... .ss.', 's....s .s..s. ...... ...... s.ss.s ......', '.s ..'],
} as const;

export type SpriteName = keyof typeof SPRITES;

/**
 * Ships from above, bow to the right, in the letters of `SPRITE_COLORS`. Bars cut each into a stern,
 * a piece that repeats, a centre and a bow, so that it stretches to any length.
 */
const HULLS: Readonly<Record<HullKind, Record<SpriteSize, readonly string[]>>> = {
  carrier: {
    6: [
      '.hhh|hhh|dwwgdd|hhhh..',
      'httt|ttt|tdddtt|tttth.',
      'htww|tww|twwtww|twwtth',
      'httt|ttt|tttttt|ttttd.',
      '.ddd|ddd|dddddd|dddd..',
      '..uu|uuu|uuuuuu|uuu...',
    ],
    4: ['hh|hhh|hwwh|hh..', 'tt|ttt|tddt|tthh', 'tw|tww|twwt|wwtd', 'dd|ddd|dddd|ddd.'],
    2: ['h|h|wh|hh', 'd|t|tt|t.'],
  },
  battleship: {
    6: [
      '..hhhhhh|h|hhhhhh|hhhhh.....',
      '.hpppddp|p|dddwwp|ddppphh...',
      '.hpgggdp|p|dgdwwd|dgggppphh.',
      '.hpppddp|p|dddhhp|ddpppdd...',
      '..dddddd|d|dddddd|ddddd.....',
      '...uuuuu|u|uuuuuu|uuuuu.....',
    ],
    4: ['.hhh|h|hhhh|hhh...', 'hpgg|p|dwwd|ggphhh', 'hppp|p|dhhd|pppdd.', '.ddd|d|dddd|ddd...'],
    2: ['h|h|pw|hh', 'd|d|dd|d.'],
  },
  destroyer: {
    6: [
      '.....|..|......|.......',
      '..hhh|hh|hhhwwh|hhh....',
      '.hggd|hd|gdgwwh|dgghhh.',
      '..ddd|dd|dddhhd|ddd....',
      '...uu|uu|uuuuuu|uuu....',
      '.....|..|......|.......',
    ],
    4: ['.hh|h|hwwh|hh...', 'hhg|h|hhhh|ghhhh', '.dd|d|dddd|dd...', '..u|u|uuuu|u....'],
    2: ['h|h|wh|hh', 'd|d|dd|d.'],
  },
  submarine: {
    6: [
      '....|.|....|....',
      'o...|o|oooo|oo..',
      'gooo|o|ghwg|oooo',
      'g...|g|gggg|gg..',
      '....|u|uuuu|u...',
      '....|.|....|....',
    ],
    4: ['o..|o|oooo|o..', 'ooo|o|owho|ooo', 'g..|g|gggg|g..', '...|u|uuuu|...'],
    2: ['o|o|wo|oo', 'g|g|gg|g.'],
  },
  boat: {
    6: [
      '..|.|......|....',
      '.w|w|wwwwww|w...',
      '.w|p|pdggpp|pww.',
      '.h|h|hhhhhh|h...',
      '..|u|uuuuuu|....',
      '..|.|......|....',
    ],
    4: ['h|h|hhh|h..', 'w|w|gdw|wwh', 'd|d|ddd|d..', '.|u|uuu|...'],
    2: ['h|w|w|wh', 'd|d|d|d.'],
  },
};

/** The rows of a whole ship, `size` pixels to a cell. One too short for its centre goes without. */
export function hullArt(kind: HullKind, length: number, size: SpriteSize): string[] {
  const total = length * size;
  return HULLS[kind][size].map((row) => {
    const [stern = '', piece = '', middle = '', bow = ''] = row.split('|');
    const room = total - stern.length - bow.length;
    if (room < 0) return stern.slice(0, total / 2).padEnd(total / 2, piece) + bow.slice(-total / 2);
    const centre = room < middle.length ? '' : middle;
    const aft = Math.floor((room - centre.length) / 2 / piece.length) * piece.length;
    return (
      (stern + piece.repeat(aft / piece.length) + centre).padEnd(total - bow.length, piece) + bow
    );
  });
}

import type { HullKind } from './cell-style.js';

/**
 * Ships from above, bow to the right, in the letters of `SPRITE_COLORS`. Bars cut each into a stern,
 * a piece that repeats, a centre and a bow, so that it stretches to any length.
 */
const HULLS: Readonly<Record<HullKind, Record<4 | 6, readonly string[]>>> = {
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
  },
};

/** The rows of a whole ship, `size` pixels to a cell. One too short for its centre goes without. */
export function hullArt(kind: HullKind, length: number, size: 4 | 6): string[] {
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

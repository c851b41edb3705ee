import type { Look } from './looks.js';

/** What is drawn in the middle of a cell that is one, two or three rows tall. */
const FACES = {
  water: [['·'], ['· ', '  '], ['   ', ' · ', '   ']],
  empty: [[' '], ['  ', '  '], ['   ', '   ', '   ']],
  miss: [['o'], ['╭╮', '╰╯'], ['╭─╮', '│o│', '╰─╯']],
  hit: [['x'], ['╲╱', '╱╲'], ['╲ ╱', ' ╳ ', '╱ ╲']],
  sunk: [['#'], ['##', '##'], ['# #', ' # ', '# #']],
  ship: [['■'], ['▄▄', '▀▀'], ['   ', '■■■', '   ']],
  west: [['◀'], [' ▄', ' ▀'], ['   ', '◀■■', '   ']],
  east: [['▶'], ['▄ ', '▀ '], ['   ', '■■▶', '   ']],
  north: [['▲'], ['  ', '▀▀'], [' ▲ ', '■■■', '   ']],
  south: [['▼'], ['▄▄', '  '], ['   ', '■■■', ' ▼ ']],
  marked: [['+'], ['++', '  '], [' + ', '+++', ' + ']],
  ghost: [['▒'], ['▒▒', '▒▒'], ['▒▒▒', '▒▒▒', '▒▒▒']],
  clash: [['!'], ['!!', '!!'], [' ! ', ' ! ', ' ! ']],
  burst: [['*'], ['**', '**'], ['* *', ' * ', '* *']],
  wave: [['~'], ['~~', '~~'], ['~ ~', ' ~ ', '~ ~']],
} as const;

export type Face = keyof typeof FACES;

/** Odds are a level from 1 to 9 where there is room for one digit, and else a percentage. */
export function faceLine(face: Look['face'], height: number, line: number): string {
  if (typeof face === 'string') return FACES[face][height - 1]![line]!;
  if (height === 1) return String(face.level);
  if (line !== Math.floor((height - 1) / 2)) return ' '.repeat(height);
  const percent = Math.min(99, Math.max(Math.sign(face.share), Math.round(face.share * 100)));
  return String(percent).padStart(2).padEnd(height, '%');
}

import type { Size } from '../../game/cell.js';
import { paintDabs, type Dab } from '../look/paint.js';
import type { Color } from '../look/themes.js';
import { faceLine } from './faces.js';
import type { Look } from './looks.js';

const BRACKETS = { cursor: '[]', advice: '()' } as const;

/** Cells two columns wide share their gaps, and need one more in front. */
export function leadOf(cell: Size): number {
  return cell.width === 2 ? 1 : 0;
}

export function faceOffset(cell: Size): number {
  return Math.floor((cell.width - cell.height) / 2);
}

function drawCell(look: Look, sea: Color, cell: Size, line: number): Dab[] {
  const { ink, surface = sea, bold = false, hull } = look;
  const face = ' '.repeat(faceOffset(cell)) + faceLine(look.face, cell.height, line);
  const dabs: Dab[] = [...face.padEnd(cell.width)].map((char) => ({ char, ink, surface, bold }));
  if (hull && cell.width > 2) {
    if (!hull.left) dabs[0] = { char: '▐', ink: surface, surface: sea };
    if (!hull.right) dabs[cell.width - 1] = { char: '▌', ink: surface, surface: sea };
  } else if (hull && cell.width === 2 && !hull.right) dabs[1] = { char: ' ', surface: sea };
  return dabs;
}

function bracket(dabs: Dab[], look: Look, start: number, cell: Size): void {
  if (!look.brackets || cell.width === 1) return;
  const surface = look.brackets === 'cursor' ? 'accent' : 'good';
  const pen = { ink: 'onAccent', surface, bold: true } as const;
  const [open = '', close = ''] = BRACKETS[look.brackets];
  const [first, last] = [start - leadOf(cell), start + cell.width - 1];
  if (!look.surface) {
    for (let at = first; at < last; at++) dabs[at] = { ...pen, char: dabs[at]!.char };
  }
  dabs[first] = { ...pen, char: open };
  dabs[last] = { ...pen, char: close };
}

/** One line of text through a row of cells. `parity` says which shade of sea comes first. */
export function drawRow(looks: readonly Look[], cell: Size, line: number, parity: number): string {
  const dabs: Dab[] = leadOf(cell) ? [{ char: ' ', surface: 'water' }] : [];
  for (const [col, look] of looks.entries()) {
    const sea = cell.width > 2 && (col + parity) % 2 === 1 ? 'swell' : 'water';
    dabs.push(...drawCell(look, look.sea ?? sea, cell, line));
  }
  looks.forEach((look, col) => bracket(dabs, look, leadOf(cell) + col * cell.width, cell));
  return paintDabs(dabs);
}

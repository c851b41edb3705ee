import type { Size } from '../../game/cell.js';
import { flowed } from '../components/lines.js';
import { paint } from '../look/paint.js';
import { heatLook, LOOKS, type Look } from './looks.js';
import { drawRow } from './row.js';

const CELL = { width: 3, height: 1 };

const ENTRIES: readonly (readonly [Look, string])[] = [
  [LOOKS.water, 'untried'],
  [LOOKS.miss, 'miss'],
  [LOOKS.hit, 'hit'],
  [LOOKS.sunk, 'sunk'],
  [LOOKS.ship, 'ship'],
  [LOOKS.empty, 'must be empty'],
  [LOOKS.marked, 'in the salvo'],
  [{ ...LOOKS.water, brackets: 'cursor' }, 'aim'],
];

export function legend(width: number): string[] {
  const entries = ENTRIES.map(([look, meaning]) => `${drawRow([look], CELL, 0, 0)} ${meaning}`);
  return flowed(entries, width, '  ');
}

/** How to read a heat map with cells of this size. */
export function heatKey(cell: Size, subject: string): string {
  if (cell.height > 1) return paint(`${subject}, in percent`, 'dim');
  const looks = Array.from({ length: 9 }, (_, at) => heatLook(at + 1, 0, 1));
  return `${paint(`${subject}: low`, 'dim')} ${drawRow(looks, { width: 1, height: 1 }, 0, 0)} ${paint('high', 'dim')}`;
}

import { createContext, useContext } from 'react';
import type { Size } from '../../game/cell.js';

/** In characters. It is never below the smallest that a screen can be laid out in. */
export const WindowContext = createContext<Size>(null!);

export function useWindow(): Size {
  return useContext(WindowContext);
}

/** The columns that a part has. Each frame and column sets it for what is within. */
export const WidthContext = createContext(0);

export function useWidth(): number {
  return useContext(WidthContext);
}

/** How many rows items of these widths wrap into. */
export function rowsNeeded(widths: readonly number[], room: number, gap: number): number {
  let [rows, used] = [1, -gap];
  for (const width of widths) {
    if ((used += gap + width) > room) [rows, used] = [rows + 1, width];
  }
  return rows;
}

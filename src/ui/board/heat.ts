import type { Color } from '../theme/colors.js';
import type { CellStyle } from './cell-style.js';

export const HEAT_LEVELS = 9;

/** The least chance above nothing, and the greatest. */
export interface HeatScale {
  readonly least: number;
  readonly most: number;
}

export function heatScaleOf(chances: readonly number[]): HeatScale {
  const most = Math.max(...chances);
  return { least: Math.min(most, ...chances.filter((chance) => chance > 0)), most };
}

/** The levels are even steps from the least chance on show to the greatest. */
export function heatOf(chance: number, { least, most }: HeatScale): NonNullable<CellStyle['heat']> {
  const along = most - least < 1e-9 ? 1 : (chance - least) / (most - least);
  return {
    level: Math.min(HEAT_LEVELS, 1 + Math.floor(along * HEAT_LEVELS)),
    percent: chance > 1 - 1e-9 ? 100 : Math.max(1, Math.min(99, Math.round(chance * 100))),
  };
}

/** In two to four columns. Two have no room for 100. */
export function percentLabel(percent: number, columns: number): string {
  const digits = String(columns < 3 ? Math.min(99, percent) : percent);
  return (digits.length < columns && columns > 2 ? `${digits}%` : digits).padStart(columns);
}

export function heatColors(level: number): { foreground: Color; background: Color } {
  return {
    foreground: level > 5 ? 'onHighHeat' : 'onLowHeat',
    background: `heat${level}` as Color,
  };
}

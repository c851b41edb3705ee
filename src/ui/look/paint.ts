import type { Seat } from '../../game/seat.js';
import { COLORS, type Color } from './themes.js';

export interface Pen {
  readonly ink?: Color;
  readonly surface?: Color;
  readonly bold?: boolean;
}

/** The half blocks that round off a ship. */
export const HULL_ENDS = '▐▌';

const PLACES = new Map(COLORS.map((color, place) => [color, place]));

export function placeOf(color: Color): number {
  return PLACES.get(color)!;
}

/**
 * Styles text with indexed colours that the painter resolves. Ink's own colour props would decide
 * from the environment, and tie every component to the theme.
 */
export function paint(text: string, pen: Color | Pen): string {
  const { ink, surface, bold }: Pen = typeof pen === 'string' ? { ink: pen } : pen;
  let painted = bold ? `\x1b[1m${text}\x1b[22m` : text;
  if (ink) painted = `\x1b[38;5;${placeOf(ink)}m${painted}\x1b[39m`;
  if (surface) painted = `\x1b[48;5;${placeOf(surface)}m${painted}\x1b[49m`;
  return text && painted;
}

export function strong(text: string, ink: Color = 'text'): string {
  return paint(text, { ink, bold: true });
}

/** Text on a band of colour. */
export function badge(text: string, surface: Color = 'accent'): string {
  return paint(text, { ink: 'onAccent', surface, bold: true });
}

export function colorOf(seat: Seat): Color {
  return seat === 0 ? 'player1' : 'player2';
}

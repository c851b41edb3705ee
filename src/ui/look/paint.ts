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

const BOLD = '\x1b[1m';
const UNBOLD = '\x1b[22m';

/** With no colour, these go back to the pane's own. */
const inkCode = (color?: Color): string => (color ? `\x1b[38;5;${placeOf(color)}m` : '\x1b[39m');
const surfaceCode = (color?: Color): string =>
  color ? `\x1b[48;5;${placeOf(color)}m` : '\x1b[49m';

/**
 * Styles text with indexed colours that the painter resolves. Ink's own colour props would decide
 * from the environment, and tie every component to the theme.
 */
export function paint(text: string, pen: Color | Pen): string {
  const { ink, surface, bold }: Pen = typeof pen === 'string' ? { ink: pen } : pen;
  let painted = bold ? BOLD + text + UNBOLD : text;
  if (ink) painted = inkCode(ink) + painted + inkCode();
  if (surface) painted = surfaceCode(surface) + painted + surfaceCode();
  return text && painted;
}

/** One character with a pen of its own. */
export interface Dab extends Pen {
  readonly char: string;
}

/** Says only what changes from one dab to the next: Ink's time goes by the length of the text. */
export function paintDabs(dabs: readonly Dab[]): string {
  let text = '';
  let last: Pen = {};
  for (const { char, ...own } of [...dabs, { char: '' }] as Dab[]) {
    // A space looks the same in any ink.
    const pen = char === ' ' ? { ...last, surface: own.surface } : own;
    if (pen.surface !== last.surface) text += surfaceCode(pen.surface);
    if (pen.ink !== last.ink) text += inkCode(pen.ink);
    if (!pen.bold !== !last.bold) text += pen.bold ? BOLD : UNBOLD;
    text += char;
    last = pen;
  }
  return text;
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

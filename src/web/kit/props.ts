import type { CSSProperties } from 'react';
import type * as TerminalKit from '../../ui/kit/index.js';
import type { Color } from '../../ui/theme/colors.js';

export type Kit = typeof TerminalKit;

/** What the terminal's part of that name takes. */
export type Props<Name extends keyof Kit> = Kit[Name] extends (props: infer P) => unknown
  ? P
  : never;

/** The theme keeps each colour in a variable of the same name. */
export function cssColor(color: Color | undefined): string | undefined {
  return color && `var(--${color})`;
}

export function styleOf({ tone, band, isBold }: Omit<TerminalKit.Piece, 'text'>): CSSProperties {
  return {
    color: cssColor(tone),
    background: cssColor(band),
    fontWeight: isBold ? 700 : undefined,
  };
}

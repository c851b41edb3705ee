import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { centred, inset, type Rect } from '../geometry.js';
import type { Binding } from '../keys.js';
import { badge, paint, strong } from '../look/paint.js';
import type { Color } from '../look/themes.js';
import { bodyOf, Footer } from './footer.js';
import { Frame } from './frame.js';
import { Lines } from './lines.js';

const BORDER_AND_PADDING = 6;

/** The room for text in a dialog that would like this much. */
export function dialogRoom(size: Size, wanted: number): Size {
  const width = Math.min(wanted, size.width - BORDER_AND_PADDING);
  return { width, height: bodyOf(size).height - 2 };
}

interface DialogProps {
  readonly size: Size;
  readonly title: string;
  readonly caption?: string;
  readonly ink?: Color;
  /** From `dialogRoom`. */
  readonly width: number;
  readonly lines: readonly string[];
  readonly bindings: readonly Binding[];
  readonly onLineClick?: (line: number, column: number) => void;
}

/** A framed box of lines in the middle of the terminal, and its keys in the footer. */
export function Dialog(props: DialogProps): ReactElement {
  const { size, title, caption = '', ink = 'accent', width, lines, bindings, onLineClick } = props;
  const body = bodyOf(size);
  const edge = lines.length + 4 <= body.height ? 2 : 1;
  const at: Rect = centred(body, {
    width: width + BORDER_AND_PADDING,
    height: lines.length + 2 * edge,
  });
  return (
    <>
      <Frame at={at} title={strong(title, ink)} caption={paint(caption, 'dim')} surface="panel" />
      <Lines
        at={inset(at, BORDER_AND_PADDING / 2, edge)}
        surface="panel"
        lines={lines}
        onClick={({ x, y }) => onLineClick?.(y, x)}
      />
      <Footer size={size} bindings={bindings} />
    </>
  );
}

/** A row of a menu. The pointer marks the chosen one where there is no colour. */
export function menuRow(text: string, chosen: boolean): string {
  return chosen ? badge(`▶ ${text} `) : `  ${text} `;
}

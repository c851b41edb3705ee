import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { columnLetter, type Cell, type Size } from '../../game/cell.js';
import type { PointerInput } from '../../terminal/input.js';
import { Frame } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import { inset, rowsOf, scrolledTo } from '../geometry.js';
import { paint, strong } from '../look/paint.js';
import type { Color } from '../look/themes.js';
import { Pane } from '../scene.js';
import { labelWidth, type BoardPlace } from './layout.js';
import type { Look, Looks } from './looks.js';
import { drawRow, faceOffset, leadOf } from './row.js';

/** Which part of a grid shows, when not all of it fits. It moves only as far as it must. */
export class Viewport {
  private origin: Cell = { col: 0, row: 0 };

  showing(focus: Cell, { visible }: BoardPlace, grid: Size): Cell {
    this.origin = {
      col: scrolledTo(this.origin.col, focus.col, visible.width, grid.width),
      row: scrolledTo(this.origin.row, focus.row, visible.height, grid.height),
    };
    return this.origin;
  }
}

interface RowProps {
  readonly label: string;
  readonly looks: readonly Look[];
  readonly cell: Size;
  readonly parity: number;
}

/** A string for each line: a `<Text>` for each cell would cost Ink ten times as much. */
function Row({ label, looks, cell, parity }: RowProps): ReactElement[] {
  const labelLine = Math.floor((cell.height - 1) / 2);
  return Array.from({ length: cell.height }, (_, line) => (
    <Text key={line}>
      {(line === labelLine ? label : ' '.repeat(labelWidth(cell))) +
        drawRow(looks, cell, line, parity)}
    </Text>
  ));
}

export interface BoardProps {
  readonly place: BoardPlace;
  readonly looks: Looks;
  /** The top left cell on show. */
  readonly origin: Cell;
  /** Lights up its letter and number. */
  readonly cursor?: Cell | null;
  readonly title: string;
  readonly caption?: string;
  /** The colour of the player who acts here now. */
  readonly active?: Color | null;
  readonly onCell?: (cell: Cell, button: PointerInput['button']) => void;
  /** Panes that belong with this grid. */
  readonly children?: ReactNode;
}

/** A grid with its letters and numbers. It is given looks and emits clicks; it knows no rules. */
export function Board(props: BoardProps): ReactElement {
  const { place, looks, origin, cursor, title, caption = '', active, onCell } = props;
  const { rect, cell, visible, framed } = place;
  const inner = framed ? inset(rect, 1, 1) : rect;
  const cols = Array.from({ length: visible.width }, (_, at) => origin.col + at);
  const rows = Array.from({ length: visible.height }, (_, at) => origin.row + at);
  const heading = (text: string, lit: boolean): string => (lit ? strong(text, 'accent') : text);
  const letters = cols.map((col) => {
    const letter = ' '.repeat(faceOffset(cell) + Number(cell.height > 2)) + columnLetter(col);
    return heading(letter.padEnd(cell.width), col === cursor?.col);
  });
  const { width, height } = looks.rules;
  const moreDown = origin.row + visible.height < height ? '↓' : origin.row > 0 ? '↑' : ' ';
  const moreAcross = origin.col + visible.width < width ? '→' : origin.col > 0 ? '←' : ' ';
  const margin = labelWidth(cell) + leadOf(cell);
  const corner = paint((moreDown + moreAcross).padEnd(margin), 'accent');
  const click = (row: number, { x, button }: PointerInput): void => {
    const col = cols[Math.floor((x - margin) / cell.width)];
    if (col !== undefined) onCell?.({ col, row }, button);
  };
  return (
    <>
      {framed && (
        <Frame at={rect} title={title} caption={caption} ink={active ?? 'frame'} heavy={!!active} />
      )}
      <Lines at={rowsOf(inner, 0)} ink={active ?? 'dim'} lines={[corner + letters.join('')]} />
      {rows.map((row, order) => (
        <Pane
          key={row}
          at={rowsOf(inner, 1 + order * cell.height, cell.height)}
          ink={active ?? 'dim'}
          onClick={(pointer) => click(row, pointer)}
        >
          <Row
            label={heading(`${row + 1}`.padStart(2).padEnd(labelWidth(cell)), row === cursor?.row)}
            looks={cols.map((col) => looks.at({ col, row }))}
            cell={cell}
            parity={(origin.col + row) % 2}
          />
        </Pane>
      ))}
      {props.children}
    </>
  );
}

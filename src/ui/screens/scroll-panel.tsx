import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { Dialog, dialogRoom } from '../components/dialog.js';
import { clamp } from '../geometry.js';
import { back, listKeys, type Binding } from '../keys.js';
import type { Screen, Shell } from '../screen.js';

export interface Page {
  readonly title: string;
  /** Stays in place above the lines that scroll. */
  readonly head?: readonly string[];
  readonly lines: readonly string[];
}

/** A dialog of more lines than may fit. */
export abstract class ScrollPanel implements Screen {
  readonly floats = true;
  protected top = 0;

  constructor(
    protected readonly shell: Shell,
    protected readonly width: number,
  ) {}

  protected abstract page(width: number): Page;

  protected keys(): Binding[] {
    return [];
  }

  protected clicked?(line: number): void;

  bindings(): Binding[] {
    const { rows, last, top } = this.measure(this.shell.size);
    const scroll = (by: number): void => void (this.top = clamp(top + by, 0, last));
    return [
      ...(last > 0 ? listKeys('scroll', rows, scroll) : []),
      ...this.keys(),
      back(() => this.shell.back()),
    ];
  }

  view(size: Size): ReactElement {
    const { title, head, lines, width, rows, last, top } = this.measure(size);
    return (
      <Dialog
        size={size}
        title={title}
        caption={last > 0 ? `${top + 1}-${top + rows} of ${lines.length}` : ''}
        width={width}
        lines={[...head, ...lines.slice(top, top + rows)]}
        bindings={this.bindings()}
        onLineClick={(line) => this.clicked?.(top + line - head.length)}
      />
    );
  }

  private measure(size: Size): Required<Page> & Record<'width' | 'rows' | 'last' | 'top', number> {
    const { width, height } = dialogRoom(size, this.width);
    const { title, head = [], lines } = this.page(width);
    const rows = height - head.length;
    const last = Math.max(0, lines.length - rows);
    return { title, head, lines, width, rows, last, top: Math.min(this.top, last) };
  }
}

import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import type { Rect } from '../geometry.js';
import { captionsOf, isActive, type Binding } from '../keys.js';
import { paint, strong } from '../look/paint.js';
import { Lines } from './lines.js';

const GAP = 2;

/** The battle's menu needs two rows on a narrower terminal. */
const ONE_ROW_FROM = 60;

function footerHeight({ width }: Size): number {
  return width < ONE_ROW_FROM ? 2 : 1;
}

/** The terminal above the footer. */
export function bodyOf(size: Size): Size {
  return { width: size.width, height: size.height - footerHeight(size) };
}

const widthOf = (binding: Binding): number => `${captionsOf(binding)[0]} ${binding.label}`.length;

const rowWidth = (row: readonly Binding[]): number =>
  row.reduce((sum, binding) => sum + widthOf(binding) + GAP, -GAP);

function inRows(bindings: readonly Binding[], width: number): Binding[][] {
  const rows: Binding[][] = [];
  for (const binding of bindings) {
    const row = rows.at(-1);
    if (row && rowWidth([...row, binding]) <= width) row.push(binding);
    else rows.push([binding]);
  }
  return rows;
}

/** Spare keys drop out, the last first, until the rest fit. */
function fitted(bindings: readonly Binding[], { width, height }: Size): Binding[][] {
  const rows = inRows(bindings, width);
  const spare = bindings.findLastIndex((binding) => binding.footer === 'spare');
  if (rows.length <= height || spare < 0) return rows;
  return fitted(bindings.toSpliced(spare, 1), { width, height });
}

interface FooterProps {
  readonly size: Size;
  readonly bindings: readonly Binding[];
}

/** The keys that apply now, along the bottom of the terminal. A click on one presses it. */
export function Footer({ size, bindings }: FooterProps): ReactElement {
  const height = footerHeight(size);
  const at: Rect = { x: 0, y: size.height - height, width: size.width, height };
  const shown = bindings.filter((binding) => isActive(binding) && binding.footer !== 'never');
  const rows = fitted(shown, at);
  const indentOf = (row: readonly Binding[]): number => Math.floor((at.width - rowWidth(row)) / 2);
  const lines = rows.map(
    (row) =>
      ' '.repeat(indentOf(row)) +
      row
        .map((one) => `${strong(captionsOf(one)[0]!, 'accent')} ${paint(one.label, 'dim')}`)
        .join(' '.repeat(GAP)),
  );
  const press = ({ x, y }: { x: number; y: number }): void => {
    const row = rows[y] ?? [];
    const along = x - indentOf(row);
    const binding = row.find(
      (_, order) => along >= 0 && along <= rowWidth(row.slice(0, order + 1)),
    );
    // A group of arrows stands for no one key.
    if (binding && !/^(left|up)$/.test(binding.keys[0]!)) binding.run(binding.keys[0]!);
  };
  return <Lines at={at} surface="panel" lines={lines} onClick={press} />;
}

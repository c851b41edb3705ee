import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { centred, SMALLEST } from '../geometry.js';
import { Lines, wrapped } from './lines.js';

export function TooSmall({ size }: { readonly size: Size }): ReactElement {
  const text = `Too small. Battleship needs ${SMALLEST.width}x${SMALLEST.height}. Your game is safe; q quits.`;
  const lines = wrapped(text, size.width);
  return <Lines at={centred(size, { ...size, height: lines.length })} lines={lines} centre />;
}

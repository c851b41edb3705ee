import { useState } from 'react';
import { scrolledTo } from '../geometry.js';

/**
 * The first of `visible` items to show out of `total`. It moves only as far as `focus` needs, and
 * `also` if both fit.
 */
export function useFirstShown(focus: number, visible: number, total: number, also = focus): number {
  const [last, setLast] = useState(0);
  const first = scrolledTo(scrolledTo(last, also, visible, total), focus, visible, total);
  if (first !== last) setLast(first);
  return first;
}

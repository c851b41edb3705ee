import { measureElement, type DOMElement } from 'ink';
import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { clamp } from '../../game/clamp.js';
import { useTerminalSize } from '../context.js';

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

/** The first of `visible` items to show out of `total`, moved no further than `focus` needs. */
function scrolledTo(first: number, focus: number, visible: number, total: number): number {
  return clamp(clamp(first, focus - visible + 1, focus), 0, Math.max(0, total - visible));
}

/** A ref for a box, and the height that Ink gave it. */
export function useHeight(): [RefObject<DOMElement | null>, number] {
  const box = useRef<DOMElement>(null);
  const [height, setHeight] = useState(useTerminalSize().height);
  // After every render, as anything may have moved it. A box that is not on show has no height.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => setHeight((box.current && measureElement(box.current).height) || height));
  return [box, height];
}

import type { DOMElement } from 'ink';
import type { Size } from '../../game/cell.js';

/** A column and a row, counted from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where Ink has laid a box out on the screen. */
export interface BoxPlace extends Point, Size {
  /** The rows that no scrolling parent hides: from `top` up to, but not including, `bottom`. */
  readonly top: number;
  readonly bottom: number;
  /** Whether a parent has filled it with a colour. */
  readonly isFilled: boolean;
}

const SCREEN = { x: 0, y: 0, top: 0, bottom: Infinity, isFilled: false };

/**
 * Ink's `measureElement` gives a size and no position. Null for a box that is not on show. Asking
 * Yoga is slow, so boxes with the same parents may share what is `known`.
 */
export function placeOf(
  box: DOMElement | null | undefined,
  known = new Map<DOMElement, BoxPlace>(),
): BoxPlace | null {
  const node = box?.yogaNode;
  if (!node || box.style.display === 'none') return null;
  if (known.has(box)) return known.get(box)!;
  const parent = box.parentNode ? placeOf(box.parentNode, known) : SCREEN;
  if (!parent) return null;
  const [y, height] = [parent.y + node.getComputedTop(), node.getComputedHeight()];
  const clips = box.style.overflowY === 'hidden';
  const place = {
    x: parent.x + node.getComputedLeft(),
    y,
    width: node.getComputedWidth(),
    height,
    top: clips ? Math.max(parent.top, y) : parent.top,
    bottom: clips ? Math.min(parent.bottom, y + height) : parent.bottom,
    isFilled: parent.isFilled || box.style.backgroundColor !== undefined,
  };
  known.set(box, place);
  return place;
}

export function contains(place: BoxPlace, { x, y }: Point): boolean {
  const isShown = y >= place.top && y < place.bottom;
  const [across, down] = [x - place.x, y - place.y];
  return isShown && across >= 0 && across < place.width && down >= 0 && down < place.height;
}

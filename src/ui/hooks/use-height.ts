import { measureElement, type DOMElement } from 'ink';
import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { useTerminalSize } from './use-terminal-size.js';

/** A ref for a box, and the height that Ink gave it. */
export function useHeight(): [RefObject<DOMElement | null>, number] {
  const box = useRef<DOMElement>(null);
  const [height, setHeight] = useState(useTerminalSize().height);
  // After every render, as anything may have moved it. A box that is not on show has no height.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => setHeight((box.current && measureElement(box.current).height) || height));
  return [box, height];
}

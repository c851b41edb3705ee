import type { DOMElement } from 'ink';
import { createContext, type RefObject } from 'react';
import type { Display } from './display.js';
import type { PointerInput } from './input.js';
import type { PlacedTiles } from './tiles.js';

export interface ClickTarget {
  readonly box: RefObject<DOMElement | null>;
  /** The click is counted from the box's own corner. */
  readonly onClick: (click: PointerInput) => void;
}

/** What lies outside the tree, and the lists through which components tell it of themselves. */
export interface Runtime {
  readonly display: Display;
  readonly quit: () => void;
  /** For a click to call: this key comes next. */
  readonly pressNext: (name: string) => void;
  readonly clickTargets: Set<RefObject<ClickTarget>>;
  readonly tiles: Set<RefObject<PlacedTiles>>;
  /** Each looks at a finished layout, and returns whether it has asked for another. */
  readonly measures: Set<RefObject<() => boolean>>;
  readonly carets: Set<RefObject<DOMElement | null>>;
  /** While there is any, the mouse is left to the terminal. */
  readonly textToSelect: Set<unknown>;
}

export const RuntimeContext = createContext<Runtime>(null!);

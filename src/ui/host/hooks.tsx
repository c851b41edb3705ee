import { Box, type BoxProps, type DOMElement } from 'ink';
import {
  createContext,
  useCallback,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
  type PropsWithChildren,
  type ReactElement,
  type RefObject,
} from 'react';
import type { Size } from '../../game/cell.js';
import type { Settings } from '../../session/settings.js';
import type { Action } from '../actions.js';
import { useSettings, type Bookmark } from '../context.js';
import { useLatest } from '../hooks/use-latest.js';
import { KeyboardContext, useIsOnTop, useRegister } from '../kit/shared/keys.js';
import type { Display } from './display.js';
import type { PointerInput } from './input.js';
import type { PlacedTiles } from './tiles.js';

// All that the kit needs of the host.

interface ClickTarget {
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

/** Calls `measure` before each frame is shown. It returns whether it has changed any state. */
export function useMeasure(measure: () => boolean): void {
  useRegister(useContext(RuntimeContext).measures, useLatest(measure));
}

/** Offers what is pasted on any screen, unless a field there wants text. */
export function usePasteOutsideFields(take: (text: string) => boolean): void {
  const keyboard = useContext(KeyboardContext);
  const { carets } = useContext(RuntimeContext);
  useLayoutEffect(() => {
    keyboard.onPaste = (text) => carets.size === 0 && take(text);
  });
}

/** For a click that stands for a key. The key goes to the screen that is on top by then. */
export function usePressNext(): (name: string) => void {
  return useContext(RuntimeContext).pressNext;
}

export function useQuit(): () => void {
  return useContext(RuntimeContext).quit;
}

export type Sound = 'miss' | 'hit' | 'sunk' | 'won' | 'lost';

/** A terminal has only its bell, which is kept for what `isNotable`. */
export function useSound(): (sound: Sound, isNotable: boolean) => void {
  const { display } = useContext(RuntimeContext);
  const { bell } = useSettings();
  return useCallback((_, isNotable) => void (bell && isNotable && display.ring()), [display, bell]);
}

/** Says how to come back to this screen after a reload, which a terminal never has. */
export const useBookmark: (bookmark: Bookmark | null) => void = () => {};

/** Whether another tab has taken this game over. Terminals share a game, and catch up with each other. */
export const useIsTakenOver: (id: string) => boolean = () => false;

/** The settings that mean nothing here. */
export const UNUSED_SETTINGS: readonly (keyof Settings)[] = ['sound'];

/** A ref for the box where the terminal's own cursor is to show. */
export function useCaret(): RefObject<DOMElement | null> {
  const box = useRef<DOMElement>(null);
  useRegister(useContext(RuntimeContext).carets, box, useIsOnTop());
  return box;
}

/** An empty box, into which the tiles are pasted once Ink has drawn the rest. */
export function Tiles({ draw, ...size }: Size & Pick<PlacedTiles, 'draw'>): ReactElement {
  const box = useRef<DOMElement>(null);
  useRegister(useContext(RuntimeContext).tiles, useLatest({ box, draw, isOnTop: useIsOnTop() }));
  return <Box ref={box} {...size} flexShrink={0} />;
}

/** An action that copies the text, and what came of that. It may fail, so the mouse is left free to select. */
export function useClipboard(
  text: string | null,
  otherwise = 'select it',
): Action & { readonly remark: string | null } {
  const { display, textToSelect } = useContext(RuntimeContext);
  const [copied, setCopied] = useState<{ text: string; isKnown: boolean } | null>(null);
  useRegister(textToSelect, text, useIsOnTop() && text !== null);
  const run = (): void =>
    void (text && display.copy(text).then((isKnown) => setCopied({ text, isKnown })));
  const copy = { keys: ['c', '1'], when: text !== null, run };
  if (copied?.text !== text) return { ...copy, label: 'copy', remark: null };
  if (copied.isKnown) return { ...copy, label: 'copied', remark: 'Copied.' };
  const remark = `Your terminal was asked to copy it. If it will not paste, ${otherwise}.`;
  return { ...copy, label: 'copy again', remark };
}

type ClickableProps = PropsWithChildren<BoxProps & Pick<ClickTarget, 'onClick'>>;

/** A `Box` that hears clicks. */
export function Clickable({ onClick, ...props }: ClickableProps): ReactElement {
  const box = useRef<DOMElement>(null);
  useRegister(useContext(RuntimeContext).clickTargets, useLatest({ box, onClick }), useIsOnTop());
  return <Box ref={box} {...props} />;
}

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
import type { Action } from '../actions.js';
import { useLatest } from '../hooks/use-latest.js';
import { HeldKeyGuard } from './held-key-guard.js';
import type { ClickTarget } from './key-router.js';
import { RuntimeContext } from './runtime.js';
import type { PlacedTiles } from './tiles.js';

// All that the kit needs of the host.

/** Keeps the entry on one of the runtime's lists while the component is mounted. */
function useRegister<T>(list: Set<T>, entry: T, isWanted = true): void {
  useLayoutEffect(() => {
    if (isWanted) list.add(entry);
    return () => void list.delete(entry);
  }, [list, entry, isWanted]);
}

export const IsOnTopContext = createContext(true);

/** False while another screen or a dialog covers this one. */
export function useIsOnTop(): boolean {
  return useContext(IsOnTopContext);
}

/** Gives each key to the first action that takes it, while this screen is on top. */
export function useKeys(actions: readonly Action[], of: 'screen' | 'part'): void {
  const list = useContext(RuntimeContext).keyboard[`${of}Actions`];
  useRegister(list, useLatest(actions), useIsOnTop());
}

/** Calls `measure` before each frame is shown. It returns whether it has changed any state. */
export function useMeasure(measure: () => boolean): void {
  useRegister(useContext(RuntimeContext).measures, useLatest(measure));
}

export function useHeldKeyGuard(): Omit<HeldKeyGuard, 'swallows'> {
  return useContext(RuntimeContext).keyboard.guard;
}

/** For an action whose key came too soon: the key is pressed again once the promise settles. */
export function useRetryKey(): (after: Promise<unknown>) => void {
  const { keyboard } = useContext(RuntimeContext);
  return (after) => keyboard.retryAfter(after);
}

/** Gives a function that makes keys wait, until the function that it returns is called. */
export function useHoldKeys(): () => () => void {
  const { keyboard } = useContext(RuntimeContext);
  return useCallback(() => keyboard.hold(), [keyboard]);
}

/** Offers what is pasted on any screen, unless a field there wants text. */
export function usePasteOutsideFields(take: (text: string) => boolean): void {
  const { keyboard, carets } = useContext(RuntimeContext);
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

export function useRing(): () => void {
  const { display } = useContext(RuntimeContext);
  return useCallback(() => display.ring(), [display]);
}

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
  useRegister(
    useContext(RuntimeContext).keyboard.clickTargets,
    useLatest({ box, onClick }),
    useIsOnTop(),
  );
  return <Box ref={box} {...props} />;
}

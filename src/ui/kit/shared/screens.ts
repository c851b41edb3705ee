import {
  createContext,
  useContext,
  useLayoutEffect,
  useMemo,
  type Dispatch,
  type ReactNode,
} from 'react';
import { useHeldKeyGuard } from './keys.js';

export interface Layer {
  readonly id: number;
  readonly screen: ReactNode;
  /** Drawn over the screen below, rather than in its place. */
  readonly isDialog: boolean;
}

interface Stack {
  /** Home first, and the screen that has the keys last. */
  readonly layers: readonly Layer[];
  /** No id is used twice, or a screen would inherit the state of the one that it replaces. */
  readonly opened: number;
}

export type StackAction =
  | { readonly type: 'open' | 'open-dialog'; readonly screen: ReactNode }
  | { readonly type: 'back' | 'home' };

export function reduceStack({ layers, opened }: Stack, action: StackAction): Stack {
  if ('screen' in action) {
    const layer = { id: opened, screen: action.screen, isDialog: action.type === 'open-dialog' };
    return { layers: [...layers, layer], opened: opened + 1 };
  }
  const kept = action.type === 'home' ? 1 : Math.max(1, layers.length - 1);
  return { layers: layers.slice(0, kept), opened };
}

export function stackOf(screens: readonly ReactNode[]): Stack {
  const open = (stack: Stack, screen: ReactNode): Stack =>
    screen ? reduceStack(stack, { type: 'open', screen }) : stack;
  return screens.reduce(open, { layers: [], opened: 0 });
}

export const StackContext = createContext<Dispatch<StackAction>>(null!);
export const QuitContext = createContext<Screens['quit']>(null);

interface Screens {
  readonly open: (screen: ReactNode) => void;
  readonly openDialog: (dialog: ReactNode) => void;
  /** Closes the top screen. If Enter did that, it does not act again by being held. */
  readonly back: () => void;
  /** Closes every screen above home. */
  readonly home: () => void;
  /** Null where there is nothing to quit to. */
  readonly quit: (() => void) | null;
}

export function useScreens(): Screens {
  const dispatch = useContext(StackContext);
  const quit = useContext(QuitContext);
  const guard = useHeldKeyGuard();
  return useMemo(
    () => ({
      open: (screen) => dispatch({ type: 'open', screen }),
      openDialog: (screen) => dispatch({ type: 'open-dialog', screen }),
      back: () => {
        dispatch({ type: 'back' });
        guard.raiseAfterEnter();
      },
      home: () => dispatch({ type: 'home' }),
      quit,
    }),
    [dispatch, quit, guard],
  );
}

export const BannerContext = createContext<(text: string | null) => void>(() => {});

/** Shows a line of news across the top of whatever is on show, for as long as there is any. */
export function useBanner(news: string | null): void {
  const setBanner = useContext(BannerContext);
  useLayoutEffect(() => {
    if (news === null) return;
    setBanner(news);
    return () => setBanner(null);
  }, [news, setBanner]);
}

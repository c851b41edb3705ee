import {
  createContext,
  useContext,
  useLayoutEffect,
  useMemo,
  useReducer,
  useState,
  type ReactNode,
} from 'react';
import type { KeyRouter } from '../../host/key-router.js';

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

type StackAction =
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

interface Screens {
  readonly open: (screen: ReactNode) => void;
  readonly openDialog: (dialog: ReactNode) => void;
  /** Closes the top screen. If Enter did that, it does not act again by being held. */
  readonly back: () => void;
  /** Closes every screen above home. */
  readonly home: () => void;
  /** Null where there is nothing to quit to. */
  readonly quit: (() => void) | null;
  readonly setBanner: (text: string | null) => void;
}

export const ScreensContext = createContext<Screens>(null!);

export function useScreens(): Screens {
  return useContext(ScreensContext);
}

/** Shows a line of news across the top of whatever is on show, for as long as there is any. */
export function useBanner(news: string | null): void {
  const { setBanner } = useScreens();
  useLayoutEffect(() => {
    if (news === null) return;
    setBanner(news);
    return () => setBanner(null);
  }, [news, setBanner]);
}

/** For a root, which draws the layers and the banner, and provides the `screens`. */
export function useStack(
  first: readonly ReactNode[],
  { guard }: KeyRouter,
  quit: Screens['quit'],
): { layers: readonly Layer[]; banner: string | null; screens: Screens } {
  const [{ layers }, dispatch] = useReducer(reduceStack, first, stackOf);
  const [banner, setBanner] = useState<string | null>(null);
  const screens = useMemo(
    (): Screens => ({
      open: (screen) => dispatch({ type: 'open', screen }),
      openDialog: (screen) => dispatch({ type: 'open-dialog', screen }),
      back: () => {
        dispatch({ type: 'back' });
        guard.raiseAfterEnter();
      },
      home: () => dispatch({ type: 'home' }),
      quit,
      setBanner,
    }),
    [quit, guard],
  );
  return { layers, banner, screens };
}

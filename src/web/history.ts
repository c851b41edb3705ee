import { createContext, useContext, useEffect } from 'react';
import { flushSync } from 'react-dom';
import type { Bookmark } from '../ui/context.js';
import { useLatest } from '../ui/hooks/use-latest.js';
import type { Kit } from './kit/props.js';

// The tab's history has an entry for each screen on the stack, so that Back closes one. It outlasts
// a reload, and a phone that puts the tab to sleep.

interface Entry {
  /** How many screens lie over home. */
  readonly depth: number;
  readonly bookmarks: readonly Bookmark[];
}

/** Null on a first visit. */
export function currentEntry(): Entry | null {
  const state = history.state as Partial<Entry> | null;
  return state?.bookmarks ? (state as Entry) : null;
}

/** By depth. */
const bookmarks: (Bookmark | undefined)[] = [];
let wanted = 0;
let isMoving = false;

function catchUp(): void {
  if (isMoving) return;
  const depth = currentEntry()?.depth ?? 0;
  if (depth > wanted) {
    isMoving = true;
    return history.go(wanted - depth);
  }
  const entryAt = (at: number): Entry => ({
    depth: at,
    bookmarks: bookmarks.slice(0, at + 1).filter((one) => one !== undefined),
  });
  try {
    history.replaceState(entryAt(depth), '');
    for (let at = depth + 1; at <= wanted; at++) history.pushState(entryAt(at), '');
  } catch {
    // Safari refuses more than a hundred in a few seconds, as under a held key. The next catches up.
  }
}

export function keepBookmark(depth: number, bookmark: Bookmark | undefined): void {
  bookmarks[depth] = bookmark;
  catchUp();
}

export const DepthContext = createContext(0);

export const useBookmark: Kit['useBookmark'] = (bookmark) => {
  const depth = useContext(DepthContext);
  const text = bookmark && JSON.stringify(bookmark);
  useEffect(() => {
    if (!text) return;
    keepBookmark(depth, JSON.parse(text) as Bookmark);
    return () => void (bookmarks[depth] = undefined);
  }, [depth, text]);
};

/** Keeps the history as deep as the stack. `goBack` may leave the stack as it is. */
export function useHistory(depth: number, goBack: () => void): void {
  const latest = useLatest(goBack);
  useEffect(() => {
    wanted = depth;
    catchUp();
  }, [depth]);
  useEffect(() => {
    const follow = (): void => {
      // An entry that is not ours is a new link, for which the page is loaded again.
      const entry = currentEntry();
      if (!entry) return;
      const isBack = !isMoving && entry.depth < wanted;
      // Nothing is pushed until the screens have answered.
      isMoving = true;
      if (isBack) flushSync(latest.current);
      isMoving = false;
      catchUp();
    };
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [latest]);
}

import isEqual from 'fast-deep-equal';
import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** The value, or while there is none, the last one that there was. */
export function useLastDefined<T>(value: T | null | undefined): T | null {
  const [kept, keep] = useState(value ?? null);
  if (value && value !== kept) keep(value);
  return value ?? kept;
}

/** The same object for as long as the value is equal to it. */
export function useWhileEqual<T>(value: T): T {
  const [kept, keep] = useState(value);
  if (isEqual(value, kept)) return kept;
  keep(value);
  return value;
}

/** A ref that holds the value of the latest render. */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value);
  useLayoutEffect(() => void (latest.current = value));
  return latest;
}

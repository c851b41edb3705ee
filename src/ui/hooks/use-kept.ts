import { useState } from 'react';

/** The value, or while there is none, the last one that there was. */
export function useLastDefined<T>(value: T | null | undefined): T | null {
  const [kept, keep] = useState(value ?? null);
  if (value && value !== kept) keep(value);
  return value ?? kept;
}

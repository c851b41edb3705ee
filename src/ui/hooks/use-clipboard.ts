import { useState } from 'react';
import type { Binding } from '../keys.js';
import { useIsOnTop } from './use-keys.js';
import { useRegister, useRuntime } from './use-runtime.js';

/** A key that copies the text. Not every terminal allows that, so the mouse is left free to select. */
export function useClipboard(text: string, keys: readonly string[] = ['c', '1']): Binding {
  const { display, textToSelect } = useRuntime();
  const [copied, setCopied] = useState<string | null>(null);
  useRegister(textToSelect, text, useIsOnTop());
  const run = (): void => {
    display.copy(text);
    setCopied(text);
  };
  return { keys, label: copied === text ? 'copied' : 'copy', run };
}

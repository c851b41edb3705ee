import type { Binding } from './keys.js';

const LONGEST = 160;

export function typed(text: string, more: string): string {
  return (text + more).slice(0, LONGEST).replace(/\p{Cs}/gu, '');
}

/** The keys that take text away again. */
export function erasingKeys(text: string, set: (text: string) => void): Binding[] {
  const erase = (): void =>
    set(text.slice(0, [...new Intl.Segmenter().segment(text)].at(-1)?.index ?? 0));
  return [
    { keys: ['backspace'], label: 'erase', footer: 'spare', run: erase },
    { keys: ['ctrl-u'], label: 'clear', footer: 'never', run: () => set('') },
  ];
}

const ALPHABETS = [
  'Cyrillic',
  'Greek',
  'Hebrew',
  'Arabic',
  'Armenian',
  'Georgian',
  'Thai',
  'Hangul',
];

/** Some letters of other alphabets look just like ours, so their refusal needs explaining. */
export function describeForeignLetter(text: string): string | null {
  const [letter] = /(?!\p{Script=Latin})\p{L}/u.exec(text) ?? [];
  if (!letter) return null;
  const alphabet = ALPHABETS.find((name) => new RegExp(`\\p{Script=${name}}`, 'u').test(letter));
  const kind = alphabet ? `${alphabet}, not Latin` : 'not Latin';
  return `Its letter is ${kind}: switch the keyboard's layout.`;
}

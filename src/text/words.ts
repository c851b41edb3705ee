export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** Only what is certain reads as 0% or 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  if (share < 1 - 1e-9 && share >= 0.995) return '>99%';
  return `${Math.round(share * 100)}%`;
}

function joined(words: readonly string[], last: string): string {
  return words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

export function oneOf(choices: readonly string[]): string {
  return joined(choices, 'or');
}

export function allOf(items: readonly string[]): string {
  return joined(items, 'and');
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** One word of a command to type. Double quotes suit every shell, unless it would look inside. */
export function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(text)) return text;
  return /["$`!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** A list in which like things are counted: `Submarine 3 (x2), Patrol Boat 2`. */
export function tallied(things: readonly string[]): string {
  const counted = [...new Set(things)].map((thing) => {
    const alike = things.filter((other) => other === thing).length;
    return alike > 1 ? `${thing} (x${alike})` : thing;
  });
  return counted.join(', ');
}

import type { Command, Option } from 'commander';
import { foldTyped, typedWords } from '../game/typed.js';

/** The flag that a word means, in any case and after any dashes that a word processor made. */
function flagOf(word: string, options: readonly Option[]): Option | undefined {
  const [, name] = /^--?([a-z][a-z\d-]+)(?:=|$)/i.exec(foldTyped(word)) ?? [];
  return name ? options.find(({ long }) => long === `--${name.toLowerCase()}`) : undefined;
}

/** One of the flag's fixed values, in any case. Any other value is left as it was typed. */
function valueOf({ long }: Option, typed: string, options: readonly Option[]): string {
  const choices = options.flatMap((option) => (option.long === long && option.argChoices) || []);
  return choices.find((choice) => choice === typedWords(typed)) ?? typed;
}

/**
 * Flags whose value people type as several words, with what such a word looks like. No command that
 * has one of them takes an argument that looks the same.
 */
const MORE_WORDS: Readonly<Record<string, RegExp>> = {
  '--fleet': /^[\d,]+$/,
  '--size': /^[\dx×]+$/i,
  '--names': /^[^-]/,
  '--name1': /^[^-]/,
  '--name2': /^[^-]/,
};

function joinWords({ long }: Option, words: readonly string[]): string {
  const text = words.join(' ');
  if (long === '--names' && !/[,，、]/.test(text)) return words.join(',');
  return long === '--size' && !/[x×]/i.test(text) ? words.join('x') : text;
}

/** Spells commands, flags and fixed values as the program declares them. */
export function tidyArguments(program: Command, words: readonly string[]): string[] {
  const builtIn = program.createHelp().visibleOptions(program);
  const options = [...builtIn, ...program.commands.flatMap((command) => command.options)];
  const commands = ['help', ...program.commands.map((command) => command.name())];
  const tidy: string[] = [];
  let expectsCommand = true;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    const flag = flagOf(word, options);
    if (flag) {
      const first = /=([^]*)/.exec(word)?.[1] ?? (flag.required ? words[++at] : undefined);
      const more: string[] = [];
      while (MORE_WORDS[flag.long!]?.test(foldTyped(words[at + 1] ?? ''))) more.push(words[++at]!);
      const value = first === undefined ? undefined : joinWords(flag, [first, ...more]);
      tidy.push(`${flag.long}${value === undefined ? '' : `=${valueOf(flag, value, options)}`}`);
    } else if (word === '--') {
      // pnpm and yarn pass on the `--` that npm keeps. Before anything else, it still ends the flags.
      const isStray = expectsCommand || flagOf(words[at + 1] ?? '', options);
      if (!isStray) return [...tidy, ...words.slice(at)];
    } else if (/^-\S*\s/.test(word)) {
      // No flag holds a space: this is pasted text, such as an item of a list.
      tidy.push(` ${word}`);
    } else {
      const name = typedWords(word);
      tidy.push(expectsCommand && commands.includes(name) ? name : word);
      expectsCommand &&= name === 'help';
    }
  }
  return tidy;
}

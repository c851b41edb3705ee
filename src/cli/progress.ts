export interface Progress {
  readonly show: (done: number) => void;
  /** Writes lines that stay. */
  readonly note: (lines: readonly string[]) => void;
}

/** Reports on standard error: one line rewritten on a terminal, and elsewhere a line now and then. */
export function progressOf(games: number, plain = false): Progress {
  const inPlace = process.stderr.isTTY && !plain;
  const pause = inPlace ? 100 : 5000;
  const lineFor = (done: number): string => `Played ${done} of ${games} games`;
  const clear = (): void => {
    if (inPlace) process.stderr.write(`\r${' '.repeat(lineFor(games).length)}\r`);
  };
  let shownAt = performance.now();
  return {
    show(done) {
      if (done === games) return clear();
      if (performance.now() - shownAt < pause) return;
      shownAt = performance.now();
      process.stderr.write(inPlace ? `\r${lineFor(done)}` : `${lineFor(done)}\n`);
    },
    note(lines) {
      clear();
      process.stderr.write(`${lines.join('\n')}\n`);
    },
  };
}

type LineFor = (words: string) => string;

let lineFor: LineFor | null = (words) => `battleship ${words}`;

/** For the program to say how this copy was started, since `battleship` may not be installed. Null where nothing is typed. */
export function setCommandLine(build: LineFor | null): void {
  lineFor = build;
}

export function hasCommandLine(): boolean {
  return lineFor !== null;
}

/** The line that a hint tells the player to type, for a command's words. */
export function commandLine(words: string): string {
  return lineFor?.(words) ?? words;
}

/** To follow a sentence: these words and a line to type, where there is such a thing. */
export function suggestion(lead: string, words: string): string {
  return lineFor ? ` ${lead} ${lineFor(words)}` : '';
}

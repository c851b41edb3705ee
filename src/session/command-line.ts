let lineFor = (words: string): string => `battleship ${words}`;

/** The line that a hint tells the player to type, for a command's words. */
export function commandLine(words: string): string {
  return lineFor(words);
}

/** For the program to say how this copy was started, since `battleship` may not be installed. */
export function setCommandLine(build: typeof lineFor): void {
  lineFor = build;
}

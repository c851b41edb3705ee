import { expect } from '@jest/globals';
import { run, scratchFolder } from './program.js';

/** What plain mode says to these lines, as in `A1; scores 1`. It must exit cleanly. */
export async function script(args: string, lines: string, folder = scratchFolder()) {
  const words = [...args.split(' ').filter(Boolean), '--saves', folder];
  const { status, stdout, stderr } = await run(words, lines.split(/; ?/));
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

/** The text has a line for each of these, in this order: that very line, or one that matches. */
export function expectLines(text: string, wanted: (string | RegExp)[]) {
  const lines = text.split('\n');
  let from = 0;
  for (const one of wanted) {
    const matches = (line: string) => (typeof one === 'string' ? line === one : one.test(line));
    const found = lines.findIndex((line, at) => at >= from && matches(line));
    if (found < 0) throw new Error(`No line "${one}" in:\n${lines.slice(from).join('\n')}`);
    from = found + 1;
  }
}

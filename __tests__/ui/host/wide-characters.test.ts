import { expect, test } from '@jest/globals';
import stringWidth from 'string-width';
import { firedIn, KEY, onTerminal, PROGRAM } from '../../support/full-screen.js';
import { scratchFolder } from '../../support/program.js';

/** The game on a terminal that answers questions, and draws ambiguous characters as it is told. */
function startOn(ambiguousIsNarrow: boolean) {
  const saves = scratchFolder();
  const game = 'new --seed 1 --placement random --names 山田,José --saves'.split(' ');
  const terminal = onTerminal(process.execPath, [PROGRAM, ...game, saves], {
    columns: 120,
    rows: 36,
  });
  const wcwidth = (code) => stringWidth(String.fromCodePoint(code), { ambiguousIsNarrow });
  const { unicode } = terminal.screen;
  unicode.register({ version: 'test', wcwidth, charProperties: (code) => wcwidth(code) << 1 });
  unicode.activeVersion = 'test';
  terminal.screen.onData((answer) => terminal.send(answer));
  return { terminal, saves };
}

test('where ambiguous characters are wide, every column is drawn, in narrow ones', async () => {
  const { terminal, saves } = startOn(false);
  await terminal.sees('Jose');
  await terminal.press(KEY.right + KEY.enter, 'fires at B1');
  expect(terminal.text).toContain('山田');
  expect(terminal.text.replaceAll('山田', '')).toMatch(/^[\n -~]+$/);
  expect(terminal.text).toMatch(/(A +B +C +D +E +F +G +H +I +J.*){2}/);
  expect(firedIn(saves)).toEqual(['B1']);
});

test("elsewhere the terminal's answer changes nothing", async () => {
  const { terminal } = startOn(true);
  await terminal.sees('José');
  await terminal.press(KEY.right + KEY.enter, 'fires at B1');
  expect(terminal.text).toMatch(/José[^]*─/);
  expect(terminal.text).not.toContain('·■▀─←');
});

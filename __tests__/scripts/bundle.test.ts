import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { bundle, PROGRAM } from '../../scripts/bundle.js';
import { onTerminal } from '../support/full-screen.js';
import { holds } from '../support/games.js';
import { scratchFolder } from '../support/program.js';

// Where the built program differs from the source that the other tests import.

test('the quick string-width gives the widths that the library gives', async () => {
  const module = { exports: {} };
  const { text } = await bundle('scripts/quick-string-width.js', { format: 'cjs' });
  new Function('module', text)(module);
  const drawn = fc.constantFrom(...'a é·─▀◀…山\u0301', '🚢', '\x1b[38;2;1;2;3m', '\x1b[0m');
  const anyText = fc.oneof(fc.string({ unit: drawn }), fc.string({ unit: 'binary' }));
  const options = fc.constantFrom(undefined, { ambiguousIsNarrow: false });
  holds(
    fc.property(anyText, options, (line, how) => {
      expect(module.exports.default(line, how)).toBe(stringWidth(line, how));
    }),
    500,
  );
});

test("the full screen is laid out without loading Node's HTTP client", async () => {
  const saves = scratchFolder();
  const spy = join(saves, 'spy.cjs');
  const loaded = `process.moduleLoadList.filter((name) => /undici|http/.test(name))`;
  writeFileSync(spy, `process.on('exit', () => console.log('Loaded:', ${loaded}))`);
  const terminal = onTerminal(process.execPath, ['-r', spy, PROGRAM, '--saves', saves]);
  await terminal.sees('New game');
  await terminal.press('\x03', 'Loaded:');
  expect(terminal.text).toContain('Loaded: []');
});

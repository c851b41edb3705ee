import { describe, expect, it } from '@jest/globals';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { colorDepthOf } from '../../src/terminal/color-depth.js';
import { parseLine } from '../../src/terminal/glyphs.js';
import { Painter } from '../../src/terminal/painter.js';
import { isSimple } from '../../src/terminal/simple-text.js';

const BASE = { ink: 0, surface: 0, bold: false };
const FINISH = { inks: ['37', '31', '32'], surfaces: ['40', '41', '42'], standIn: () => undefined };
const WIDTH = 8;

const piece = fc.tuple(fc.constantFrom('a', ' ', '·', '■', '山', 'é'), fc.nat(2), fc.nat(2));
const line = fc.array(piece, { maxLength: WIDTH / 2 }).map((pieces) => {
  const text = pieces.map(
    ([char, ink, surface]) => `\x1b[38;5;${ink}m\x1b[48;5;${surface}m${char}`,
  );
  return parseLine(`${text.join('')}\x1b[0m${' '.repeat(WIDTH)}`, BASE).slice(0, WIDTH);
});
const frame = fc.array(line, { minLength: 3, maxLength: 3 });

describe('the painter', () => {
  it('leaves a terminal showing the last of any run of frames', async () => {
    const property = fc.asyncProperty(fc.array(frame, { minLength: 1 }), async (frames) => {
      const screen = new xterm.Terminal({ cols: WIDTH, rows: 3, allowProposedApi: true });
      const painter = new Painter();
      const output = frames.map((one) => painter.paint(one, FINISH)).join('');
      await new Promise<void>((resolve) => screen.write(`\x1b[?7l${output}`, resolve));
      for (const [y, row] of frames.at(-1)!.entries()) {
        for (const [x, { char, ink, surface }] of row.entries()) {
          const cell = screen.buffer.active.getLine(y)!.getCell(x)!;
          if (char === '') continue;
          expect([cell.getChars(), cell.getBgColor()]).toEqual([char, surface]);
          if (char !== ' ') expect(cell.getFgColor()).toBe([7, 1, 2][ink]);
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('writes only what changed, and nothing for the same frame', () => {
    const painter = new Painter();
    painter.paint([parseLine('abcdef', BASE)], FINISH);
    const changed = [parseLine('abXdef', BASE)];
    expect(painter.paint(changed, FINISH)).toBe('\x1b[?2026h\x1b[1;3HX\x1b[?2026l');
    expect(painter.paint(changed, FINISH)).toBe('');
  });

  it('lets no control character through', () => {
    const chars = parseLine('a\x07\x1b]0;x\x9bb', BASE).map((glyph) => glyph.char);
    expect(chars.join('')).not.toMatch(/\p{Cc}/u);
  });
});

it('calls simple only characters of one column that join nothing', () => {
  const chars = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
  const simple = chars.filter(isSimple);
  expect(simple).toEqual(expect.arrayContaining([...'aé·■▶─█…']));
  expect(simple.filter((char) => stringWidth(`a${char}${char}`) !== 3)).toEqual([]);
});

it.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true' }, 'linux', 'true'],
  [{ TERM: 'tmux-256color' }, 'linux', '256'],
  [{ TERM: 'xterm-256color' }, 'darwin', '256'],
  [{ TERM: 'screen', COLORTERM: 'truecolor', STY: '1.pts-0' }, 'linux', '256'],
  [{ TERM: 'xterm-256color', COLORTERM: '24bit', STY: '1.pts-0' }, 'linux', '256'],
  [{ TERM: 'screen.xterm-kitty' }, 'linux', '256'],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor', TMUX: 'socket,1,0' }, 'linux', 'true'],
  [{ TERM: 'linux' }, 'linux', '16'],
  [{ TERM: 'vt100' }, 'linux', 'none'],
  [{}, 'win32', 'true'],
] as const)('gives %j on %s a colour depth of %s', (env, platform, depth) => {
  expect(colorDepthOf(env, platform)).toBe(depth);
});

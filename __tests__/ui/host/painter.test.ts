import { describe, expect, it } from '@jest/globals';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { glyphsOf } from '../../../src/ui/host/glyphs.js';
import { colorDepthOf } from '../../../src/ui/host/node-terminal.js';
import { Painter } from '../../../src/ui/host/painter.js';
import { isSimple } from '../../../src/ui/host/simple-text.js';

const PALETTE = { page: { foreground: '37', background: '40' }, standIn: () => undefined };
const WIDTH = 8;

const piece = fc.tuple(fc.constantFrom('a', ' ', '·', '■', '山', 'é'), fc.nat(2), fc.nat(2));
const line = fc.array(piece, { maxLength: WIDTH / 2 }).map((pieces) => {
  const text = pieces.map(([char, front, back]) => `\x1b[3${front}m\x1b[4${back}m${char}`);
  return glyphsOf(text.join(''), WIDTH);
});
const frame = fc.array(line, { minLength: 3, maxLength: 3 });

describe('the painter', () => {
  it('leaves a terminal showing the last of any run of frames', async () => {
    const property = fc.asyncProperty(fc.array(frame, { minLength: 1 }), async (frames) => {
      const screen = new xterm.Terminal({ cols: WIDTH, rows: 3, allowProposedApi: true });
      const painter = new Painter();
      const output = frames.map((one) => painter.paint(one, PALETTE)).join('');
      await new Promise<void>((resolve) => screen.write(`\x1b[?7l${output}`, resolve));
      for (const [y, row] of frames.at(-1)!.entries()) {
        for (const [x, { char, foreground, background }] of row.entries()) {
          const cell = screen.buffer.active.getLine(y)!.getCell(x)!;
          if (char === '') continue;
          expect([cell.getChars(), cell.getBgColor()]).toEqual([
            char,
            Number(background || 40) - 40,
          ]);
          if (char !== ' ') expect(cell.getFgColor()).toBe(Number(foreground || 37) - 30);
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('writes only what changed, and nothing for the same frame', () => {
    const painter = new Painter();
    painter.paint([glyphsOf('abcdef', WIDTH)], PALETTE);
    const changed = [glyphsOf('abXdef', WIDTH)];
    expect(painter.paint(changed, PALETTE)).toBe('\x1b[?2026h\x1b[1;3HX\x1b[?2026l');
    expect(painter.paint(changed, PALETTE)).toBe('');
  });

  it("shows the terminal's own cursor at a caret, and only there", () => {
    const painter = new Painter();
    const frame = [glyphsOf('ab_', WIDTH)];
    expect(painter.paint(frame, PALETTE, { x: 2, y: 0 })).toContain('\x1b[1;3H\x1b[?25h');
    expect(painter.paint(frame, PALETTE)).toBe('\x1b[?2026h\x1b[?25l\x1b[?2026l');
  });

  it.each([
    [PALETTE, [true, 2]],
    [{ ...PALETTE, page: null }, [true, -1]],
  ])('keeps inverse, and colour where there is any', async (palette, expected) => {
    const screen = new xterm.Terminal({ cols: WIDTH, rows: 1, allowProposedApi: true });
    const frame = [glyphsOf('\x1b[7m\x1b[32ma\x1b[39m\x1b[27mb', WIDTH)];
    await new Promise((resolve) => screen.write(new Painter().paint(frame, palette), resolve));
    const [a, b] = [0, 1].map((x) => screen.buffer.active.getLine(0)!.getCell(x)!);
    expect([a.isInverse() !== 0 && b.isInverse() === 0, a.getFgColor()]).toEqual(expected);
  });

  it('lets no control character through', () => {
    const chars = glyphsOf('a\x07\x1b]0;x\x9bb', WIDTH).map((glyph) => glyph.char);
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

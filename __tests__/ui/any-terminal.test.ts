import { describe, expect, it } from '@jest/globals';
import { firedIn, KEY, launch, savesIn } from '../support/full-screen.js';
import { scratchFolder } from '../support/program.js';

const BATTLE = 'new --rules tabletop --placement random --seed 1';

/** The parameters of every style code written. */
const stylesIn = (output: string) =>
  output.split('\x1b[').flatMap((code) => /^([\d;]*)m/.exec(code)?.[1] ?? []);

describe('input', () => {
  it('counts each of 200 keys in one burst, across changes of screen', async () => {
    const saves = scratchFolder();
    const terminal = await launch(saves, '');
    const wander = (KEY.right + KEY.down + KEY.left + KEY.up).repeat(45);
    const aim = KEY.right.repeat(4) + KEY.down.repeat(6);
    await terminal.press(
      `\r${KEY.down}${KEY.left.repeat(2)}\rx5${KEY.up}\rx5${wander}${aim}\r`,
      'fires at E7',
    );
    expect(firedIn(saves)).toEqual(['E7']);
  });

  it('never fires on a paste, an unknown sequence or a resize', async () => {
    const saves = scratchFolder();
    const terminal = await launch(saves, BATTLE);
    terminal.send('\x1b[200~ 1B7\r\rq\x1b[201~', '\x1b[29;5~\x1b[13;2u\x1b[1 q\x1b]11;a b\x07');
    for (const [columns, rows, shown] of [
      [1, 1, 'T'],
      [39, 16, 'Too small'],
      [300, 100, 'Player 2 fires here'],
      [40, 16, 'Player 1 to fire'],
      [80, 24, 'Player 2 fires here'],
    ] as const) {
      terminal.resize(columns, rows);
      await terminal.sees(shown);
    }
    await terminal.press(KEY.down, 'Aim: A2');
    expect(firedIn(saves)).toEqual([]);
    await terminal.press('1\x1b[200~c 4\r\x1b[201~', 'at: c 4');
    expect(firedIn(saves)).toEqual([]);
    await terminal.press(KEY.enter, 'fires at C4');
  });

  it('aims with one click and fires with the next', async () => {
    const saves = scratchFolder();
    const terminal = await launch(saves, `${BATTLE} --no-color`);
    const y = terminal.lines.findIndex((line) => line.includes('[·]'));
    const x = terminal.lines[y].indexOf('[·]') + 1;
    terminal.click(x + 3, y + 6);
    await terminal.sees('Aim: B7');
    expect(firedIn(saves)).toEqual([]);
    terminal.click(x + 3, y + 6);
    await terminal.sees('fires at B7');
  });

  it('leaves the mouse alone with --no-mouse', async () => {
    const terminal = await launch(scratchFolder(), `${BATTLE} --no-mouse`);
    expect(terminal.screen.modes.mouseTrackingMode).toBe('none');
  });
});

describe('output', () => {
  it('draws in colour with CI set, and never clears the screen', async () => {
    const terminal = await launch(scratchFolder(), BATTLE, { env: { CI: 'true' } });
    await terminal.press(KEY.down + KEY.enter, 'fires at A2');
    expect(stylesIn(terminal.output).join()).toContain('48;2;');
    for (const clear of ['[2J', '[3J', 'c']) expect(terminal.output).not.toContain(`\x1b${clear}`);
  });

  it.each([
    ['--no-color', {}],
    ['', { NO_COLOR: '1' }],
  ])('has no colour with %j %j', async (flag, env) => {
    const terminal = await launch(scratchFolder(), `${BATTLE} ${flag}`, { env });
    expect(new Set(stylesIn(terminal.output))).toEqual(new Set(['0', '1', '22']));
    expect(terminal.text).toContain('[·]');
  });

  it.each(['dark', 'light', 'colorblind'])('keeps the %s theme to 16 colours', async (theme) => {
    const env = { TERM: 'xterm', COLORTERM: '' };
    const terminal = await launch(scratchFolder(), `${BATTLE} --theme ${theme}`, { env });
    const codes = stylesIn(terminal.output).flatMap((style) => style.split(';'));
    expect(codes.filter((code) => !/^(0|1|22|(3|4|9|10)[0-7])$/.test(code))).toEqual([]);
    expect(new Set(codes).size).toBeGreaterThan(6);
  });

  it.each([
    ['--ascii', {}],
    ['', { LANG: 'en_US.ISO-8859-1' }],
    ['', { LC_ALL: 'C' }],
  ])('writes only ASCII with %j %j', async (flag, env) => {
    const terminal = await launch(scratchFolder(), `new --vs easy --names Zoë ${flag}`, { env });
    await terminal.press(`x5${KEY.down}${KEY.enter}`, 'Zoe fires at A2');
    await terminal.press(`${KEY.escape}${KEY.up.repeat(3)}${KEY.end}${KEY.enter}`, 'New game');
    expect(terminal.output).not.toMatch(/\P{ASCII}/u);
    expect(terminal.text).not.toMatch(/\?(?! help)/);
  });

  it('aligns names in any script, and drops their control characters', async () => {
    const saves = scratchFolder();
    const terminal = await launch(
      saves,
      `${BATTLE} --names 山田太郎,Zoe\u0308\x1b]0;x\x07\x9b --no-color`,
    );
    const { active } = terminal.screen.buffer;
    const columnsOf = (y: number, chars: string) =>
      Array.from({ length: 80 }, (_, x) => x).filter((x) =>
        chars.includes(active.getLine(y).getCell(x).getChars() || '-'),
      );
    const top = terminal.lines.findIndex((line) => line.includes('山田太郎 fires here'));
    expect(columnsOf(top, '┏┓╭╮')).toHaveLength(4);
    expect(columnsOf(top, '┏┓╭╮')).toEqual(columnsOf(top + 1, '┃│'));
    for (const control of ['\x1b]', '\x07', '\x9b']) expect(terminal.output).not.toContain(control);
    expect(savesIn(saves)[0].players[1].name).toBe('Zoë]0;x');
  });
});

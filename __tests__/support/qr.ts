import { spawnSync } from 'node:child_process';
import { findProgram } from '../../scripts/page/browser.js';

export const HAS_ZBAR = Boolean(findProgram('zbarimg'));

const PIXELS = 4;

/** A character, and whether each of its two colours is light. */
interface Cell {
  char: string;
  isInkLight: boolean;
  isPaperLight: boolean;
}

export const isLight = (rgb: number[]) => rgb[0] + rgb[1] + rgb[2] > 384;

/** What `zbarimg` reads from a picture of the whole screen. Letters are left blank. */
export function scan(rows: Cell[][]) {
  const halves = rows.flatMap((row) =>
    ['▀█', '▄█'].map((inked) =>
      row.map((cell) => (inked.includes(cell.char) ? cell.isInkLight : cell.isPaperLight)),
    ),
  );
  const enlarged = <T>(list: T[]) => list.flatMap((one) => Array<T>(PIXELS).fill(one));
  const pixels = enlarged(halves).flatMap((row) => enlarged(row).map((light) => 255 * +light));
  const header = `P5 ${rows[0].length * PIXELS} ${halves.length * PIXELS} 255\n`;
  const input = Buffer.concat([Buffer.from(header), Buffer.from(pixels)]);
  const args = ['--quiet', '--raw', '--nodbus', 'pgm:-'];
  return spawnSync('zbarimg', args, { input, encoding: 'utf8' }).stdout.trim();
}

/** Of a pseudo-terminal in full colour. */
export function scanTerminal({ screen }) {
  const isLit = (color: number) => isLight([color >> 16, (color >> 8) & 255, color & 255]);
  return scan(
    Array.from({ length: screen.rows }, (_, y) =>
      Array.from({ length: screen.cols }, (_, x) => {
        const cell = screen.buffer.active.getLine(y).getCell(x);
        const [isInkLight, isPaperLight] = [cell.getFgColor(), cell.getBgColor()].map(isLit);
        return { char: cell.getChars() || ' ', isInkLight, isPaperLight };
      }),
    ),
  );
}

import { onGrid, type Cell } from '../../game/cell.js';
import type { Shot } from '../../game/chart.js';
import type { Volley } from '../../game/game.js';
import type { Seat } from '../../game/seat.js';
import { cellsOf } from '../../game/ship.js';
import type { Look, Looks } from '../board/looks.js';
import type { Color } from '../look/themes.js';

const FRAME_MS = 70;

const FLASH: Partial<Look> = { face: 'burst', ink: 'fire', surface: 'onFire', bold: true };
const BLAZE: Partial<Look> = { face: 'burst', ink: 'onAccent', surface: 'flame', bold: true };
const STRUCK: Partial<Look> = { face: 'hit', ink: 'onFire', surface: 'fire' };
const PLUME: Partial<Look> = { face: 'burst', ink: 'foam', surface: 'splash', bold: true };
const SWELL: Partial<Look> = { face: 'wave', ink: 'foam', surface: 'splash' };

const AROUND: readonly Cell[] = [
  { col: -1, row: 0 },
  { col: 1, row: 0 },
  { col: 0, row: -1 },
  { col: 0, row: 1 },
];

/** For each frame, what becomes of the cell that was struck. */
const SPLASH = [PLUME, PLUME, SWELL, SWELL];
const BLAST = [FLASH, BLAZE, FLASH, BLAZE];
const SINKING = [FLASH, BLAZE, BLAZE, SWELL, SWELL];

/** A ring passes through open water only: it must never cover a result. */
function ring(looks: Looks, { col, row }: Cell, ink: Color): void {
  for (const step of AROUND) {
    const cell = { col: col + step.col, row: row + step.row };
    if (onGrid(looks.rules, cell) && looks.at(cell).face === 'water')
      looks.change(cell, { face: 'wave', ink });
  }
}

/** A sinking runs along the ship from the last shot. */
function cuesOf(shot: Shot): { cell: Cell; delay: number; film: readonly Partial<Look>[] }[] {
  if (shot.result !== 'sunk' || !shot.wreck) {
    return [{ cell: shot.cell, delay: 0, film: shot.result === 'miss' ? SPLASH : BLAST }];
  }
  return cellsOf(shot.wreck).map((cell) => {
    const apart = Math.abs(cell.col - shot.cell.col) + Math.abs(cell.row - shot.cell.row);
    return { cell, delay: Math.min(apart, 5), film: SINKING };
  });
}

function lengthOf({ shots }: Volley): number {
  return Math.max(...shots.flatMap(cuesOf).map(({ delay, film }) => delay + film.length));
}

/** Splashes, blasts and sinkings: drawn over results that are already final, so nothing waits. */
export class Effects {
  private playing: { volley: Volley; frame: number }[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onFrame: () => void) {}

  play(volley: Volley): void {
    this.playing.push({ volley, frame: 0 });
    this.timer ??= setInterval(() => this.advance(), FRAME_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.playing = [];
  }

  draw(looks: Looks, shooter: Seat): void {
    for (const { volley, frame } of this.playing.filter((one) => one.volley.seat === shooter)) {
      for (const shot of volley.shots) {
        if (frame === 1 || frame === 2)
          ring(looks, shot.cell, shot.result === 'miss' ? 'foam' : 'flame');
        for (const { cell, delay, film } of cuesOf(shot)) {
          const look = frame < delay ? STRUCK : film[frame - delay];
          if (look) looks.change(cell, look);
        }
      }
    }
  }

  private advance(): void {
    this.playing = this.playing
      .map(({ volley, frame }) => ({ volley, frame: frame + 1 }))
      .filter(({ volley, frame }) => frame < lengthOf(volley));
    if (this.playing.length === 0) this.stop();
    this.onFrame();
  }
}

import { allCells, indexOf, onGrid, type Cell } from '../../game/cell.js';
import { isBesideWreck, type Chart } from '../../game/chart.js';
import type { Draft } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import { cellsOf, type Ship } from '../../game/ship.js';
import { heatLevel } from '../../text/grids.js';
import type { Color } from '../look/themes.js';
import type { Face } from './faces.js';

/** How one cell is drawn. Its face alone tells its state; colour only adds to it. */
export interface Look {
  readonly face: Face | { readonly level: number; readonly share: number };
  readonly ink: Color;
  /** The sea, where there is none. */
  readonly surface?: Color;
  readonly bold?: boolean;
  /** Shapes the surface as a piece of a ship, which may go on into the cells beside it. */
  readonly hull?: { readonly left: boolean; readonly right: boolean };
  /** What shows around a hull, if not the sea. */
  readonly sea?: Color;
  readonly brackets?: 'cursor' | 'advice';
}

const ALONE = { left: false, right: false };

export const LOOKS = {
  water: { face: 'water', ink: 'ripple' },
  empty: { face: 'empty', ink: 'ripple', surface: 'calm' },
  miss: { face: 'miss', ink: 'foam' },
  hit: { face: 'hit', ink: 'onFire', surface: 'fire', bold: true, hull: ALONE },
  sunk: { face: 'sunk', ink: 'onWreck', surface: 'wreck', hull: ALONE },
  ship: { face: 'ship', ink: 'deck', surface: 'hull', hull: ALONE },
  marked: { face: 'marked', ink: 'onAccent', surface: 'accent', bold: true, hull: ALONE },
  fits: { face: 'ghost', ink: 'onAccent', surface: 'good' },
  clash: { face: 'clash', ink: 'onAccent', surface: 'bad', bold: true },
} as const satisfies Record<string, Look>;

/** A look for each cell of a grid, built up in layers. */
export class Looks {
  private readonly looks: Look[];

  constructor(readonly rules: Rules) {
    this.looks = new Array<Look>(rules.width * rules.height).fill(LOOKS.water);
  }

  at(cell: Cell): Look {
    return this.looks[indexOf(this.rules, cell)]!;
  }

  set(cell: Cell, look: Look): void {
    if (onGrid(this.rules, cell)) this.looks[indexOf(this.rules, cell)] = look;
  }

  change(cell: Cell, changes: Partial<Look>): void {
    if (onGrid(this.rules, cell)) this.set(cell, { ...this.at(cell), ...changes });
  }

  /** An intact ship gets pointed ends, which tell two touching ships apart. */
  lay(ship: Ship, look: Look): void {
    const across = ship.direction === 'across';
    const [bow, stern]: Face[] = across ? ['west', 'east'] : ['north', 'south'];
    const last = ship.length - 1;
    for (const [step, cell] of cellsOf(ship).entries()) {
      const end = look.face === 'ship' && last > 0 && (step === 0 ? bow : step === last && stern);
      const hull = { left: across && step > 0, right: across && step < last };
      const under = this.at(cell);
      const sea = under.hull ? under.sea : under.surface;
      this.set(cell, { ...look, face: end || look.face, hull, sea });
    }
  }

  /** Shades every unfired cell by its share; a ship that is shown keeps its outline. */
  heat(shares: readonly number[], chart?: Chart): void {
    const largest = Math.max(...shares);
    for (const [index, share] of shares.entries()) {
      const level = heatLevel(share, largest);
      const look = this.looks[index]!;
      if (chart && chart.marks[index] !== 'unknown') continue;
      const heated: Look = level === 0 ? LOOKS.empty : heatLook(level, share, largest);
      const { face, surface: sea } = heated;
      this.looks[index] = look.hull ? { ...look, face, sea, bold: true } : heated;
    }
  }
}

export function heatLook(level: number, share: number, largest: number): Look {
  // The bright shades are kept for the top of a map, and for a map with good odds on it.
  const brightness = ((level - 1) / 8) ** 2 * Math.min(1, 0.4 + 2 * largest);
  const step = (1 + Math.round(4 * brightness)) as 1 | 2 | 3 | 4 | 5;
  return { face: { level, share }, ink: step < 4 ? 'onCold' : 'onAccent', surface: `heat${step}` };
}

/** One player's waters: the ships that may be shown, and the shots that were fired there. */
export function watersOf(rules: Rules, fleet: Draft, chart: Chart): Looks {
  const looks = new Looks(rules);
  if (rules.spacing === 'apart' && chart.wrecks.some(Boolean)) {
    for (const cell of allCells(rules)) {
      if (isBesideWreck(rules, chart, cell)) looks.set(cell, LOOKS.empty);
    }
  }
  for (const ship of fleet) if (ship) looks.lay(ship, LOOKS.ship);
  for (const { cell, result } of chart.shots) {
    const under = looks.at(cell);
    const look = result === 'miss' ? LOOKS.miss : { ...LOOKS.hit, hull: under.hull ?? ALONE };
    looks.set(cell, { ...under, ...look });
  }
  for (const wreck of chart.wrecks) if (wreck) looks.lay(wreck, LOOKS.sunk);
  return looks;
}

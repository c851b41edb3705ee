import { cellAt, type Cell } from '../../game/cell.js';
import { pick, type Random } from '../../game/random.js';
import { perRules, type Rules } from '../../game/rules.js';
import { readChart } from './evidence.js';
import { overEachCell, placementTable, spread, type Placement } from './placements.js';
import { callVolley, type ShotRequest, type Strategy } from './strategy.js';

/** A placement over one more open hit outweighs all the placements that are not. */
export const HIT_WEIGHT = 1000;

/** Like ships afloat, and the placements left to them. */
interface Afloat {
  readonly ships: number;
  readonly placements: readonly Placement[];
}

const allOver = perRules((rules) => overEachCell(rules, placementTable(rules).all));

/** How thickly placements lie over the grid, each ship taken alone. */
export class Density {
  readonly byCell: Float64Array;
  readonly byPlacement: Float64Array;

  constructor(
    private readonly rules: Rules,
    afloat: readonly Afloat[],
    hits: readonly number[],
  ) {
    this.byCell = new Float64Array(rules.width * rules.height);
    this.byPlacement = new Float64Array(placementTable(rules).all.length);
    for (const { ships, placements } of afloat) {
      const share = ships / placements.length;
      for (const { id, cells } of placements) {
        let weight = 1;
        for (const hit of hits) if (cells.includes(hit)) weight *= HIT_WEIGHT;
        this.byPlacement[id] = share * weight;
      }
      spread(this.byCell, placements, this.byPlacement);
    }
  }

  /** Multiplies the weight of each placement over the cell, which is far quicker than a recount. */
  scale(cell: number, factor: number): void {
    for (const { id, cells } of allOver(this.rules)[cell]!) {
      const change = this.byPlacement[id]! * (factor - 1);
      if (change === 0) continue;
      this.byPlacement[id]! += change;
      for (let step = 0; step < cells.length; step++) this.byCell[cells[step]!]! += change;
    }
  }
}

/** The textbook shooter, which fires where the placements are densest. */
export function densityVolley({ rules, chart, count }: ShotRequest, random: Random): Cell[] {
  const { groups, hits } = readChart(rules, chart);
  const afloat = groups.map(({ ships, struck, hidden }) => ({
    ships,
    placements: hidden.concat(struck),
  }));
  const density = new Density(rules, afloat, hits).byCell;
  const strategy: Strategy = {
    favourites(open) {
      const most = Math.max(...open.map((cell) => density[cell]!));
      return open.filter((cell) => density[cell] === most);
    },
    isWasted: () => false,
  };
  const volley = callVolley(strategy, chart, count, (tied) => pick(random, tied));
  return volley.map((cell) => cellAt(rules, cell));
}

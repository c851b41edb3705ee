import { cellAt, type Cell } from '../game/cell.js';
import { pick, type Random } from '../game/random.js';
import { callVolley, type Aim, type Sight } from '../opponent/aim.js';
import { readChart } from '../opponent/evidence.js';

// A placement over one more open hit outweighs all the placements that are not.
const HIT_WEIGHT = 1000;

/** The textbook shooter: counts each ship's placements alone, and fires where they are densest. */
export function densityVolley({ rules, chart, count }: Sight, random: Random): Cell[] {
  const density = new Float64Array(chart.marks.length);
  for (const { ships, struck, hidden } of readChart(rules, chart).groups) {
    const share = ships / (struck.length + hidden.length);
    for (const { cells } of hidden) for (const cell of cells) density[cell]! += share;
    for (const { cells } of struck) {
      const hits = cells.filter((cell) => chart.marks[cell] === 'hit').length;
      for (const cell of cells) density[cell]! += share * HIT_WEIGHT ** hits;
    }
  }
  const aim: Aim = {
    favourites(open) {
      const most = Math.max(...open.map((cell) => density[cell]!));
      return open.filter((cell) => density[cell] === most);
    },
    isWasted: () => false,
  };
  const volley = callVolley(aim, chart, count, (tied) => pick(random, tied));
  return volley.map((cell) => cellAt(rules, cell));
}

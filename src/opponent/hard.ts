import type { Chart } from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import { beliefOf, chancesOf } from './belief.js';
import { readChart } from './evidence.js';
import type { Aim } from './aim.js';
import { unfiredCells } from './aim.js';

export function aimHard(rules: Rules, chart: Chart): Aim {
  const chances = chancesOf(beliefOf(readChart(rules, chart), { reach: 3000 }));
  return (called) => {
    const cells = unfiredCells(chart, called);
    const best = Math.max(...cells.map((cell) => chances[cell]!));
    return cells.filter((cell) => chances[cell]! >= best * (1 - 1e-9));
  };
}

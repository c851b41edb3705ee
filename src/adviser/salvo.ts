import { indexOf, sameCell, type Cell } from '../game/cell.js';
import { emptyChart, markAt, withShot, type Chart } from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import { adviceFor, type Advice, type Request } from './advice.js';

export interface SalvoAdvice extends Advice {
  /** Cells of this salvo that its own answers have since proven empty. Others take their place. */
  readonly withdrawn: readonly Cell[];
}

export interface SalvoRequest extends Request {
  readonly rules: Rules;
  readonly chart: Chart;
  /** How many of the chart's last shots belong to this salvo; `count` more are to come. */
  readonly answered: number;
}

/** A salvo is called whole and answered shot by shot, so what is left of it must stay as called. */
export function salvoAdviceFor({ rules, chart, answered, ...request }: SalvoRequest): SalvoAdvice {
  const fresh = adviceFor(rules, chart, request);
  if (answered === 0) return { ...fresh, withdrawn: [] };
  const before = chart.shots
    .slice(0, -answered)
    .reduce((known, shot) => withShot(rules, known, shot), emptyChart(rules));
  const called = adviceFor(rules, before, { ...request, count: answered + request.count }).cells;
  const open = called.filter((cell) => markAt(rules, chart, cell) === 'unknown');
  const isWater = (cell: Cell): boolean => fresh.certain[indexOf(rules, cell)] === 'water';
  const others = fresh.cells.filter((cell) => !open.some((one) => sameCell(one, cell)));
  const cells = [...open.filter((cell) => !isWater(cell)), ...others].slice(0, request.count);
  return { ...fresh, cells, withdrawn: open.filter(isWater) };
}

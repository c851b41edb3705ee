import { cellAt, formatCell, indexOf } from '../game/cell.js';
import { presetOf } from '../game/presets.js';
import { cellsOf } from '../game/ship.js';
import { rulesFlags } from '../text/rules.js';
import { Distribution } from './distribution.js';
import type { Hider, Manner, Plan, Shooter } from './plan.js';
import type { PlayedGame } from './play.js';

/** What `--json` prints: scripts rely on these names. Counts are of shots a game. */
export interface Report extends Manner {
  readonly level: Shooter;
  readonly rules: string;
  readonly options: string;
  readonly hider: Hider | 'file';
  readonly learn: boolean;
  readonly match: number | null;
  readonly seed: number;
  readonly games: number;
  readonly mean: number;
  readonly standardError: number | null;
  readonly median: number;
  readonly min: number;
  readonly max: number;
  /** Games by their number of shots. */
  readonly histogram: Readonly<Record<number, number>>;
  readonly meanVolleys: number;
  /** The cell that most often held a ship. */
  readonly busiestCell: { readonly cell: string; readonly share: number };
  readonly msPerMove: Readonly<Record<'mean' | 'median' | 'p99' | 'p999' | 'max', number>>;
}

export const rounded = (value: number): number => Number(value.toFixed(4));

export class ReportBuilder {
  private readonly shots = new Distribution();
  private readonly volleys = new Distribution();
  private readonly times = new Distribution();
  private readonly occupied: number[];

  constructor(private readonly plan: Plan) {
    this.occupied = new Array<number>(plan.rules.width * plan.rules.height).fill(0);
  }

  add({ fleet, shots, moveTimes }: PlayedGame): void {
    this.shots.add(shots.length);
    this.volleys.add(moveTimes.length);
    // To the microsecond, so that equal times share a count.
    for (const time of moveTimes) this.times.add(Math.round(time * 1000) / 1000);
    for (const cell of fleet.flatMap(cellsOf)) this.occupied[indexOf(this.plan.rules, cell)]!++;
  }

  report(): Report {
    const { shots, times, occupied } = this;
    const { level, rules, fleets, learn, match, expect, effort, seed, games } = this.plan;
    const error = shots.standardError();
    const busiest = Math.max(...occupied);
    return {
      level,
      rules: presetOf(rules),
      options: rulesFlags(rules),
      hider: typeof fleets === 'string' ? fleets : 'file',
      learn,
      match,
      expect,
      effort,
      seed,
      games,
      mean: rounded(shots.mean()),
      standardError: error === null ? null : rounded(error),
      median: shots.median(),
      min: shots.quantile(0),
      max: shots.quantile(1),
      histogram: Object.fromEntries(shots.entries()),
      meanVolleys: rounded(this.volleys.mean()),
      busiestCell: {
        cell: formatCell(cellAt(rules, occupied.indexOf(busiest))),
        share: rounded(busiest / games),
      },
      msPerMove: {
        mean: rounded(times.mean()),
        median: rounded(times.median()),
        p99: times.quantile(0.99),
        p999: times.quantile(0.999),
        max: times.quantile(1),
      },
    };
  }
}

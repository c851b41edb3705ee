import { cellAt, formatCell, indexOf } from '../../game/cell.js';
import { presetOf } from '../../game/presets.js';
import { weaponsOf, type Weapon } from '../../game/rules.js';
import { cellsOf, formatShip } from '../../game/ship.js';
import { table } from '../../text/columns.js';
import { rulesFlags } from '../../text/rules.js';
import { count, percent } from '../../text/words.js';
import { Distribution } from '../distribution.js';
import type { BenchPlan, Hider, SearchOptions, Shooter } from '../plans.js';
import type { PlayedGame } from './play.js';

/** What `--json` prints: scripts rely on these names. Counts are of shots a game. */
interface BenchReport extends SearchOptions {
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
  /** Only under rules with weapons: the mean uses of each in a game. */
  readonly weapons?: Readonly<Partial<Record<Weapon, number>>>;
  /** The cell that most often held a ship. */
  readonly busiestCell: { readonly cell: string; readonly share: number };
  readonly msPerMove: Readonly<Record<'mean' | 'median' | 'p99' | 'p999' | 'max', number>>;
}

export const rounded = (value: number): number => Number(value.toFixed(4));

export class BenchTally {
  games = 0;

  private readonly shots = new Distribution();
  private readonly volleys = new Distribution();
  private readonly times = new Distribution();
  private readonly uses = { strike: 0, bomb: 0, missile: 0 };
  private readonly occupied: number[];

  constructor(
    private readonly plan: BenchPlan,
    /** Is given a line of JSON for each game. */
    private readonly trace?: (line: string) => void,
  ) {
    this.occupied = new Array<number>(plan.rules.width * plan.rules.height).fill(0);
  }

  add({ fleet, shots, moveTimes, weaponsUsed }: PlayedGame): void {
    this.games++;
    this.shots.add(shots.length);
    this.volleys.add(moveTimes.length);
    for (const weapon of weaponsUsed) this.uses[weapon]++;
    // To the microsecond, so that equal times share a count.
    for (const time of moveTimes) this.times.add(Math.round(time * 1000) / 1000);
    for (const cell of fleet.flatMap(cellsOf)) this.occupied[indexOf(this.plan.rules, cell)]!++;
    this.trace?.(JSON.stringify({ fleet: fleet.map(formatShip), shots: shots.map(formatCell) }));
  }

  report(): BenchReport {
    const { games, shots, times, occupied } = this;
    const { level, rules, fleets, learn, match, expect, effort, seed } = this.plan;
    const error = shots.standardError();
    const busiest = Math.max(...occupied);
    const uses = weaponsOf(rules).map((one) => [one, rounded(this.uses[one] / games)] as const);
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
      ...(rules.weapons && { weapons: Object.fromEntries(uses) }),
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

// With the figures above it, the histogram fits an 80×24 terminal.
const MOST_BARS = 14;
const LONGEST_BAR = 50;

export function describeBench(report: BenchReport): string[] {
  const { level, games, seed, hider, standardError, busiestCell, msPerMove } = report;
  const rules = report.rules === 'custom' ? report.options : report.rules;
  const searchOptions = [
    ...(report.learn ? ['learning'] : []),
    ...(report.expect === 'people' ? ['expecting people'] : []),
    ...(report.effort > 1 ? [`at effort ${report.effort}`] : []),
  ];
  const shooter = searchOptions.length > 0 ? `${level}, ${searchOptions.join(', ')},` : level;
  const error = standardError === null ? '' : `, standard error ${standardError.toFixed(2)}`;
  const ms = (figure: keyof typeof msPerMove): string => `${msPerMove[figure].toFixed(2)} ms`;
  const isSalvo = report.meanVolleys !== report.mean;
  const uses = Object.entries(report.weapons ?? {}).map(
    ([name, mean]) => `${name} ${mean.toFixed(2)}`,
  );
  return [
    `${shooter} on ${rules}: ${count(games, 'game')}${inMatches(report.match)}, ${hider} fleets, seed ${seed}`,
    ...table([
      ['Shots', `mean ${report.mean.toFixed(2)}${error}`],
      ['', `median ${report.median}, fewest ${report.min}, most ${report.max}`],
      ...(isSalvo
        ? [[report.weapons ? 'Moves' : 'Salvos', `mean ${report.meanVolleys.toFixed(2)}`]]
        : []),
      ...(report.weapons ? [['Uses a game', uses.join(', ')]] : []),
      ['Time a move', `mean ${ms('mean')}, p99.9 ${ms('p999')}, longest ${ms('max')}`],
      ['Busiest cell', `${busiestCell.cell}, in ${percent(busiestCell.share)} of the fleets`],
    ]),
    '',
    ...histogramLines(report),
  ];
}

export function inMatches(match: number | null): string {
  return match !== null && match > 1 ? ` in matches of ${match}` : '';
}

function histogramLines({ histogram, min, max }: BenchReport): string[] {
  const width = Math.ceil((max - min + 1) / MOST_BARS);
  const bars = new Array<number>(Math.floor((max - min) / width) + 1).fill(0);
  for (const [shots, games] of Object.entries(histogram)) {
    bars[Math.floor((Number(shots) - min) / width)]! += games;
  }
  const tallest = Math.max(...bars);
  const rows = bars.map((games, at) => {
    const from = min + at * width;
    const bar = '#'.repeat(Math.ceil((games / tallest) * LONGEST_BAR));
    return [width > 1 ? `${from}-${from + width - 1}` : `${from}`, `${games}`, bar];
  });
  return table([['Shots', 'Games'], ...rows]);
}

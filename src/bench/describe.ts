import { formatCell } from '../game/cell.js';
import { formatShip } from '../game/ship.js';
import { count, percent } from '../text/words.js';
import { table } from '../text/columns.js';
import type { PlayedGame } from './play.js';
import type { Report } from './report.js';

// With the figures above it, the histogram fits an 80×24 terminal.
const MOST_BARS = 14;
const LONGEST_BAR = 50;

export function describeReport(report: Report): string[] {
  const { level, games, seed, hider, standardError, busiestCell, msPerMove } = report;
  const rules = report.rules === 'custom' ? report.options : report.rules;
  const manner = [
    ...(report.learn ? ['learning'] : []),
    ...(report.expect === 'people' ? ['expecting people'] : []),
    ...(report.effort > 1 ? [`at effort ${report.effort}`] : []),
  ];
  const shooter = manner.length > 0 ? `${level}, ${manner.join(', ')},` : level;
  const error = standardError === null ? '' : `, standard error ${standardError.toFixed(2)}`;
  const ms = (figure: keyof typeof msPerMove): string => `${msPerMove[figure].toFixed(2)} ms`;
  const isSalvo = report.meanVolleys !== report.mean;
  return [
    `${shooter} on ${rules}: ${count(games, 'game')}${inMatches(report.match)}, ${hider} fleets, seed ${seed}`,
    ...table([
      ['Shots', `mean ${report.mean.toFixed(2)}${error}`],
      ['', `median ${report.median}, fewest ${report.min}, most ${report.max}`],
      ...(isSalvo ? [['Salvos', `mean ${report.meanVolleys.toFixed(2)}`]] : []),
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

function histogramLines({ histogram, min, max }: Report): string[] {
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

export function traceLine({ fleet, shots }: PlayedGame): string {
  return JSON.stringify({ fleet: fleet.map(formatShip), shots: shots.map(formatCell) });
}

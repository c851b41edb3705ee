import type { Odds } from '../analysis/odds.js';
import type { PlayerSummary, ReviewedShot } from '../analysis/review.js';
import { cellAt, formatCell, type Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import { count, percent } from './words.js';

/** The chance that a shot had, against the shot that `hard` would have taken. */
export function describeChoice({ shot, chance, best, bestChance }: ReviewedShot): string {
  const had = `${formatCell(shot.cell)} had a chance of ${percent(chance)}`;
  return formatCell(best) === formatCell(shot.cell)
    ? `${had}; hard might fire there too.`
    : `${had}; hard would fire at ${formatCell(best)} (${percent(bestChance)}).`;
}

export function describeFault({ shot, fault, chance, best, bestChance }: ReviewedShot): string {
  const at = formatCell(shot.cell);
  switch (fault) {
    case 'beside-wreck':
      return `${at} lies beside a wreck, where no ship may be.`;
    case 'no-ship-fits':
      return `No remaining ship fits at ${at}.`;
    case 'left-a-hit':
      return `${at} left a hit unfinished: ${formatCell(best)} had ${percent(bestChance)}.`;
    case 'long-odds':
      return `${at} had only ${percent(chance)}, while ${formatCell(best)} had ${percent(bestChance)}.`;
    case null:
      return '';
  }
}

export function describeQuality({ quality }: PlayerSummary): string {
  return quality === null ? 'No shots fired' : `Shot quality ${Math.round(quality)} of 100`;
}

export function describeLuck({ hits, expectedHits }: PlayerSummary): string {
  const luck = Math.round((hits - expectedHits) * 10) / 10;
  const signed = `${luck < 0 ? '-' : '+'}${Math.abs(luck).toFixed(1)}`;
  return `Luck ${signed}: ${count(hits, 'hit')}, ${expectedHits.toFixed(1)} expected`;
}

export function describeSummary(summary: PlayerSummary): string {
  const luck = summary.shots.length > 0 ? ` ${describeLuck(summary)}.` : '';
  return `${describeQuality(summary)}.${luck}`;
}

/** Mean quality in each of at most `parts` stretches of the game. */
export function qualityOverTime({ shots }: PlayerSummary, parts: number): number[] {
  const length = Math.min(parts, shots.length);
  return Array.from({ length }, (_, part) => {
    const [from, to] = [part, part + 1].map((edge) => Math.floor((edge * shots.length) / length));
    const stretch = shots.slice(from, to);
    return stretch.reduce((sum, shot) => sum + shot.quality, 0) / stretch.length;
  });
}

function likeliestCells(rules: Rules, { chances }: Odds, most: number): [Cell, number][] {
  return [...chances.entries()]
    .filter(([, chance]) => chance > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([index, chance]) => [cellAt(rules, index), chance]);
}

export function describeOdds(rules: Rules, odds: Odds): string {
  const cells = likeliestCells(rules, odds, 3).map(
    ([cell, chance]) => `${formatCell(cell)} ${percent(chance)}`,
  );
  return `Likeliest${odds.exact ? '' : ' (estimated)'}: ${cells.join(', ')}.`;
}

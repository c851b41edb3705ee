import type { Grade } from '../../ai/coach/grade.js';
import { POOR_BELOW, type PlayerSummary } from '../../ai/coach/review.js';
import { sumOf } from '../../ai/coach/skill.js';
import type { Odds } from '../../ai/odds.js';
import { cellAt, formatCell, sameCell, type Cell } from '../../game/cell.js';
import type { Rules } from '../../game/rules.js';
import { count, percent } from '../words.js';

/** The chance that a shot had, against the shot that `hard` would have taken. */
export function describeChoice({ cell, chance, best, bestChance }: Grade): string {
  const had = `${formatCell(cell)} had a chance of ${percent(chance)}`;
  return sameCell(best, cell)
    ? `${had}; hard might fire there too.`
    : `${had}; hard would fire at ${formatCell(best)} (${percent(bestChance)}).`;
}

/** Empty unless the shot had under half the worth of the best. */
export function describeFault(grade: Grade): string {
  const { cell, quality, reason, chance, best, bestChance } = grade;
  if (quality >= POOR_BELOW) return '';
  const at = formatCell(cell);
  const better = `${formatCell(best)} had ${percent(bestChance)}`;
  if (reason?.kind === 'beside-wreck') return `${at} lies beside a wreck, where no ship may be.`;
  if (chance === 0) return `No remaining ship fits at ${at}.`;
  if (reason?.kind === 'left-a-hit') return `${at} left a hit unfinished: ${better}.`;
  return `${at} had only ${percent(chance)}, while ${better}.`;
}

/** Scripts read this mean, so it is told of a game too short for a skill score as well. */
function describeQuality({ score, shots }: PlayerSummary): string {
  if (score === null && shots.length === 0) return 'No shots fired';
  return `Shot quality ${Math.round(score ?? (100 * sumOf(shots, 'quality')) / shots.length)} of 100`;
}

function describeLuck({ hits, expectedHits }: PlayerSummary): string {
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

import type { ReactElement } from 'react';
import type { Grade } from '../../../ai/coach/grade.js';
import type { Odds } from '../../../ai/odds.js';
import type { BoardFit } from '../../board/fit.js';
import { HeatLegend } from '../../board/legend.js';
import type { Waters } from '../../board/waters.js';

/** Shows on the grid what the words say: the best shot, and what made this one costly. */
export function withGrade(waters: Waters, { best, reason }: Grade): Waters {
  return waters.with(reason?.cells ?? [], { sight: 'warning' }).with([best], { sight: 'advice' });
}

export function OddsLegend({
  odds,
  fit,
}: {
  readonly odds: Odds;
  readonly fit: BoardFit;
}): ReactElement {
  return (
    <HeatLegend subject={odds.exact ? 'Odds' : 'Est. odds'} chances={odds.chances} fit={fit} />
  );
}

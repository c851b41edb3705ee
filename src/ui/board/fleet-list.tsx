import { memo, type ReactElement } from 'react';
import { isSunk, markAt, type Chart } from '../../game/chart.js';
import type { Draft } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import { cellsOf } from '../../game/ship.js';
import { Ships, type ShownShip } from '../kit/index.js';

interface FleetProps {
  readonly rules: Rules;
  /** The shots fired at it. */
  readonly chart: Chart;
  /** The ships whose places may be shown. */
  readonly fleet?: Draft;
  /** Whether to count named hits against a hidden ship. */
  readonly showsNamedHits?: boolean;
}

/** A fleet as one side may know it. Named hits on a hidden ship are drawn from the left. */
export const FleetList = memo(function FleetList(props: FleetProps): ReactElement {
  const { rules, chart, fleet = [], showsNamedHits = false } = props;
  const ships = rules.fleet.map((ship, index): ShownShip => {
    if (isSunk(chart, index)) return { ship, state: 'wreck', note: { text: 'sunk', tone: 'bad' } };
    const named = chart.shots.filter((shot) => shot.result === 'hit' && shot.ship === index).length;
    const damage = fleet[index]
      ? cellsOf(fleet[index]).map((cell) => markAt(rules, chart, cell) === 'hit')
      : Array.from({ length: ship.length }, (_, at) => showsNamedHits && at < named);
    return { ship, damage, state: 'afloat' };
  });
  return <Ships ships={ships} />;
});

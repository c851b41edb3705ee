import stringWidth from 'string-width';
import type { Size } from '../../game/cell.js';
import { markAt, type Chart } from '../../game/chart.js';
import type { Draft } from '../../game/fleet.js';
import type { Rules, ShipClass } from '../../game/rules.js';
import { cellsOf } from '../../game/ship.js';
import { inColumn, padColumns } from '../../text/columns.js';
import { flowed } from '../components/lines.js';
import { paint, strong } from '../look/paint.js';

const LONGEST_BAR = 6;

/** A fleet as one side may know it. */
export interface KnownFleet {
  readonly rules: Rules;
  readonly fleet: Draft;
  /** The shots fired at it. */
  readonly chart: Chart;
  /** Whether to count named hits against a hidden ship. */
  readonly showsNamedHits: boolean;
}

export function hullBar(length: number, char = '■'): string {
  return length > LONGEST_BAR ? `${char}×${length}` : char.repeat(length);
}

/** Where a hidden ship was hit is not known, so its named hits are drawn from the left. */
function damageOf({ rules, fleet, chart, showsNamedHits }: KnownFleet, index: number): boolean[] {
  const ship = fleet[index];
  if (ship) return cellsOf(ship).map((cell) => markAt(rules, chart, cell) === 'hit');
  const named = chart.shots.filter((shot) => shot.result === 'hit' && shot.ship === index).length;
  return Array.from(
    { length: rules.fleet[index]!.length },
    (_, at) => showsNamedHits && at < named,
  );
}

function barOf(known: KnownFleet, index: number): string {
  const damage = damageOf(known, index);
  if (known.chart.wrecks[index]) return paint(hullBar(damage.length, '#'), 'bad');
  if (damage.length > LONGEST_BAR) {
    const hits = damage.filter(Boolean).length;
    return paint(hullBar(damage.length), 'hull') + (hits > 0 ? strong(` x${hits}`, 'bad') : '');
  }
  return damage.map((hit) => (hit ? strong('x', 'bad') : paint('■', 'hull'))).join('');
}

function groupsOf(fleet: readonly ShipClass[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const [index, { name, length }] of fleet.entries()) {
    groups.set(`${name} ${length}`, [...(groups.get(`${name} ${length}`) ?? []), index]);
  }
  return [...groups.values()];
}

function namedLines(known: KnownFleet, groups: readonly number[][], width: number): string[] {
  const { rules, chart } = known;
  const column = Math.min(
    width - 13,
    Math.max(...rules.fleet.map(({ name }) => stringWidth(name))),
  );
  const longest = Math.max(...rules.fleet.map(({ length }) => hullBar(length).length));
  return groups.map((group) => {
    const afloat = group.filter((index) => !chart.wrecks[index]).length;
    const { name, length } = rules.fleet[group[0]!]!;
    const label = paint(inColumn(name, column + 1), afloat > 0 ? 'text' : 'dim');
    const hidden = group.length === 1 && !known.fleet[group[0]!];
    const state = afloat === 0 ? paint(' sunk', 'bad') : hidden ? paint(' afloat', 'frame') : '';
    const bars =
      padColumns(group.map((index) => barOf(known, index)).join(' '), state ? longest : 0) + state;
    const tally = `${paint(hullBar(length), 'hull')} ${afloat}/${group.length}`;
    return label + (stringWidth(label + bars) <= width ? bars : tally);
  });
}

/** A line for each ship if they fit; else for each kind; else bars alone; else counts by length. */
export function fleetLines(known: KnownFleet, { width, height }: Size): string[] {
  const { rules, chart } = known;
  const singly = rules.fleet.map((_, index) => [index]);
  const groups = [singly, groupsOf(rules.fleet)].find((lines) => lines.length <= height);
  if (groups && width >= 22) return namedLines(known, groups, width);
  const bars = flowed(
    rules.fleet.map((_, index) => barOf(known, index)),
    width,
  );
  if (bars.length <= height) return bars;
  const afloat = rules.fleet.filter((_, index) => !chart.wrecks[index]).map(({ length }) => length);
  const counts = [...new Set(afloat)].map(
    (length) => `${afloat.filter((other) => other === length).length}×${length}`,
  );
  const lines = flowed(counts, width);
  return lines.length <= height ? lines : [`${afloat.length} afloat`];
}

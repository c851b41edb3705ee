import type { Rules } from '../../game/rules.js';
import { risksOf, type Finds, type Hunt } from './hunts.js';
import { placementTable, totalOf, type Placement } from './placements.js';

/** How good a place is for a ship, with the rest of the fleet lying so. */
export type Liking = (placement: Placement, others: readonly Placement[]) => number;

// A placement's liking falls by a factor of e for each 1/40 of risk: nearly always one of the safest.
const CAUTION = 40;
// A game lasts until the shortest ship is found, so the others matter less.
const LONG_SHIP_CAUTION = 20;
const LONG_SHIP_SAY = 0.3;
// Past this all places are as bad, and a liking would round to 0.
const WORST_RISK = 4;
// A wreck leaves the water alongside it little room for ships, so a shooter who counts comes late.
const SHELTER = 12;

// Each way of hiding is trusted wholly up to one danger, and not at all from another: the enemy then
// has no habit, or expects us there. Evading is the easier to exploit, so it must do better.
const EVADING = { safe: 0.45, unsafe: 0.75 };
const SHYING = { safe: 0.85, unsafe: 1.1 };
// What is left of a danger's record after each game.
const FADING = 0.7;
// Trust falls as fast as the danger rises, but takes three games to win, so an enemy lying
// in wait shows it cheaply.
const TRUST_STEP = 0.15;
const TRUST_GROWTH = 2.5;

/**
 * Hides from this enemy's hunts for as long as that would have worked. Failing that it goes by `shy`,
 * the likings that suit any enemy, and failing those it likes every place alike.
 */
export function evasiveLiking(rules: Rules, hunts: readonly Hunt[], shy: Float64Array): Liking {
  const { risks, forecasts } = risksOf(rules, hunts);
  const evading = new Danger(rules);
  const shying = new Danger(rules);
  let trust = 0;
  for (const forecast of forecasts) {
    evading.add(likingsOf(rules, forecast.risks), forecast.finds);
    shying.add(shy, forecast.finds);
    trust = Math.min(evading.trust(EVADING), trust * TRUST_GROWTH + TRUST_STEP);
  }
  const shyness = (1 - trust) * shying.trust(SHYING);
  const likings = likingsOf(rules, risks).map(
    (liking, id) => liking ** trust * shy[id]! ** shyness,
  );
  const shortest = shortestLength(rules);
  return (placement, others) => {
    let sheltered = 0;
    for (const other of others) {
      const isShelter = (other.cells.length === shortest) !== (placement.cells.length === shortest);
      if (isShelter) sheltered += cellsAlongside(placement, other);
    }
    return likings[placement.id]! * SHELTER ** (sheltered * trust);
  };
}

export function shortestLength({ fleet }: Rules): number {
  return Math.min(...fleet.map(({ length }) => length));
}

function likingsOf(rules: Rules, risks: Float64Array): Float64Array {
  const { all } = placementTable(rules);
  const shortest = shortestLength(rules);
  return risks.map((risk, id) => {
    const caution = all[id]!.cells.length === shortest ? CAUTION : LONG_SHIP_CAUTION;
    return Math.exp(-caution * Math.min(risk, WORST_RISK));
  });
}

/** For how many cells two ships lie side by side. To meet at one cell only gives both away. */
function cellsAlongside(a: Placement, b: Placement): number {
  const columns = Math.min(a.right, b.right) - Math.max(a.left, b.left) + 1;
  const rows = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) + 1;
  const shared = Math.max(columns, rows);
  return Math.min(columns, rows) === 0 && shared > 1 ? shared : 0;
}

/**
 * How often the hunts would have found ships hidden in some way, next to ships placed at random. A
 * hunt tries every way at once, wherever the fleet really lay.
 */
class Danger {
  private found = 0;
  private due = 0;

  constructor(private readonly rules: Rules) {}

  add(likings: Float64Array, finds: Finds): void {
    const shortest = shortestLength(this.rules);
    this.found *= FADING;
    this.due *= FADING;
    for (const [length, placements] of placementTable(this.rules).byLength) {
      const say = (length === shortest ? 1 : LONG_SHIP_SAY) / totalOf(placements, likings);
      for (const { id } of placements) {
        this.found += say * likings[id]! * finds.found[id]!;
        this.due += say * likings[id]! * finds.due[id]!;
      }
    }
  }

  /** From 0 to 1. */
  trust({ safe, unsafe }: { safe: number; unsafe: number }): number {
    const danger = this.due > 0 ? this.found / this.due : 0;
    return Math.min(Math.max((unsafe - danger) / (unsafe - safe), 0), 1);
  }
}

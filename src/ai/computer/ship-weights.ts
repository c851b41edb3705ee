import type { Belief } from './belief.js';
import { blockingOf } from './crowding.js';
import type { Evidence } from './evidence.js';

interface Style {
  /** Finding a ship is worth (the shortest length / its length) to this power. */
  readonly shortShipPower: number;
  /** How much of the other ships' weight a wreck earns by ruling their placements out. */
  readonly clearing: number;
}

// A game lasts until its shortest ship is found, and the long ones turn up on the way.
const TOUCHING: Style = { shortShipPower: 3, clearing: 0 };
// A long wreck clears a swathe of water, so it is worth more, and most in the open.
const APART: Style = { shortShipPower: 2.2, clearing: 0.5 };
// No pattern finds a one-cell ship, so with one afloat the plain chance of a hit does best.
const WITH_ONE_CELL_SHIPS: Style = { shortShipPower: 0, clearing: 0 };

function styleFor({ groups, margin }: Evidence): Style {
  if (groups.at(-1)?.length === 1) return WITH_ONE_CELL_SHIPS;
  return margin > 0 ? APART : TOUCHING;
}

/** For each group, what finding one of its ships is worth, from 0 to 1. */
export function shipWeightsOf(evidence: Evidence): number[] {
  const { groups } = evidence;
  const { shortShipPower } = styleFor(evidence);
  return groups.map(({ length }) => (groups.at(-1)!.length / length) ** shortShipPower);
}

// Low enough that, of the cells around a hit, one where a miss helps the hunt can win.
const STRUCK_SHIP_WEIGHT = 0.2;

/** For each placement, the chance of a ship there times what hitting it would be worth. */
export function stakesOf({ evidence, shares }: Belief): Float64Array {
  const { groups } = evidence;
  const { clearing } = styleFor(evidence);
  const shipWeights = shipWeightsOf(evidence);
  const blocking = clearing > 0 ? groups.map((other) => blockingOf(evidence, other, shares)) : [];
  const stakes = new Float64Array(shares.length);
  for (const [own, { struck, hidden }] of groups.entries()) {
    for (const { id } of struck) stakes[id] = shares[id]! * STRUCK_SHIP_WEIGHT;
    for (const { id } of hidden) stakes[id] = shares[id]! * shipWeights[own]!;
    for (const [other, blockedBy] of blocking.entries()) {
      const rivals = groups[other]!.ships - (own === other ? 1 : 0);
      const scale = clearing * rivals * shipWeights[other]!;
      for (const placement of hidden)
        stakes[placement.id]! += shares[placement.id]! * scale * blockedBy(placement);
    }
  }
  return stakes;
}

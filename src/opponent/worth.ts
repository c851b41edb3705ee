import type { Belief } from './belief.js';
import { blockingOf } from './blocking.js';
import type { Evidence } from './evidence.js';

interface Style {
  /** Finding a ship is worth (the shortest length / its length) to this power. */
  readonly shortShipPower: number;
  /** How much of the other ships' worth a wreck earns by ruling their berths out. */
  readonly clearing: number;
}

// A game lasts until its shortest ship is found, and the long ones turn up on the way.
const TOUCHING: Style = { shortShipPower: 3, clearing: 0 };
// A long wreck clears a swathe of water, so it is worth more, and most in the open.
const APART: Style = { shortShipPower: 2.2, clearing: 0.5 };
// No pattern finds a one-cell ship, so with one afloat the plain chance of a hit does best.
const WITH_ONE_CELL_SHIPS: Style = { shortShipPower: 0, clearing: 0 };

function styleFor({ squadrons, margin }: Evidence): Style {
  if (squadrons.at(-1)?.length === 1) return WITH_ONE_CELL_SHIPS;
  return margin > 0 ? APART : TOUCHING;
}

/** For each squadron, what finding one of its ships is worth, from 0 to 1. */
export function shipWorths(evidence: Evidence): number[] {
  const { squadrons } = evidence;
  const { shortShipPower } = styleFor(evidence);
  return squadrons.map(({ length }) => (squadrons.at(-1)!.length / length) ** shortShipPower);
}

// Low enough that, of the cells around a hit, one where a miss helps the hunt can win.
const STRUCK_WORTH = 0.2;

/** For each berth, the chance of a ship there times what hitting it would be worth. */
export function stakesOf({ evidence, shares }: Belief): Float64Array {
  const { squadrons } = evidence;
  const { clearing } = styleFor(evidence);
  const worths = shipWorths(evidence);
  const blocking =
    clearing > 0 ? squadrons.map((other) => blockingOf(evidence, other, shares)) : [];
  const stakes = new Float64Array(shares.length);
  for (const [own, { struck, hidden }] of squadrons.entries()) {
    for (const { id } of struck) stakes[id] = shares[id]! * STRUCK_WORTH;
    for (const { id } of hidden) stakes[id] = shares[id]! * worths[own]!;
    for (const [other, blockedBy] of blocking.entries()) {
      const rivals = squadrons[other]!.ships - (own === other ? 1 : 0);
      const scale = clearing * rivals * worths[other]!;
      for (const berth of hidden) stakes[berth.id]! += shares[berth.id]! * scale * blockedBy(berth);
    }
  }
  return stakes;
}

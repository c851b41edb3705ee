import type { Cell } from '../game/cell.js';
import type { Chart } from '../game/chart.js';
import type { Fleet } from '../game/fleet.js';
import { randomFleet } from '../game/random-fleet.js';
import type { Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import type { Sight } from '../opponent/aim.js';
import { chooseFleet } from '../opponent/hider.js';
import type { Hunt } from '../opponent/hunts.js';
import { REMEMBERED_HUNTS } from '../opponent/risks.js';
import { chooseVolley, REMEMBERED_FLEETS } from '../opponent/shooter.js';
import { densityVolley } from './density-shooter.js';
import type { Manner, Shooter } from './plan.js';

export function volleyOf(level: Shooter, sight: Sight, random: Random): Cell[] {
  return level === 'density' ? densityVolley(sight, random) : chooseVolley(level, sight, random);
}

/** One of our own players through a match: it hides, shoots, and remembers the enemy. */
export class Contestant {
  private pastFleets: readonly Fleet[] = [];
  private pastHunts: readonly Hunt[] = [];

  constructor(
    readonly rules: Rules,
    private readonly level: Shooter,
    private readonly manner: Manner,
  ) {}

  fleet(random: Random): Fleet {
    const { level, rules, pastHunts } = this;
    return level === 'density'
      ? randomFleet(rules, random)
      : chooseFleet(level, rules, random, pastHunts);
  }

  volley(chart: Chart, count: number, random: Random): Cell[] {
    const { level, rules, pastFleets, manner } = this;
    return volleyOf(level, { ...manner, rules, chart, count, pastFleets }, random);
  }

  remember(enemyFleet: Fleet | null, hunt: Hunt): void {
    // Fleets that are dealt at random show no habit, and cannot be hidden.
    if (this.rules.placement === 'random') return;
    if (enemyFleet) this.pastFleets = [...this.pastFleets, enemyFleet].slice(-REMEMBERED_FLEETS);
    this.pastHunts = [...this.pastHunts, hunt].slice(-REMEMBERED_HUNTS);
  }
}

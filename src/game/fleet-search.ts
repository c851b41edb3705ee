import { indexOf, type Cell } from './cell.js';
import type { Report } from './events.js';
import { leastDistance, placementsFor, placementsOver, type Fleet } from './fleet.js';
import type { Rules } from './rules.js';
import { covers, distance, sameShip, type Ship } from './ship.js';

/** A report, or a looser one to try out: `ship` is a hit or a sinking, and `any` is any answer. */
export type Clue = Omit<Report, 'result'> & { readonly result: Report['result'] | 'ship' | 'any' };

/** Work is capped by counting placements looked at, never time, so that a result repeats. */
export interface Budget {
  steps: number;
}

/** Ships of one length that no clue tells apart, and so are tried only once. */
interface Kind {
  readonly length: number;
  /** Those not yet laid, by their places in the rules' fleet. */
  readonly waiting: number[];
}

interface Option {
  readonly kind: Kind;
  readonly ship: Ship;
}

/**
 * Looks for one fleet that would give these clues, in this order. `none` is a proof that there is
 * no such fleet; `gave-up` means that the budget ran out first.
 */
export function findFleet(
  rules: Rules,
  clues: readonly Clue[],
  budget: Budget,
): Fleet | 'none' | 'gave-up' {
  const fleet = budget.steps < 0 ? null : new FleetSearch(rules, clues, budget).find();
  return fleet ?? (budget.steps < 0 ? 'gave-up' : 'none');
}

/** Puts many questions about one chart to `findFleet`, within one budget. */
export class Prover {
  /** False once a search has given up, so that some "maybe" might have been a "no". */
  isThorough = true;
  private readonly found: Fleet[] = [];

  constructor(
    private readonly rules: Rules,
    private stepsLeft: number,
    private readonly stepsAQuestion = stepsLeft,
  ) {}

  /**
   * False only on proof that no fleet gives these clues. It saves the search if a fleet that was
   * found for an earlier question `shows` that one does.
   */
  mayFit(clues: readonly Clue[], shows: (fleet: Fleet) => boolean): boolean {
    if (this.found.some(shows)) return true;
    const steps = Math.min(this.stepsLeft, this.stepsAQuestion);
    const budget = { steps };
    const fleet = findFleet(this.rules, clues, budget);
    this.stepsLeft -= steps - budget.steps;
    if (fleet === 'gave-up') this.isThorough = false;
    if (typeof fleet !== 'string') this.found.push(fleet);
    return fleet !== 'none';
  }
}

const UNFIRED = -1;

/** Lays ships over the hits, the tightest spot first, and then hides the others. */
class FleetSearch {
  /** By cell, the place of its clue. */
  private readonly clueAt: number[];
  private readonly kinds: readonly Kind[];
  private readonly hidingPlaces = new Map<Kind, Ship[]>();
  private readonly laid: Ship[] = [];
  /** The same ships, by their places in the rules' fleet. */
  private readonly fleet: Ship[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly clues: readonly Clue[],
    private readonly budget: Budget,
  ) {
    this.clueAt = new Array<number>(rules.width * rules.height).fill(UNFIRED);
    for (const [order, { cell }] of clues.entries()) this.clueAt[indexOf(rules, cell)] = order;
    this.kinds = kindsOf(rules, clues);
  }

  find(): Fleet | null {
    const hits = this.clues
      .filter(({ result }) => result !== 'miss' && result !== 'any')
      .map((clue) => ({ cell: clue.cell, options: this.optionsFor(clue) }));
    return this.cover(hits) ? this.fleet : null;
  }

  private optionsFor({ cell, ships, wreck }: Clue): Option[] {
    const options: Option[] = [];
    for (const kind of this.kinds) {
      if (ships && !ships.includes(kind.waiting[0]!)) continue;
      for (const ship of wreck ? [wreck] : placementsOver(this.rules, cell, kind.length)) {
        if (ship.length === kind.length && this.agrees(kind, ship)) options.push({ kind, ship });
      }
    }
    return options;
  }

  /** Whether a ship lying there gives the clues on its cells. Its last cell to be hit sinks it. */
  private agrees({ waiting }: Kind, ship: Ship): boolean {
    this.budget.steps--;
    let last = UNFIRED;
    let sinking = UNFIRED;
    let isAfloat = false;
    const stride = ship.direction === 'across' ? 1 : this.rules.width;
    for (let step = 0; step < ship.length; step++) {
      const order = this.clueAt[indexOf(this.rules, ship.bow) + step * stride]!;
      if (order === UNFIRED) {
        isAfloat = true;
        continue;
      }
      const { result, ships, wreck } = this.clues[order]!;
      if (result === 'miss' || (ships && !ships.includes(waiting[0]!))) return false;
      if (result === 'sunk') {
        if (sinking !== UNFIRED || (wreck && !sameShip(wreck, ship))) return false;
        sinking = order;
      }
      last = Math.max(last, order);
    }
    if (isAfloat) return sinking === UNFIRED;
    return sinking === UNFIRED ? this.clues[last]!.result !== 'hit' : sinking === last;
  }

  private cover(hits: readonly { cell: Cell; options: readonly Option[] }[]): boolean {
    const bare = hits
      .filter(({ cell }) => !this.laid.some((ship) => covers(ship, cell)))
      .map(({ cell, options }) => ({
        cell,
        options: options.filter(({ kind, ship }) => kind.waiting.length > 0 && this.isFree(ship)),
      }));
    if (bare.length === 0) return this.hide(0, 0);
    const tightest = bare.reduce((a, b) => (b.options.length < a.options.length ? b : a));
    return tightest.options.some(({ kind, ship }) => this.lay(kind, ship, () => this.cover(bare)));
  }

  /** Longest first, as they are the hardest to fit. A like ship takes only later places. */
  private hide(at: number, from: number): boolean {
    const kind = this.kinds[at];
    if (!kind) return true;
    if (kind.waiting.length === 0) return this.hide(at + 1, 0);
    const places =
      this.hidingPlaces.get(kind) ??
      placementsFor(this.rules)[kind.waiting[0]!]!.filter((ship) => this.agrees(kind, ship));
    this.hidingPlaces.set(kind, places);
    for (let next = from; next < places.length && this.budget.steps >= 0; next++) {
      const ship = places[next]!;
      if (this.isFree(ship) && this.lay(kind, ship, () => this.hide(at, next + 1))) return true;
    }
    return false;
  }

  /** Takes the ship back unless the rest of the search succeeds. */
  private lay({ waiting }: Kind, ship: Ship, goOn: () => boolean): boolean {
    if ((this.budget.steps -= ship.length) < 0) return false;
    const index = waiting.shift()!;
    this.fleet[index] = ship;
    this.laid.push(ship);
    if (goOn()) return true;
    this.laid.pop();
    waiting.unshift(index);
    return false;
  }

  private isFree(ship: Ship): boolean {
    this.budget.steps--;
    const least = leastDistance(this.rules);
    return this.laid.every((other) => distance(ship, other) >= least);
  }
}

/** Longest first. */
function kindsOf(rules: Rules, clues: readonly Clue[]): Kind[] {
  const namings = clues.flatMap(({ ships }) => (ships ? [ships] : []));
  const kinds: Kind[] = [];
  for (const [index, { length }] of rules.fleet.entries()) {
    const isAlike = ({ length: other, waiting: [first] }: Kind): boolean =>
      other === length &&
      namings.every((ships) => ships.includes(index) === ships.includes(first!));
    const kind = kinds.find(isAlike);
    if (kind) kind.waiting.push(index);
    else kinds.push({ length, waiting: [index] });
  }
  return kinds.sort((a, b) => b.length - a.length);
}

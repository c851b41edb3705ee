import { REMEMBERED_FLEETS } from '../../ai/computer/habits.js';
import { chooseFleet, leaningFleet } from '../../ai/computer/hider.js';
import { huntOf, REMEMBERED_HUNTS, type Hunt } from '../../ai/computer/hunts.js';
import { turnOf } from '../../ai/computer/moves.js';
import { isAlongEdge } from '../../ai/computer/placements.js';
import { peopleLikings } from '../../ai/computer/priors.js';
import type { Fleet } from '../../game/fleet.js';
import { randomFleet } from '../../game/random-fleet.js';
import { seededRandom } from '../../game/random.js';
import type { Weapon } from '../../game/rules.js';
import { sinkFleet } from '../../game/solo.js';
import { moveBy } from '../contestant.js';
import type { Batch, BenchPlan } from '../plans.js';

export interface PlayedGame extends Hunt {
  readonly number: number;
  /** The milliseconds spent choosing each volley. */
  readonly moveTimes: readonly number[];
  readonly weaponsUsed: readonly Weapon[];
}

export function* playBatch(plan: BenchPlan, { from, to }: Batch): Generator<PlayedGame> {
  const { learn, match } = plan;
  // With no matches, what is learned is the earlier fleets alone, so batches need not wait.
  const first = learn && !match ? Math.max(from - REMEMBERED_FLEETS, 0) : from;
  const fleets = Array.from({ length: from - first }, (_, at) => fleetFor(plan, first + at, []));
  let hunts: readonly Hunt[] = [];
  for (let number = from; number < to; number++) {
    const fleet = fleetFor(plan, number, hunts);
    const game = playGame(plan, number, fleet, fleets.slice(-REMEMBERED_FLEETS));
    if (learn) fleets.push(fleet);
    if (match) hunts = [...hunts, game].slice(-REMEMBERED_HUNTS);
    yield game;
  }
}

// Not 0, so that a ship with no room along the edge still has somewhere to go.
const INLAND_LIKING = 1e-9;

function fleetFor(
  { rules, fleets, seed }: BenchPlan,
  number: number,
  hunts: readonly Hunt[],
): Fleet {
  if (typeof fleets !== 'string') return fleets[number % fleets.length]!;
  const random = seededRandom(seed, 'fleet', number);
  switch (fleets) {
    case 'uniform':
      return randomFleet(rules, random);
    case 'spaced':
      return randomFleet({ ...rules, spacing: 'apart' }, random);
    case 'people':
      return leaningFleet(rules, random, ({ id }) => peopleLikings(rules)[id]!);
    case 'edges':
      return leaningFleet(rules, random, (placement) =>
        isAlongEdge(rules, placement) ? 1 : INLAND_LIKING,
      );
    default:
      return chooseFleet(fleets, rules, random, hunts);
  }
}

/** Nobody fires back and no turn limit ends it: the measure is the shots to sink the whole fleet. */
function playGame(
  { rules, level, seed, expect, effort }: BenchPlan,
  number: number,
  fleet: Fleet,
  pastFleets: readonly Fleet[],
): PlayedGame {
  const moveTimes: number[] = [];
  const { charts, volleys } = sinkFleet(rules, fleet, (game) => {
    const request = { ...turnOf(game, 0), pastFleets, expect, effort };
    const random = seededRandom(seed, 'shots', number, request.chart.shots.length);
    const began = performance.now();
    const move = moveBy(level, request, random);
    moveTimes.push(performance.now() - began);
    return move;
  });
  const weaponsUsed = volleys.flatMap(({ weapon }) => weapon ?? []);
  return { ...huntOf(fleet, charts[0]), number, moveTimes, weaponsUsed };
}

import type { Batch } from '../bench/pool.js';
import { Forfeit } from '../bots/bot-process.js';
import { phaseOf, type Game } from '../game/game.js';
import { randomInt, seededRandom } from '../game/random.js';
import { formatFleet } from '../game/rules.js';
import { other, pairOf, type Pair, type Seat } from '../game/seat.js';
import type { Fault } from '../match/driver.js';
import { playUnattended } from '../match/unattended.js';
import type { GameSetup } from '../record/record.js';
import { describeRefusal } from '../text/refusals.js';
import type { DuelPlan } from './plan.js';
import { sideOf, type Side } from './sides.js';

export interface Forfeited {
  readonly seat: Seat;
  readonly cause: string;
  /** The bot's last lines on standard error. */
  readonly errors: readonly string[];
}

export interface DuelGame {
  /** Counted from 0. */
  readonly number: number;
  readonly winner: Seat | null;
  readonly forfeit: Forfeited | null;
}

export async function* playMatch(plan: DuelPlan, { from, to }: Batch): AsyncGenerator<DuelGame> {
  const sides = pairOf((seat) => sideOf(plan, seat));
  try {
    for (let number = from; number < to; number++) yield await playGame(plan, sides, number);
  } finally {
    await Promise.all(sides.map((side) => side.close()));
  }
}

async function playGame(plan: DuelPlan, sides: Pair<Side>, number: number): Promise<DuelGame> {
  const setup: GameSetup = {
    rules: plan.rules,
    players: pairOf((seat) => ({ kind: 'bot', name: plan.sides[seat] })),
    first: number % 2 === 0 ? 0 : 1,
    seed: randomInt(seededRandom(plan.seed, 'deal', number), 2 ** 48),
  };
  const agents = pairOf((seat) => sides[seat].agentFor(number));
  const { view, fleets, fault } = await playUnattended(setup, agents);
  const { game } = view;
  const winner = fault ? other(fault.seat) : game.outcome!.winner;
  for (const side of sides) side.end({ game, fleets, winner });
  if (!fault) return { number, winner, forfeit: null };
  const { seat } = fault;
  return {
    number,
    winner,
    forfeit: { seat, cause: causeOf(game, fault), errors: await sides[seat].close() },
  };
}

function causeOf(game: Game, { cause }: Fault): string {
  if (cause instanceof Forfeit) return cause.message;
  if (cause instanceof Error) throw cause;
  const refusal = describeRefusal(game.rules, cause);
  if (phaseOf(game) !== 'placing') return `It sent an illegal shot. ${refusal}`;
  const order =
    cause.code === 'wrong-length'
      ? ` List the ships in the order ${formatFleet(game.rules.fleet)}.`
      : '';
  return `It sent an illegal fleet. ${refusal}${order}`;
}

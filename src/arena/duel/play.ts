import type { Draft } from '../../game/fleet.js';
import { phaseOf, type GameState } from '../../game/game.js';
import { randomInt, seededRandom } from '../../game/random.js';
import { formatFleet } from '../../game/rules.js';
import { other, pairOf, type Pair, type Seat } from '../../game/seat.js';
import type { Agent, Fault } from '../../session/match/driver.js';
import { Match } from '../../session/match/match.js';
import { dealGame } from '../../session/match/new-game.js';
import { Autosave } from '../../session/match/autosave.js';
import type { MatchView } from '../../session/match/view.js';
import type { GameSetup } from '../../session/record.js';
import { describeRefusal } from '../../text/refusals.js';
import { Forfeit } from '../bots/bot-process.js';
import type { Batch, DuelPlan } from '../plans.js';
import { sideOf, type Side } from './sides.js';

interface Forfeited {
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
  readonly replied: Pair<boolean>;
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
  const replied = pairOf((seat) => sides[seat].hasReplied());
  if (!fault) return { number, winner, replied, forfeit: null };
  const { seat } = fault;
  const forfeit = { seat, cause: causeOf(game, fault), errors: await sides[seat].close() };
  return { number, winner, replied, forfeit };
}

function causeOf(game: GameState, { cause }: Fault): string {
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

interface Played {
  readonly view: MatchView;
  /** Both, even of a game that was stopped. */
  readonly fleets: Pair<Draft>;
  /** What stopped the game short of its end. */
  readonly fault: Fault | null;
}

const NOWHERE = { latestPlay: 0, save: () => ({ kind: 'saved' }) as const };

/** Plays one game with no person and no file. The agents stay open, to play again. */
export function playUnattended(setup: GameSetup, agents: Pair<Agent>): Promise<Played> {
  const autosave = new Autosave(NOWHERE, dealGame('unattended', setup), 'new');
  const match = new Match(autosave, { agents, remote: null });
  return new Promise((resolve) => {
    const finish = (fault: Fault | null): void => {
      match.stop();
      resolve({ view: match.view(), fleets: autosave.current.record.fleets, fault });
    };
    match.subscribe(() => autosave.current.game.outcome && finish(null));
    match.start({ pauseMs: 0, onFault: finish });
  });
}

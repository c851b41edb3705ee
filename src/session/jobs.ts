import { salvoAdviceFor } from '../ai/adviser/advice.js';
import { checkReports } from '../ai/adviser/reports.js';
import { drillOf } from '../ai/coach/drill.js';
import { reviewGame } from '../ai/coach/game-review.js';
import { gradeMove } from '../ai/coach/grade.js';
import { reviewSkill } from '../ai/coach/review.js';
import { characterMove, type Character, type CharacterRequest } from '../ai/computer/character.js';
import { chooseFleet } from '../ai/computer/hider.js';
import { chooseMove, type MoveRequest } from '../ai/computer/moves.js';
import { oddsOf, type OddsRequest } from '../ai/odds.js';
import type { Cell } from '../game/cell.js';
import type { Report } from '../game/events.js';
import type { Level } from '../game/player.js';
import type { Rules } from '../game/rules.js';
import type { Seat } from '../game/seat.js';
import { parOf } from './modes/daily/par.js';
import { randomFor } from './randomness.js';

/** Jobs of one lane take turns, so a long job never holds up a short one. */
export type Lane = 'short' | 'long';

/** Its input, output and progress cross between threads, so they are plain data. */
interface Job<Input, Output, Progress> {
  readonly lane: Lane;
  readonly run: (input: Input, progress: (made: Progress) => void) => Output;
}

function job<Input, Output, Progress = never>(
  lane: Lane,
  run: Job<Input, Output, Progress>['run'],
): Job<Input, Output, Progress> {
  return { lane, run };
}

/** All the work that a screen has done off the main thread. */
export const JOBS = {
  volley: job(
    'short',
    (request: MoveRequest & { level: Level; seed: number | null; seat: Seat }) => {
      const random = randomFor(request.seed, 'shots', request.seat, request.chart.shots.length);
      return chooseMove(request.level, request, random);
    },
  ),
  characterMove: job(
    'short',
    (asked: { character: Character; turn: CharacterRequest; seed: number | null }) => {
      const { character, turn, seed } = asked;
      return characterMove(character, turn, randomFor(seed, 'shots', turn.chart.shots.length));
    },
  ),
  odds: job('short', ({ rules, chart, expect }: OddsRequest) => oddsOf(rules, chart, expect)),
  check: job('short', (said: { rules: Rules; reports: readonly Report[]; latest: Cell }) =>
    checkReports(said.rules, said.reports, said.latest),
  ),
  advice: job('short', salvoAdviceFor),
  ownFleet: job(
    'short',
    ({ rules, seed, number }: { rules: Rules; seed: number; number: number }) =>
      chooseFleet('hard', rules, randomFor(seed, 'own fleet', number)),
  ),
  grade: job('short', gradeMove),
  review: job('long', reviewGame),
  drill: job('long', drillOf),
  skill: job('long', reviewSkill),
  par: job('long', ({ date }: { date: string }) => parOf(date)),
};

export type JobName = keyof typeof JOBS;

type Run<Name extends JobName> = (typeof JOBS)[Name]['run'];
export type InputOf<Name extends JobName> = Parameters<Run<Name>>[0];
export type OutputOf<Name extends JobName> = ReturnType<Run<Name>>;
export type ProgressOf<Name extends JobName> = Parameters<Parameters<Run<Name>>[1]>[0];

export interface JobOptions<Progress> {
  /** Rejects the job with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((made: Progress) => void) | undefined;
}

export type RunJob = <Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  options?: JobOptions<ProgressOf<Name>>,
) => Promise<OutputOf<Name>>;

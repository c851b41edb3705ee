import { checkReports } from '../adviser/reports.js';
import { salvoAdviceFor } from '../adviser/salvo.js';
import { reviewGame } from '../analysis/game-review.js';
import { gradeVolley, type GradeRequest } from '../analysis/grade.js';
import { oddsOf } from '../analysis/odds.js';
import { reviewSkill } from '../analysis/review.js';
import { parOf } from '../daily/par.js';
import type { Cell } from '../game/cell.js';
import type { Chart } from '../game/chart.js';
import type { Level } from '../game/player.js';
import type { Report } from '../game/report.js';
import type { Rules } from '../game/rules.js';
import type { Seat } from '../game/seat.js';
import { randomFor } from '../match/randomness.js';
import type { Sight } from '../opponent/aim.js';
import { chooseFleet } from '../opponent/hider.js';
import { chooseVolley } from '../opponent/shooter.js';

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

/** All the work that is done off the main thread. */
export const JOBS = {
  volley: job('short', (sight: Sight & { level: Level; seed: number | null; seat: Seat }) => {
    const random = randomFor(sight.seed, 'shots', sight.seat, sight.chart.shots.length);
    return chooseVolley(sight.level, sight, random);
  }),
  odds: job('short', ({ rules, chart }: { rules: Rules; chart: Chart }) => oddsOf(rules, chart)),
  check: job('short', (said: { rules: Rules; reports: readonly Report[]; latest: Cell }) =>
    checkReports(said.rules, said.reports, said.latest),
  ),
  advice: job('short', salvoAdviceFor),
  ownFleet: job(
    'short',
    ({ rules, seed, number }: { rules: Rules; seed: number; number: number }) =>
      chooseFleet('hard', rules, randomFor(seed, 'own fleet', number)),
  ),
  grade: job('short', (tried: GradeRequest) => gradeVolley(tried, tried.cells)),
  review: job('long', reviewGame),
  skill: job('long', reviewSkill),
  par: job('long', ({ date }: { date: string }) => parOf(date)),
};

export type JobName = keyof typeof JOBS;

type Run<Name extends JobName> = (typeof JOBS)[Name]['run'];
export type InputOf<Name extends JobName> = Parameters<Run<Name>>[0];
export type OutputOf<Name extends JobName> = ReturnType<Run<Name>>;
export type ProgressOf<Name extends JobName> = Parameters<Parameters<Run<Name>>[1]>[0];

export interface ThinkOptions<Progress> {
  /** Rejects the job with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((made: Progress) => void) | undefined;
}

export type Think = <Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  options?: ThinkOptions<ProgressOf<Name>>,
) => Promise<OutputOf<Name>>;

export function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  progress: (made: ProgressOf<Name>) => void,
): OutputOf<Name> {
  const { run } = JOBS[name] as unknown as Job<InputOf<Name>, OutputOf<Name>, ProgressOf<Name>>;
  return run(input, progress);
}

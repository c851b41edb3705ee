import { presetOf } from '../../game/presets.js';
import { SEATS, type Pair } from '../../game/seat.js';
import { table } from '../../text/columns.js';
import { printable } from '../../text/printable.js';
import { rulesFlags } from '../../text/rules.js';
import { count } from '../../text/words.js';
import { inMatches, rounded } from '../bench/bench.js';
import type { SearchOptions } from '../bench/plan.js';
import { Distribution } from '../distribution.js';
import { playAll, type RunOptions } from '../pool.js';
import { isOurs, type DuelPlan, type SideName } from './plan.js';
import type { DuelGame, Forfeited } from './play.js';

// A broken bot forfeits every game, mostly in the same way.
const MOST_CAUSES_TOLD = 10;

// A bot that has forfeited so many games, and has never written a reply, is taken to be broken.
const MOST_SILENT_GAMES = 3;

interface DuelOptions extends RunOptions {
  /** Is told of a forfeit whose cause is new. */
  readonly onForfeit: (lines: string[]) => void;
}

/** Reports on the games played until the signal, or gives null if there are none. */
export async function runDuel(
  plan: DuelPlan,
  { signal, onForfeit, ...options }: DuelOptions,
): Promise<DuelReport | null> {
  const tally = new DuelTally(plan);
  const told = [new Set<string>(), new Set<string>()] as const;
  const hasReplied = [false, false];
  const decided = new AbortController();
  const onGame = (game: DuelGame): void => {
    tally.add(game);
    const { number, forfeit, replied } = game;
    for (const seat of SEATS) hasReplied[seat] ||= replied[seat];
    if (!forfeit) return;
    const { seat, cause } = forfeit;
    if (!told[seat].has(cause) && told[seat].size < MOST_CAUSES_TOLD) {
      told[seat].add(cause);
      onForfeit(describeForfeit(number, forfeit));
    }
    const left = plan.games - tally.games;
    if (hasReplied[seat] || tally.forfeits[seat] < MOST_SILENT_GAMES || left === 0) return;
    onForfeit([
      `${LETTERS[seat]} has not replied once in ${count(tally.games, 'game')}, and forfeits the other ${left} unplayed.`,
    ]);
    while (tally.games < plan.games) tally.add({ ...game, number: tally.games });
    decided.abort();
  };
  const hasProcesses = !plan.sides.every(isOurs);
  signal.addEventListener('abort', () => decided.abort());
  await playAll(
    { job: 'duel', plan, gamesABatch: plan.match, hasProcesses, onGame },
    { ...options, signal: decided.signal },
  );
  return tally.games > 0 ? tally.report() : null;
}

/** What `--json` prints: scripts rely on these names. A pair is A's figure and then B's. */
interface DuelReport extends SearchOptions {
  readonly sides: Pair<SideName>;
  readonly rules: string;
  readonly options: string;
  readonly match: number;
  readonly seed: number;
  readonly games: number;
  /** Those by forfeit included. */
  readonly wins: Pair<number>;
  readonly draws: number;
  readonly forfeits: Pair<number>;
  /** The cause of each side's first forfeit. */
  readonly forfeitCauses: Pair<string | null>;
  /** The share of the games that A won. */
  readonly winRate: number;
  readonly standardError: number;
}

/** Takes the games in order. */
export class DuelTally {
  games = 0;
  readonly forfeits: [number, number] = [0, 0];

  private readonly wins: [number, number] = [0, 0];
  private readonly causes: [string | null, string | null] = [null, null];
  private readonly matchRates = new Distribution();
  private winsBeforeMatch = 0;

  constructor(private readonly plan: DuelPlan) {}

  add({ number, winner, forfeit }: DuelGame): void {
    this.games++;
    if (winner !== null) this.wins[winner]++;
    if (forfeit) {
      this.forfeits[forfeit.seat]++;
      this.causes[forfeit.seat] ??= forfeit.cause;
    }
    const { match } = this.plan;
    if ((number + 1) % match > 0) return;
    this.matchRates.add((this.wins[0] - this.winsBeforeMatch) / match);
    this.winsBeforeMatch = this.wins[0];
  }

  report(): DuelReport {
    const { games, wins, forfeits, causes } = this;
    const { sides, rules, match, seed, searchOptions } = this.plan;
    const winRate = wins[0] / games;
    const ofGames = Math.sqrt((winRate * (1 - winRate)) / games);
    // Players who remember make a match's games alike, and matches may then differ by more than chance.
    const ofMatches = match > 1 ? this.matchRates.standardError() : null;
    return {
      sides,
      rules: presetOf(rules),
      options: rulesFlags(rules),
      ...searchOptions,
      match,
      seed,
      games,
      wins,
      draws: games - wins[0] - wins[1],
      forfeits,
      forfeitCauses: causes,
      winRate: rounded(winRate),
      standardError: rounded(Math.max(ofGames, ofMatches ?? 0)),
    };
  }
}

const LETTERS = ['A', 'B'] as const;

export function describeDuel(report: DuelReport): string[] {
  const { sides, games, match, seed, wins, draws, forfeits, winRate, standardError } = report;
  const rules = report.rules === 'custom' ? report.options : report.rules;
  const points = (share: number): string => (share * 100).toFixed(1);
  const rows = SEATS.map((seat) => [
    LETTERS[seat],
    `${wins[seat]}`,
    `${forfeits[seat]}`,
    printable(sides[seat]),
  ]);
  return [
    `Duel on ${rules}: ${count(games, 'game')}${inMatches(match)}, seed ${seed}`,
    ...table([['Side', 'Wins', 'Forfeits', 'Player'], ...rows]),
    ...(draws > 0 ? [`${count(draws, 'game')} drawn.`] : []),
    `A wins ${points(winRate)}% of the games, standard error ${points(standardError)}.`,
  ];
}

function describeForfeit(number: number, { seat, cause, errors }: Forfeited): string[] {
  return [
    `${LETTERS[seat]} forfeits game ${number + 1}. ${cause}`,
    ...errors.map((line) => `  | ${line}`),
  ];
}

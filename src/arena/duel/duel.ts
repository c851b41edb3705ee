import { presetOf } from '../../game/presets.js';
import { pairOf, SEATS, type Pair } from '../../game/seat.js';
import { table } from '../../text/columns.js';
import { printable } from '../../text/printable.js';
import { rulesFlags } from '../../text/rules.js';
import { count } from '../../text/words.js';
import { inMatches, rounded } from '../bench/bench.js';
import { Distribution } from '../distribution.js';
import type { DuelPlan, SearchOptions, SideName } from '../plans.js';
import type { DuelGame } from './play.js';

// A broken bot forfeits every game, mostly in the same way.
const MOST_CAUSES_TOLD = 10;

// A bot that has forfeited so many games, and has never written a reply, is taken to be broken.
const MOST_SILENT_GAMES = 3;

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

  private readonly wins: [number, number] = [0, 0];
  private readonly forfeits: [number, number] = [0, 0];
  /** Each side's first few causes of a forfeit. */
  private readonly causes: Pair<string[]> = [[], []];
  private readonly hasReplied = [false, false];
  private readonly matchRates = new Distribution();
  private winsBeforeMatch = 0;

  constructor(
    private readonly plan: DuelPlan,
    /** Is told of a forfeit whose cause is new. */
    private readonly note: (lines: string[]) => void,
  ) {}

  add(game: DuelGame): void {
    const { forfeit, replied } = game;
    this.count(game);
    for (const seat of SEATS) this.hasReplied[seat] ||= replied[seat];
    if (!forfeit) return;

    const { seat, cause, errors } = forfeit;
    const causes = this.causes[seat];
    if (!causes.includes(cause) && causes.length < MOST_CAUSES_TOLD) {
      causes.push(cause);
      const quotes = errors.map((line) => `  | ${line}`);
      this.note([`${LETTERS[seat]} forfeits game ${this.games}. ${cause}`, ...quotes]);
    }

    const left = this.plan.games - this.games;
    if (this.hasReplied[seat] || this.forfeits[seat] < MOST_SILENT_GAMES || left === 0) return;
    this.note([
      `${LETTERS[seat]} has not replied once in ${count(this.games, 'game')}, and forfeits the other ${left} unplayed.`,
    ]);
    while (this.games < this.plan.games) this.count(game);
  }

  private count({ winner, forfeit }: DuelGame): void {
    this.games++;
    if (winner !== null) this.wins[winner]++;
    if (forfeit) this.forfeits[forfeit.seat]++;
    const { match } = this.plan;
    if (this.games % match > 0) return;
    this.matchRates.add((this.wins[0] - this.winsBeforeMatch) / match);
    this.winsBeforeMatch = this.wins[0];
  }

  report(): DuelReport {
    const { games, wins, forfeits, causes } = this;
    const { sides, rules, match, seed, expect, effort } = this.plan;
    const winRate = wins[0] / games;
    const ofGames = Math.sqrt((winRate * (1 - winRate)) / games);
    // Players who remember make a match's games alike, and matches may then differ by more than chance.
    const ofMatches = match > 1 ? this.matchRates.standardError() : null;
    return {
      sides,
      rules: presetOf(rules),
      options: rulesFlags(rules),
      expect,
      effort,
      match,
      seed,
      games,
      wins,
      draws: games - wins[0] - wins[1],
      forfeits,
      forfeitCauses: pairOf((seat) => causes[seat][0] ?? null),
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

import { withReport, type Check } from '../adviser/reports.js';
import type { SalvoAdvice } from '../adviser/salvo.js';
import type { Cell } from '../game/cell.js';
import type { Fleet } from '../game/fleet.js';
import type { Report } from '../game/report.js';
import type { SavedGame } from '../record/record.js';
import type { Think } from '../thinking/jobs.js';
import { adviceOf, volleyUnderWay, withReports } from './advised-game.js';

// More than one turn's looking ahead takes, so that an undo finds its advice too.
const THOUGHTS_KEPT = 24;

interface Thought<T> {
  readonly promise: Promise<T>;
  value?: T;
}

function thoughtOf<T>(promise: Promise<T>): Thought<T> {
  const thought: Thought<T> = { promise };
  // A failure is for those who wait on the promise.
  promise.then(
    (value) => (thought.value = value),
    () => {},
  );
  return thought;
}

/** The same in every sitting, so that an undo or a resume brings the same advice back. */
function seedOf({ record }: SavedGame): number {
  return record.seed ?? Date.parse(record.startedAt);
}

/** Thinks about a game on a real board, off the main thread and where it can ahead of time. */
export class Adviser {
  private readonly thoughts = new Map<string, Thought<unknown>>();
  private readonly closing = new AbortController();

  constructor(private readonly think: Think) {}

  /** `latest` is the cell just reported. */
  check({ record }: SavedGame, reports: readonly Report[], latest: Cell): Promise<Check> {
    const input = { rules: record.rules, reports, latest };
    // With no signal: a report that was typed is saved, even by a game that is closing.
    return this.once([record.id, reports, latest], () => this.think('check', input)).promise;
  }

  advice(saved: SavedGame): Promise<SalvoAdvice> {
    return this.adviceThought(saved).promise;
  }

  /** The advice if it is there already. If not, it is on its way. */
  adviceNow(saved: SavedGame): SalvoAdvice | null {
    return this.adviceThought(saved).value ?? null;
  }

  /** Each number gives another fleet, and the same one each time. */
  ownFleet(saved: SavedGame, number: number): Promise<Fleet> {
    return this.think('ownFleet', { rules: saved.game.rules, seed: seedOf(saved), number });
  }

  /** Works out what follows each answer to the advised shot, one job at a time, while it is wanted. */
  async lookAhead(saved: SavedGame, isWanted: () => boolean): Promise<void> {
    const [cell] = (await this.advice(saved)).cells;
    if (!cell) return;
    const answers = (['miss', 'hit', 'sunk'] as const).map((result): Report => ({ cell, result }));
    for (const answer of answers) {
      if (!isWanted()) return;
      const check = await this.check(saved, withReport(adviceOf(saved).reports, answer), cell);
      if (check.kind === 'unclear')
        answers.push(...check.meanings.slice(0, THOUGHTS_KEPT / 2 - answers.length));
      if (check.kind !== 'fits' || !isWanted()) continue;
      const next = withReports(saved, check.reports, check.chart.shots);
      if (!next.game.outcome) await this.advice(next);
    }
  }

  /** For a promise of advice that nobody may wait for any more. */
  readonly unlessClosed = (error: unknown): void => {
    if (!this.closing.signal.aborted) throw error;
  };

  close(): void {
    this.closing.abort();
  }

  private adviceThought(saved: SavedGame): Thought<SalvoAdvice> {
    const { rules, charts } = saved.game;
    const { expect } = adviceOf(saved);
    const request = { ...volleyUnderWay(saved), seed: seedOf(saved), expect };
    const input = { rules, chart: charts[0], ...request };
    return this.once([request, charts[0].shots], () => this.think('advice', input, this.closing));
  }

  private once<T>(question: unknown, answer: () => Promise<T>): Thought<T> {
    const key = JSON.stringify(question);
    const thought = (this.thoughts.get(key) as Thought<T> | undefined) ?? thoughtOf(answer());
    this.thoughts.delete(key);
    this.thoughts.set(key, thought);
    const [oldest] = this.thoughts.keys();
    if (this.thoughts.size > THOUGHTS_KEPT) this.thoughts.delete(oldest!);
    return thought;
  }
}

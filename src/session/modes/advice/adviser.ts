import type { SalvoAdvice } from '../../../ai/adviser/advice.js';
import { withReport, type Check } from '../../../ai/adviser/reports.js';
import type { Cell } from '../../../game/cell.js';
import type { Report } from '../../../game/events.js';
import type { Fleet } from '../../../game/fleet.js';
import type { RunJob } from '../../jobs.js';
import type { GameWithRecord } from '../../record.js';
import { adviceOf, volleyUnderWay, withReports } from './advised-game.js';

// More than one turn's looking ahead takes, so that an undo finds its advice too.
const ANSWERS_KEPT = 24;

interface Pending<T> {
  readonly promise: Promise<T>;
  value?: T;
}

function pendingOf<T>(promise: Promise<T>): Pending<T> {
  const pending: Pending<T> = { promise };
  // A failure is for those who wait on the promise.
  promise.then(
    (value) => (pending.value = value),
    () => {},
  );
  return pending;
}

/** The same in every sitting, so that an undo or a resume brings the same advice back. */
function seedOf({ record }: GameWithRecord): number {
  return record.seed ?? Date.parse(record.startedAt);
}

/** Thinks about a game on a real board, off the main thread and where it can ahead of time. */
export class Adviser {
  private readonly answers = new Map<string, Pending<unknown>>();
  private readonly closing = new AbortController();

  constructor(private readonly runJob: RunJob) {}

  /** `latest` is the cell just reported. */
  check({ record }: GameWithRecord, reports: readonly Report[], latest: Cell): Promise<Check> {
    const input = { rules: record.rules, reports, latest };
    // With no signal: a report that was typed is saved, even by a game that is closing.
    return this.once([record.id, reports, latest], () => this.runJob('check', input)).promise;
  }

  advice(saved: GameWithRecord): Promise<SalvoAdvice> {
    return this.pendingAdvice(saved).promise;
  }

  /** The advice if it is there already. If not, it is on its way. */
  adviceNow(saved: GameWithRecord): SalvoAdvice | null {
    return this.pendingAdvice(saved).value ?? null;
  }

  /** Each number gives another fleet, and the same one each time. */
  ownFleet(saved: GameWithRecord, number: number): Promise<Fleet> {
    return this.runJob('ownFleet', { rules: saved.game.rules, seed: seedOf(saved), number });
  }

  /** Works out what follows each answer to the advised shot, one job at a time, while it is wanted. */
  async lookAhead(saved: GameWithRecord, isWanted: () => boolean): Promise<void> {
    const [cell] = (await this.advice(saved)).cells;
    if (!cell) return;
    const reports = (['miss', 'hit', 'sunk'] as const).map((result): Report => ({ cell, result }));
    for (const given of reports) {
      if (!isWanted()) return;
      const check = await this.check(saved, withReport(adviceOf(saved).reports, given), cell);
      if (check.kind === 'unclear')
        reports.push(...check.meanings.slice(0, ANSWERS_KEPT / 2 - reports.length));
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

  private pendingAdvice(saved: GameWithRecord): Pending<SalvoAdvice> {
    const { rules, charts } = saved.game;
    const { expect, reports } = adviceOf(saved);
    const request = { ...volleyUnderWay(saved), seed: seedOf(saved), expect, reports };
    const input = { rules, chart: charts[0], ...request };
    return this.once([request, charts[0].shots], () => this.runJob('advice', input, this.closing));
  }

  private once<T>(question: unknown, given: () => Promise<T>): Pending<T> {
    const key = JSON.stringify(question);
    const pending = (this.answers.get(key) as Pending<T> | undefined) ?? pendingOf(given());
    this.answers.delete(key);
    this.answers.set(key, pending);
    const [oldest] = this.answers.keys();
    if (this.answers.size > ANSWERS_KEPT) this.answers.delete(oldest!);
    return pending;
  }
}

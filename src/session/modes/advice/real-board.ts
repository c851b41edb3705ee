import isEqual from 'fast-deep-equal';
import type { SalvoAdvice } from '../../../ai/adviser/advice.js';
import { chartsOf, withReport, type Suspects } from '../../../ai/adviser/reports.js';
import { sameCell, type Cell } from '../../../game/cell.js';
import type { Chart } from '../../../game/chart.js';
import type { Report } from '../../../game/events.js';
import type { Fleet } from '../../../game/fleet.js';
import type { RunJob } from '../../jobs.js';
import type { Autosave } from '../../match/autosave.js';
import type { GameWithRecord } from '../../record.js';
import { adviceOf, volleyUnderWay, withAdvice, withoutLast, withReports } from './advised-game.js';
import type { AdviceRecord } from './save.js';

/** A report; with no cell, of the first one advised. */
export interface TypedReport extends Omit<Report, 'cell'> {
  readonly cell?: Cell;
  /** What the name means on a set whose Cruiser has 3 cells and whose Destroyer has 2. */
  readonly olderShips?: readonly number[];
}

export interface Question {
  readonly kind: 'unclear';
  /** All of one cell. */
  readonly meanings: readonly Report[];
  /** The answer for an opponent who will not say. */
  readonly unknown: Report;
  choose(meaning: Report): Promise<BoardReply>;
}

/** A report that no fleet fits. */
export interface Contradiction extends Suspects {
  readonly kind: 'impossible';
  readonly report: Report;
}

/** What came of a report, or of an undo. `unsaved`: the match's view says why. */
export type BoardReply =
  | Question
  | {
      readonly kind: 'accepted';
      readonly report: Report;
      readonly was: Report | undefined;
      /** Whether it says nothing that `was` did not. */
      readonly isRepeat: boolean;
      /** The ships of another length that the name can mean too. */
      readonly otherShips?: readonly number[];
      readonly proven: boolean;
    }
  | Contradiction
  /** `now` is what a correction had replaced, and null for a report that is gone. */
  | { readonly kind: 'undone'; readonly cell: Cell; readonly now: Report | null }
  | { readonly kind: 'reopened' | 'nothing-to-undo' | 'over' | 'no-cell' | 'unsaved' };

/** The player at a real board, whose answers are typed in. They are handled strictly in order. */
export class RealBoard {
  private queue: Promise<unknown> = Promise.resolve();
  private advised: { saved: GameWithRecord; advice: Promise<SalvoAdvice | null> } | null = null;
  /** Whether the last name that told the two kinds of set apart was one of the older set's. */
  private isOlderSet = false;
  /** For each correction of this sitting, the game before it and the reports after. */
  private readonly corrections: { before: GameWithRecord; cell: Cell; after: readonly Report[] }[] =
    [];

  constructor(
    private readonly autosave: Autosave,
    private readonly runJob: RunJob,
  ) {}

  readonly view = (): AdviceRecord => adviceOf(this.autosave.current);

  /** The very same promise until the game changes. It gives null once the game is over. */
  readonly advice = (): Promise<SalvoAdvice | null> => {
    const saved = this.autosave.current;
    if (this.advised?.saved !== saved) this.advised = { saved, advice: this.workOutAdvice(saved) };
    return this.advised.advice;
  };

  /** Adds a report, or corrects the one already made of that cell. */
  report({ olderShips, ...said }: TypedReport): Promise<BoardReply> {
    return this.inTurn(async (saved) => {
      const cell = said.cell ?? (await this.advice())?.cells[0];
      if (!cell) return { kind: saved.game.outcome ? 'over' : 'no-cell' };
      const weigh = (report: Report): Promise<BoardReply> =>
        this.weigh(saved, withReport(adviceOf(saved).reports, report), report);
      if (!olderShips || !said.ships) return weigh({ cell, ...said });
      const namings = [said.ships, olderShips];
      const [likelier, other] = this.isOlderSet ? namings.toReversed() : namings;
      const isTwofold = !isEqual(likelier, other);
      const first = await weigh({ cell, ...said, ships: likelier });
      const isOther = first.kind === 'impossible' && isTwofold;
      const reply = isOther ? await weigh({ cell, ...said, ships: other }) : first;
      if (reply.kind !== 'accepted') return reply.kind === 'impossible' ? first : reply;
      this.isOlderSet = isEqual(isOther ? other : likelier, olderShips);
      return isTwofold ? { ...reply, otherShips: (isOther ? likelier : other)! } : reply;
    });
  }

  /** Takes back the last thing said: a report, a resignation or, in this sitting, a correction. */
  undo(): Promise<BoardReply> {
    return this.inTurn((saved) => {
      const { reports } = adviceOf(saved);
      if (saved.game.outcome?.reason === 'resigned')
        return this.save(withoutLast(saved), { kind: 'reopened' });
      const last = this.corrections.at(-1);
      if (last && isEqual(last.after, reports)) {
        const { before, cell } = this.corrections.pop()!;
        return this.save(before, { kind: 'undone', cell, now: reportAt(before, cell) ?? null });
      }
      const cell = reports.at(-1)?.cell;
      if (!cell) return { kind: 'nothing-to-undo' };
      return this.save(withoutLast(saved), { kind: 'undone', cell, now: null });
    });
  }

  /** Under `salvo`, a lost ship is a shot fewer. The number is kept within the fleet's. */
  setOwnShips(change: (ships: number) => number): Promise<void> {
    return this.inTurn((saved) => {
      const wanted = change(adviceOf(saved).ownShips);
      const ownShips = Math.max(1, Math.min(wanted, saved.game.rules.fleet.length));
      this.autosave.commit(withAdvice(saved, { ownShips }));
    });
  }

  /** A well-hidden fleet to copy: another for each number. */
  ownFleet(number: number): Promise<Fleet> {
    const saved = this.autosave.current;
    return this.runJob('ownFleet', { rules: saved.game.rules, seed: seedOf(saved), number });
  }

  private async workOutAdvice(saved: GameWithRecord): Promise<SalvoAdvice | null> {
    const { rules, charts, outcome } = saved.game;
    if (outcome) return null;
    const { expect, reports } = adviceOf(saved);
    const request = { ...volleyUnderWay(saved), seed: seedOf(saved), expect, reports };
    return this.runJob('advice', { rules, chart: charts[0], ...request });
  }

  private inTurn<T>(task: (saved: GameWithRecord) => T | Promise<T>): Promise<T> {
    const done = this.queue.then(() => task(this.autosave.current));
    // Whoever asked hears of a failure; those behind it still have their turn.
    this.queue = done.catch(() => {});
    return done;
  }

  private async weigh(
    saved: GameWithRecord,
    said: readonly Report[],
    report: Report,
  ): Promise<BoardReply> {
    const { cell } = report;
    const was = reportAt(saved, cell);
    if (saved.game.outcome && !was) return { kind: 'over' };
    const { rules, charts } = saved.game;
    const { reports } = adviceOf(saved);
    const check = await this.runJob('check', { rules, reports: said, latest: cell });
    if (check.kind === 'impossible') return { ...check, report };
    if (check.kind === 'unclear') {
      const choose = (meaning: Report): Promise<BoardReply> =>
        this.inTurn((now) => {
          const chosen = sameCell(meaning.cell, cell) ? meaning : report;
          // Whatever was said while the question stood open must not be lost.
          const before = now === saved ? said : withReport(adviceOf(now).reports, report);
          return this.weigh(now, withReport(before, meaning), chosen);
        });
      const asked = said.find((one) => sameCell(one.cell, check.meanings[0]!.cell))!;
      return { ...check, unknown: { ...asked, unknown: true }, choose };
    }
    const isRepeat =
      was !== undefined && haveSameShots(check.charts, chartsOf(rules, reports, charts[0]));
    const reply = { kind: 'accepted', report, was, isRepeat, proven: check.proven } as const;
    // A ship's name is kept all the same: a correction may come to need it.
    if (isRepeat && !report.ships) return reply;
    const next = withReports(saved, check.reports, check.chart.shots);
    if (was && !isEqual(check.reports, reports))
      this.corrections.push({ before: saved, cell, after: adviceOf(next).reports });
    return this.save(next, reply);
  }

  private save(next: GameWithRecord, reply: BoardReply): BoardReply {
    return this.autosave.commit(next) ? reply : { kind: 'unsaved' };
  }
}

/** The same in every sitting, so that an undo or a resume brings the same advice back. */
function seedOf({ record }: GameWithRecord): number {
  return record.seed ?? Date.parse(record.startedAt);
}

function haveSameShots(some: readonly Chart[], others: readonly Chart[]): boolean {
  const shotsOf = ({ shots }: Chart): unknown => shots;
  return isEqual(some.map(shotsOf), others.map(shotsOf));
}

function reportAt(saved: GameWithRecord, cell: Cell): Report | undefined {
  return adviceOf(saved).reports.find((report) => sameCell(report.cell, cell));
}

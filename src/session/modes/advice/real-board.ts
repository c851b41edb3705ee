import isEqual from 'fast-deep-equal';
import type { SalvoAdvice } from '../../../ai/adviser/advice.js';
import { chartsOf, withReport } from '../../../ai/adviser/reports.js';
import { sameCell, type Cell } from '../../../game/cell.js';
import type { Chart } from '../../../game/chart.js';
import type { Report } from '../../../game/events.js';
import type { Fleet } from '../../../game/fleet.js';
import type { Agent } from '../../match/driver.js';
import type { Autosave } from '../../match/autosave.js';
import type { GameWithRecord } from '../../record.js';
import { adviceOf, withAdvice, withoutLast, withReports } from './advised-game.js';
import { Adviser } from './adviser.js';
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
export interface Contradiction {
  readonly kind: 'impossible';
  readonly report: Report;
  /** The earlier reports of which changing one would mend it. */
  readonly suspects: readonly Report[];
  /** False if the search gave up on some, so that there may be more. */
  readonly proven: boolean;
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

export interface BoardView extends AdviceRecord {
  /** Null while it is being worked out, and once the game is over. */
  readonly advice: SalvoAdvice | null;
}

/** The player at a real board, whose answers are typed in. They are handled strictly in order. */
export class RealBoard implements Agent {
  private queue: Promise<unknown> = Promise.resolve();
  private advised: { saved: GameWithRecord; advice: SalvoAdvice | null } | null = null;
  private lastView: BoardView | undefined;
  /** Whether the last name that told the two kinds of set apart was one of the older set's. */
  private isOlderSet = false;
  /** For each correction of this sitting, the game before it and the reports after. */
  private readonly corrections: { before: GameWithRecord; cell: Cell; after: readonly Report[] }[] =
    [];

  constructor(
    private readonly autosave: Autosave,
    private readonly adviser: Adviser,
  ) {}

  /** The very same object until something changes; the match's listeners hear when it does. */
  readonly view = (): BoardView => {
    const { current } = this.autosave;
    if (this.advised?.saved !== current) {
      const advice = current.game.outcome ? null : this.adviser.adviceNow(current);
      this.advised = { saved: current, advice };
    }
    const view = { ...adviceOf(current), advice: this.advised.advice };
    if (!isEqual(view, this.lastView)) this.lastView = view;
    return this.lastView!;
  };

  /** Null once the game is over. */
  async advice(): Promise<SalvoAdvice | null> {
    const saved = this.autosave.current;
    if (saved.game.outcome) return null;
    const advice = await this.adviser.advice(saved);
    if (saved === this.advised?.saved && !this.advised.advice) {
      this.advised = { saved, advice };
      this.autosave.publish();
    }
    return advice;
  }

  /** Works out the advice, and then uses the time that a person takes to have the next one ready. */
  watch(): void {
    const { queue } = this;
    const saved = this.autosave.current;
    const isWanted = (): boolean => queue === this.queue && saved === this.autosave.current;
    this.advice()
      .then((advice) => advice && this.adviser.lookAhead(saved, isWanted))
      .catch(this.adviser.unlessClosed);
  }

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
      this.watch();
    });
  }

  /** A well-hidden fleet to copy: another for each number. */
  ownFleet(number: number): Promise<Fleet> {
    return this.adviser.ownFleet(this.autosave.current, number);
  }

  /** Resolves once all that has been said is dealt with. */
  async settled(): Promise<void> {
    await this.queue;
  }

  close(): void {
    void this.settled().then(() => this.adviser.close());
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
    const check = await this.adviser.check(saved, said, cell);
    if (check.kind === 'impossible') {
      return { ...check, report, suspects: check.suspects.map(({ index }) => said[index]!) };
    }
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
    const isRepeat = was !== undefined && isNothingNew(saved, check.charts);
    const reply = { kind: 'accepted', report, was, isRepeat, proven: check.proven } as const;
    // A ship's name is kept all the same: a correction may come to need it.
    if (isRepeat && !report.ships) return reply;
    const next = withReports(saved, check.reports, check.chart.shots);
    if (was && !isEqual(check.reports, adviceOf(saved).reports))
      this.corrections.push({ before: saved, cell, after: adviceOf(next).reports });
    return this.save(next, reply);
  }

  private save(next: GameWithRecord, reply: BoardReply): BoardReply {
    return this.autosave.commit(next) ? reply : { kind: 'unsaved' };
  }
}

function isNothingNew(saved: GameWithRecord, charts: readonly Chart[]): boolean {
  const {
    rules,
    charts: [chart],
  } = saved.game;
  const shotsOf = (some: readonly Chart[]): unknown => some.map(({ shots }) => shots);
  return isEqual(shotsOf(charts), shotsOf(chartsOf(rules, adviceOf(saved).reports, chart)));
}

function reportAt(saved: GameWithRecord, cell: Cell): Report | undefined {
  return adviceOf(saved).reports.find((report) => sameCell(report.cell, cell));
}

import { sameCell, type Cell } from '../game/cell.js';
import { emptyChart, withShot, type Chart } from '../game/chart.js';
import { reportOf, type Report } from '../game/report.js';
import type { Rules } from '../game/rules.js';
import { mayFit, searchFor } from './fitting.js';
import { meaningsOf, type Meaning } from './meanings.js';
import { suspectsOf, type Suspects } from './suspects.js';

export type Check =
  /** `reports` are the ones to keep. Unless `proven`, the search gave up before it found a fleet. */
  | {
      readonly kind: 'fits';
      readonly reports: readonly Report[];
      readonly chart: Chart;
      readonly proven: boolean;
    }
  /** One report can mean several things. The chosen meaning takes its place. */
  | { readonly kind: 'unclear'; readonly meanings: readonly Report[] }
  | ({ readonly kind: 'impossible' } & Suspects);

/** Adds a report, or corrects in place the one already made of that cell. */
export function withReport(reports: readonly Report[], report: Report): Report[] {
  const at = reports.findIndex(({ cell }) => sameCell(cell, report.cell));
  return at < 0 ? [...reports, report] : reports.with(at, report);
}

/**
 * Works out the chart from what was said, from the start, so that a correction changes all that
 * followed from it. `latest` is the cell just reported, which is never named as a suspect.
 */
export function checkReports(
  rules: Rules,
  said: readonly Report[],
  latest: Cell | undefined = said.at(-1)?.cell,
): Check {
  const impossible = (): Check => ({ kind: 'impossible', ...suspectsOf(rules, said, latest) });
  const found = searchFor(rules, said);
  if (found === 'none') return impossible();

  const reports = [...said];
  // The reports with what has been worked out so far filled in.
  const whole = [...said];
  let chart = emptyChart(rules);
  for (const [at, report] of said.entries()) {
    const fitting = (meanings: Meaning[], upTo: number): Meaning[] =>
      meanings.length < 2
        ? meanings
        : meanings.filter((one) => mayFit(rules, whole.slice(0, upTo).with(at, one.report)));
    const atTheTime = fitting(meaningsOf(rules, chart, report), at + 1);
    const meanings = at === said.length - 1 ? atTheTime : fitting(atTheTime, said.length);
    const [meaning] = meanings;
    if (!meaning) return impossible();
    if (meanings.length > 1)
      return { kind: 'unclear', meanings: meanings.map((one) => one.report) };
    // What only later reports settle is written down, so that undoing them asks no question.
    if (atTheTime.length > 1) reports[at] = meaning.report;
    // Of like ships it is the first, unless a later report calls for that one by name.
    const { shots } = meaning;
    const shot =
      shots.slice(0, -1).find((one) => mayFit(rules, whole.with(at, reportOf(one)))) ??
      shots.at(-1)!;
    whole[at] = reportOf(shot);
    chart = withShot(rules, chart, shot);
  }
  return { kind: 'fits', reports, chart, proven: found !== 'gave-up' };
}

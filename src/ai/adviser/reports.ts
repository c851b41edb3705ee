import isEqual from 'fast-deep-equal';
import { isPossible } from '../../game/answer.js';
import { sameCell, type Cell } from '../../game/cell.js';
import { emptyChart, isSunk, withShot, type Chart } from '../../game/chart.js';
import { reportOf, type Report, type Shot } from '../../game/events.js';
import { findFleet, type Clue } from '../../game/fleet-search.js';
import { placementsOver } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import { formatShip } from '../../game/ship.js';

export type Check =
  /** `reports` are the ones to keep. Unless `proven`, the search gave up before it found a fleet. */
  | {
      readonly kind: 'fits';
      readonly reports: readonly Report[];
      /** The first of `charts`, which is the one that is saved. */
      readonly chart: Chart;
      /** One for each way to read the reports: several only while a ship is unknown. */
      readonly charts: readonly Chart[];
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
  let readings: Reading[] = [{ chart: emptyChart(rules), whole: said }];
  for (const [at, report] of said.entries()) {
    const fitting = (options: Option[], upTo: number): Option[] =>
      distinctReports(options).length < 2
        ? options
        : options.filter((one) => mayFit(rules, one.whole.slice(0, upTo).with(at, one.report)));
    const onItsFace = readings.flatMap((reading) =>
      meaningsOf(rules, reading.chart, report).map((meaning) => ({ ...reading, ...meaning })),
    );
    const atTheTime = fitting(onItsFace, at + 1);
    const options = at === said.length - 1 ? atTheTime : fitting(atTheTime, said.length);
    const meanings = distinctReports(options);
    if (!meanings[0]) return impossible();
    if (!report.unknown && meanings.length > 1) return { kind: 'unclear', meanings };
    // What only later reports settle is written down, so that undoing them asks no question.
    if (!report.unknown && distinctReports(atTheTime).length > 1) reports[at] = meanings[0];
    readings = options.slice(0, MOST_READINGS).map(({ chart, whole, shots }) => {
      // Of like ships it is the first, unless a later report calls for that one by name.
      const shot =
        shots.slice(0, -1).find((one) => mayFit(rules, whole.with(at, reportOf(one)))) ??
        shots.at(-1)!;
      return { chart: withShot(rules, chart, shot), whole: whole.with(at, reportOf(shot)) };
    });
  }
  const charts = readings.map(({ chart }) => chart);
  return { kind: 'fits', reports, chart: charts[0]!, charts, proven: found !== 'gave-up' };
}

/** Five ships that are all unknown seldom leave more than a handful. */
export const MOST_READINGS = 24;

/** One way to read the reports so far. `whole` is all of them, with that much filled in. */
interface Reading {
  readonly chart: Chart;
  readonly whole: readonly Report[];
}

type Option = Reading & Meaning;

function distinctReports(meanings: readonly Meaning[]): Report[] {
  return [...new Map(meanings.map(({ report }) => [JSON.stringify(report), report])).values()];
}

/** Every chart that accepted reports can mean. Without an unknown ship, it is the saved one alone. */
export function chartsOf(rules: Rules, reports: readonly Report[], saved: Chart): readonly Chart[] {
  if (!reports.some(({ unknown }) => unknown)) return [saved];
  const check = checkReports(
    rules,
    reports.map((report) => ({ ...report, unknown: true })),
  );
  return check.kind === 'fits' ? check.charts : [saved];
}

/** Stands for the ship of a shot that was never named, and is no place in any fleet. */
const UNKNOWN_SHIP = -1;

/** What all these charts agree on. It is for showing: no rule can be applied to it. */
export function agreedChart(charts: readonly Chart[]): Chart {
  const { marks, shots, wrecks, wreckPlaces } = charts[0]!;
  const isAgreed = (part: (chart: Chart) => unknown): boolean =>
    charts.every((chart) => isEqual(part(chart), part(charts[0]!)));
  return {
    marks: marks.map((mark, at) => (isAgreed((chart) => chart.marks[at]) ? mark : 'hit')),
    shots: shots.map((shot, at): Shot => {
      const { cell, result } = shot;
      if (isAgreed((chart) => chart.shots[at])) return shot;
      return result === 'sunk' ? { cell, result, ship: UNKNOWN_SHIP } : { cell, result };
    }),
    wrecks: wrecks.map((wreck, ship) => (isAgreed((chart) => chart.wrecks[ship]) ? wreck : null)),
    wreckPlaces: wreckPlaces.map((_, ship) => {
      const places = charts.flatMap((chart) => chart.wreckPlaces[ship]!);
      const distinct = new Map(places.map((place) => [formatShip(place), place]));
      return charts.every((chart) => isSunk(chart, ship)) ? [...distinct.values()] : [];
    }),
  };
}

/** One thing that a report can mean: whole answers that differ only between like ships. */
interface Meaning {
  /** A report that says just this. */
  readonly report: Report;
  readonly shots: readonly Shot[];
}

/** What the report can mean on its face, after this chart. */
function meaningsOf(rules: Rules, chart: Chart, report: Report): Meaning[] {
  const alike = new Map<string, Shot[]>();
  for (const shot of answersLike(rules, report)) {
    if (!isPossible(rules, chart, shot)) continue;
    const key = likenessOf(rules, shot);
    alike.set(key, [...(alike.get(key) ?? []), shot]);
  }
  return [...alike.values()].map((shots) => {
    const first = reportOf(shots[0]!);
    if (!first.ships) return { report: first, shots };
    // Like ships that are sunk stay on the list: a correction may change which of them that was.
    const key = likenessOf(rules, shots[0]!);
    const ships = answersLike(rules, report)
      .filter((shot) => likenessOf(rules, shot) === key)
      .flatMap((shot) => reportOf(shot).ships ?? []);
    return { report: { ...first, ships }, shots };
  });
}

/** Every whole answer under these rules that says what the report does. */
function answersLike(rules: Rules, { cell, result, ships, wreck }: Report): Shot[] {
  if (result === 'miss' || (result === 'hit' && !rules.nameHits)) return [{ cell, result }];
  return (ships ?? [...rules.fleet.keys()]).flatMap((ship): Shot[] => {
    if (result === 'hit' || rules.sinkings === 'named') return [{ cell, result, ship }];
    const places = wreck ? [wreck] : placementsOver(rules, cell, rules.fleet[ship]?.length ?? 0);
    return places.map((place) => ({ cell, result, ship, wreck: place }));
  });
}

/** Ships of one length are interchangeable, unless named hits tell them apart. */
function likenessOf({ fleet, nameHits }: Rules, shot: Shot): string {
  if (shot.result === 'miss' || shot.ship === undefined) return '';
  const length = fleet[shot.ship]?.length ?? 0;
  const wreck = shot.result === 'sunk' && shot.wreck && formatShip(shot.wreck);
  return `${nameHits && length > 1 && shot.ship} ${length} ${wreck}`;
}

export interface Suspects {
  /** The reports that may be the wrong one: with another answer there, all the others fit. */
  readonly suspects: readonly Report[];
  /** False if the search gave up on some report, so that there may be more. */
  readonly proven: boolean;
}

// For each report. All together stay within a second on the largest grid.
const SUSPECT_STEPS = 60_000;

/** Takes reports that no fleet fits, and leaves each one open in turn, but for that of `except`. */
function suspectsOf(rules: Rules, reports: readonly Report[], except?: Cell): Suspects {
  const clues: readonly Clue[] = reports;
  const suspects: Report[] = [];
  let proven = true;
  for (const [index, report] of reports.entries()) {
    const { cell } = report;
    if (except && sameCell(cell, except)) continue;
    const fleet = findFleet(rules, clues.with(index, { cell, result: 'any' }), {
      steps: SUSPECT_STEPS,
    });
    if (fleet === 'gave-up') proven = false;
    else if (fleet !== 'none') suspects.push(report);
  }
  return { suspects, proven };
}

// About 10 ms. A search on a 10×10 grid usually takes under a thousand.
const MOST_STEPS = 400_000;

function searchFor(rules: Rules, clues: readonly Clue[]): ReturnType<typeof findFleet> {
  return findFleet(rules, clues, { steps: MOST_STEPS });
}

/** False only on proof: what is true must never be refused. */
function mayFit(rules: Rules, clues: readonly Clue[]): boolean {
  return searchFor(rules, clues) !== 'none';
}

import { isPossible } from '../game/answer.js';
import type { Chart, Shot } from '../game/chart.js';
import { placementsOver } from '../game/fleet.js';
import { reportOf, type Report } from '../game/report.js';
import type { Rules } from '../game/rules.js';
import { formatShip } from '../game/ship.js';

/** One thing that a report can mean: whole answers that differ only between like ships. */
export interface Meaning {
  /** A report that says just this. */
  readonly report: Report;
  readonly shots: readonly Shot[];
}

/** What the report can mean on its face, after this chart. */
export function meaningsOf(rules: Rules, chart: Chart, report: Report): Meaning[] {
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

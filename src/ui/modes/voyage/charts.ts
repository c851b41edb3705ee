import { fitOf } from '../../../ai/computer/patterns.js';
import { placementTable } from '../../../ai/computer/placements.js';
import { allCells } from '../../../game/cell.js';
import type { Draft, Fleet } from '../../../game/fleet.js';
import type { MatchView } from '../../../session/match/view.js';
import { VOYAGE_RULES as rules } from '../../../session/modes/voyage/enemies.js';
import { isSplit, overlayOf, SHIP_GROUPS, shipsOf } from '../../../text/modes/voyage-habit.js';
import { heatOf } from '../../board/cell-style.js';
import { Waters, watersOf } from '../../board/waters.js';
import type { GridView } from '../../kit/index.js';

const [ALL, LONG, SHORT] = SHIP_GROUPS;

const sea = new Waters(rules);

/** Unlike a hint's map, it leaves the sea as it is where there is no chance, for the contrast. */
function shaded(chances: readonly number[], largest: number): Waters {
  const cells = allCells(rules).filter((_, at) => chances[at]! > 0);
  const shares = chances.filter((chance) => chance > 0);
  return sea.with(cells, (at) => ({ heat: heatOf(shares[at]!, largest) }));
}

function withFleet(waters: Waters, fleet: Draft): Waters {
  return waters
    .withShips(shipsOf(LONG, fleet), 'gilded')
    .withShips(shipsOf(SHORT, fleet), 'afloat');
}

export function chartGrids(charts: readonly Fleet[]): GridView[] {
  return charts.map((chart, at) => ({ title: `Chart ${at + 1}`, waters: withFleet(sea, chart) }));
}

export function overlayGrids(charts: readonly Fleet[]): GridView[] {
  return SHIP_GROUPS.map((group) => ({
    title: group.title,
    waters: shaded(
      overlayOf(group, charts).map((count) => count / charts.length),
      1,
    ),
  }));
}

/** The enemy's fleet on the water that its habit allows, and then where the player fired. */
export function revealGrids({ voyage, fleets, game }: MatchView): GridView[] {
  const habit = voyage!.habit!;
  const kept = placementTable(rules).all.filter((place) => fitOf(habit, place, rules, []) === 1);
  const drawn = (isSplit(habit) ? [LONG, SHORT] : [ALL]).map((group) => {
    const places = kept.filter(({ cells }) => group.has(cells.length));
    const allowed = new Set(places.flatMap(({ cells }) => cells));
    const ships = shipsOf(group, fleets[1]);
    const chance = ships.reduce((sum, ship) => sum + (ship?.length ?? 0), 0) / allowed.size;
    // Against twice itself, the shade is a middling one.
    const waters = shaded(
      allCells(rules).map((_, at) => (allowed.has(at) ? chance : 0)),
      2 * chance,
    );
    return { title: group.title, waters: withFleet(waters, ships) };
  });
  return [...drawn, { title: 'Your shots', waters: watersOf(rules, fleets[1], game.charts[0]) }];
}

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
const calm = sea.with(allCells(rules), { calm: true });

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
    waters: sea.withHeat(overlayOf(group, charts).map((count) => count / charts.length)),
  }));
}

/** The enemy's fleet on the water that its habit allows, and then where the player fired. */
export function revealGrids({ voyage, fleets, game }: MatchView): GridView[] {
  const habit = voyage!.habit!;
  const kept = placementTable(rules).all.filter((place) => fitOf(habit, place, rules, []) === 1);
  const drawn = (isSplit(habit) ? [LONG, SHORT] : [ALL]).map((group) => {
    const places = kept.filter(({ cells }) => group.has(cells.length));
    const allowed = allCells(rules).filter((_, at) =>
      places.some(({ cells }) => cells.includes(at)),
    );
    const ships = shipsOf(group, fleets[1]);
    const cells = ships.reduce((sum, ship) => sum + (ship?.length ?? 0), 0);
    // Against twice itself, so that the shade is a middling one.
    const heat = heatOf(cells / allowed.length, (2 * cells) / allowed.length);
    const waters = calm.with(allowed, { calm: false, heat });
    return { title: group.title, waters: withFleet(waters, ships) };
  });
  return [...drawn, { title: 'Your shots', waters: watersOf(rules, fleets[1], game.charts[0]) }];
}

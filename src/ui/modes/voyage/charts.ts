import { patternFit } from '../../../ai/computer/patterns.js';
import { placementTable } from '../../../ai/computer/placements.js';
import { allCells } from '../../../game/cell.js';
import type { Draft, Fleet } from '../../../game/fleet.js';
import { cellsOf } from '../../../game/ship.js';
import type { MatchView } from '../../../session/match/view.js';
import { VOYAGE_RULES as rules } from '../../../session/modes/voyage/enemies.js';
import { isSplit, overlayOf, SHIP_SORTS, shipsOf } from '../../../text/modes/voyage-habit.js';
import { HEAT_LEVELS, heatOf } from '../../board/cell-style.js';
import { Waters, watersOf } from '../../board/waters.js';
import type { GridView } from '../../kit/index.js';

const [ALL, LONG, SHORT] = SHIP_SORTS;

const sea = new Waters(rules);

// The faintest shades would hide where a habit ends.
const UNUSED_LEVELS = 3;

/** Unlike a hint's map, it has one scale for all grids, and leaves the sea blue where there is no chance. */
function shaded(chanceAt: (cell: number) => number): Waters {
  return sea.with(allCells(rules), (at) => {
    const level = UNUSED_LEVELS + Math.round(chanceAt(at) * (HEAT_LEVELS - UNUSED_LEVELS));
    return chanceAt(at) > 0 ? { heat: { ...heatOf(chanceAt(at), 1), level } } : {};
  });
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
  return SHIP_SORTS.map((group) => {
    const counts = overlayOf(group, charts);
    return { title: group.title, waters: shaded((at) => counts[at]! / charts.length) };
  });
}

/** The enemy's fleet on the water that its habit allows, and then where the player fired. */
export function revealGrids({ voyage, fleets, game }: MatchView, hasColor: boolean): GridView[] {
  const habit = voyage!.habit!;
  const kept = placementTable(rules).all.filter(
    (place) => patternFit(habit, place, rules, []) === 1,
  );
  const drawn = (isSplit(habit) ? [LONG, SHORT] : [ALL]).map((group) => {
    const places = kept.filter(({ ship }) => group.has(ship.length));
    const allowed = new Set(places.flatMap((place) => place.cells));
    const ships = shipsOf(group, fleets[1]);
    const cells = ships.flatMap((ship) => (ship ? cellsOf(ship) : []));
    const chance = cells.length / allowed.size;
    const waters = shaded((at) => (allowed.has(at) ? chance : 0));
    // Without colour a shade is a figure, which would be drawn in place of a ship.
    const bare = hasColor ? [] : cells;
    return { title: group.title, waters: withFleet(waters.with(bare, { heat: undefined }), ships) };
  });
  return [...drawn, { title: 'Your shots', waters: watersOf(rules, fleets[1], game.charts[0]) }];
}

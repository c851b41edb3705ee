import { sameCell, type Cell } from '../../game/cell.js';
import type { Chart } from '../../game/chart.js';
import { targetsOf, type Volley } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import { footprintOf, type Move } from '../../game/weapons.js';
import type { Waters } from './waters.js';

/** Marks the new cells that a move would fire at: a missile's with arrows. */
export function withFootprint(waters: Waters, chart: Chart, move: Move): Waters {
  const cells = targetsOf(waters.rules, chart, move);
  const { direction: heading } = move;
  return waters.with(cells, heading ? { mark: 'path', heading } : { mark: 'marked' });
}

// All in frames.
const BETWEEN_STRIKES = 3;
const BOMB_FALL = 3;
const BETWEEN_RINGS = 2;
const LONGEST_FLIGHT = 10;

/** A missile's cells from the edge to where it stopped, each with the frame in which it passes. */
function flightOf(rules: Rules, volley: Volley): { cell: Cell; frame: number }[] {
  const path = footprintOf(rules, volley);
  const last = volley.shots.at(-1)!;
  const stop =
    last.result === 'miss' ? path.length : path.findIndex((cell) => sameCell(cell, last.cell)) + 1;
  const pace = Math.min(LONGEST_FLIGHT / stop, 1);
  return path.slice(0, stop).map((cell, far) => ({ cell, frame: Math.floor(far * pace) }));
}

/** For each shot, the frame in which it lands: a strike's one by one, a bomb's from the middle out. */
export function landingsOf(rules: Rules, volley: Volley): number[] {
  const { weapon, cells, shots } = volley;
  const flight = weapon === 'missile' ? flightOf(rules, volley) : [];
  return shots.map(({ cell }, order) => {
    if (weapon === 'strike') return 1 + order * BETWEEN_STRIKES;
    if (weapon === 'missile') return flight.find((over) => sameCell(over.cell, cell))!.frame + 1;
    const far = Math.abs(cell.col - cells[0]!.col) + Math.abs(cell.row - cells[0]!.row);
    return weapon === 'bomb' ? BOMB_FALL + far * BETWEEN_RINGS : 0;
  });
}

/** The weapon itself, over the splashes and blasts of the shots that have landed. */
export function withWeapon(waters: Waters, volley: Volley, frame: number): Waters {
  const { weapon, cells, shots, direction: heading } = volley;
  if (!weapon) return waters;
  const landings = landingsOf(waters.rules, volley);
  const landing = (isWanted: (since: number) => boolean): Cell[] =>
    shots.flatMap(({ cell }, order) => (isWanted(frame - landings[order]!) ? cell : []));
  // What is yet to land must not show its answer, and a missile must not show where it will stop.
  const waiting = waters.with(
    landing((since) => since < 0),
    {
      mark: heading ? undefined : 'marked',
      effect: undefined,
    },
  );
  if (heading) {
    const head = flightOf(waters.rules, volley).findLast((over) => over.frame === frame);
    return waiting.with(head ? [head.cell] : [], {
      effect: { name: 'missile', frame: 0 },
      heading,
    });
  }
  if (weapon === 'strike') {
    return waiting.with(
      landing((since) => since === -1),
      { effect: { name: 'falling', frame: 2 } },
    );
  }
  return frame < BOMB_FALL
    ? waiting.with(cells, { effect: { name: 'falling', frame } })
    : waiting.with(
        landing((since) => since === 0 || since === 1),
        (order) => ({
          effect: { name: 'blast', frame: 1 + ((frame + order) % 2) },
        }),
      );
}

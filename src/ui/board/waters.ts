import { allCells, indexOf, onGrid, type Cell } from '../../game/cell.js';
import { mustBeEmpty, isSunk, type Chart } from '../../game/chart.js';
import type { Draft } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import { cellsOf, type Ship } from '../../game/ship.js';
import { heatOf, hullKindOf, type CellStyle, type HullPart } from './cell-style.js';

/** A style for each cell of a grid, built up in layers. Each layer gives new waters. */
export class Waters {
  constructor(
    readonly rules: Rules,
    private readonly styles: readonly CellStyle[] = allCells(rules).map(({ col, row }) => ({
      wave: ((col + row) % 2) + 2 * (Math.floor((col * 3 + row * 5) / 4) % 2),
    })),
  ) {}

  at(cell: Cell): CellStyle {
    return this.styles[indexOf(this.rules, cell)]!;
  }

  /** Cells off the grid are passed over. */
  with(
    cells: readonly Cell[],
    changes: Partial<CellStyle> | ((order: number) => Partial<CellStyle>),
  ): Waters {
    const styles = [...this.styles];
    for (const [order, cell] of cells.entries()) {
      if (!onGrid(this.rules, cell)) continue;
      const own = typeof changes === 'function' ? changes(order) : changes;
      styles[indexOf(this.rules, cell)] = { ...this.at(cell), ...own };
    }
    return new Waters(this.rules, styles);
  }

  /** A ship for each of the rules' fleet that the draft has. */
  withShips(draft: Draft, state: HullPart['state']): Waters {
    return draft.reduce<Waters>(
      (waters, ship, index) => (ship ? waters.withShip(index, ship, state) : waters),
      this,
    );
  }

  withShip(index: number, ship: Ship, state: HullPart['state']): Waters {
    const { length, direction } = ship;
    const kind = hullKindOf(this.rules.fleet[index]!);
    return this.with(cellsOf(ship), (step) => ({
      hull: { state, kind, length, direction, step },
      mark: undefined,
    }));
  }

  /** Shades each unfired cell by its chance. With none, its water is calm. */
  withHeat(chances: readonly number[]): Waters {
    const largest = Math.max(...chances);
    const styles = this.styles.map((style, at): CellStyle => {
      if (style.mark || style.hull?.state === 'wreck') return style;
      const chance = chances[at] ?? 0;
      return chance > 0
        ? { ...style, wave: 0, heat: heatOf(chance, largest) }
        : { ...style, calm: true };
    });
    return new Waters(this.rules, styles);
  }
}

/** One player's waters: the ships that may be shown, and the shots that were fired there. */
export function watersOf(rules: Rules, fleet: Draft, chart: Chart): Waters {
  const cells = allCells(rules);
  const marked = (mark: string): Cell[] => cells.filter((_, at) => chart.marks[at] === mark);
  const empty = cells.filter((cell) => mustBeEmpty(rules, chart, cell));
  const wrecks = fleet.map((ship, index) => (ship && isSunk(chart, index) ? ship : null));
  return new Waters(rules)
    .with(empty, { calm: true })
    .withShips(fleet, 'afloat')
    .with(marked('miss'), { mark: 'miss' })
    .with(marked('hit'), { mark: 'hit' })
    .with(marked('sunk'), { mark: 'debris' })
    .withShips(
      chart.wrecks.map((wreck, index) => wrecks[index] ?? wreck),
      'wreck',
    );
}

import { columnLetter, type Cell, type Size } from '../../../game/cell.js';
import { useSettings } from '../../context.js';

/** From the grid to the screen, or back. */
export const turn = (cell: Cell, turned: boolean): Cell =>
  turned ? { col: cell.row, row: cell.col } : cell;

/** Whether letters run down the side, so that a ship that lies across is drawn down. */
export function useIsTurned(): boolean {
  return useSettings().letters === 'rows';
}

/** The labels of a grid as it is drawn. */
export function useAxes(grid: Size): { across: string[]; down: string[]; turned: boolean } {
  const turned = useIsTurned();
  const letters = Array.from({ length: grid.width }, (_, col) => columnLetter(col));
  const numbers = Array.from({ length: grid.height }, (_, row) => `${row + 1}`);
  return { across: turned ? numbers : letters, down: turned ? letters : numbers, turned };
}

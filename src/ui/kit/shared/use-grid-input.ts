import { useCallback, useState } from 'react';
import { onGrid, parseCells, type Cell, type Size } from '../../../game/cell.js';
import { clamp } from '../../../game/clamp.js';
import { stepOf } from '../../actions.js';
import { turn, useIsTurned } from './axes.js';

/** What a player is doing on a grid. It is never saved. */
interface GridState<Hand> {
  /** Where they have put the cursor. Null while it rests where the screen puts it. */
  readonly pointed: Cell | null;
  /** The text of the prompt, while that is open. */
  readonly typed: string | null;
  /** It stands until the next key. */
  readonly refusal: string | null;
  /** What they hold: a salvo's marks, an armed weapon, a ship to place. */
  readonly hand: Hand;
}

export interface GridInput<Hand = null> extends GridState<Hand> {
  /** It follows what is typed. */
  readonly cursor: Cell;
  /** False while nothing has put it anywhere. */
  readonly hasCursor: boolean;
  readonly update: (changes: Partial<GridState<Hand>>) => void;
  /** Moves the cursor, and closes the prompt. */
  readonly point: (cell: Cell | null) => void;
  /** Says why not, and empties an open prompt for another try. */
  readonly refuse: (why: string) => void;
  /** Moves the cursor by an arrow, whichever way round the grid is drawn. */
  readonly move: (key: string) => void;
}

/** The last position in the text, or the column if that is all there is of it, or else the first word's. */
function followed(from: Cell, text: string, grid: Size): Cell {
  const readings = [text, `${text}${from.row + 1}`, text.split(/[ -]/)[0]!].map(parseCells);
  const cell = readings.find((read) => read.ok)?.value.at(-1);
  return cell && onGrid(grid, cell) ? cell : from;
}

/** The cursor, the typed text and the refusal of any grid, and what is in hand there. */
export function useGridInput<Hand>(grid: Size, resting: Cell | null, hand: Hand): GridInput<Hand> {
  const turned = useIsTurned();
  const [state, setState] = useState<GridState<Hand>>({
    pointed: null,
    typed: null,
    refusal: null,
    hand,
  });
  const update = useCallback(
    (changes: Partial<GridState<Hand>>) =>
      setState((now) =>
        Object.entries(changes).every(([part, value]) => now[part as keyof typeof now] === value)
          ? now
          : { ...now, ...changes },
      ),
    [],
  );
  const { pointed, typed } = state;
  const from = pointed ?? resting ?? { col: 0, row: 0 };
  const cursor = typed === null ? from : followed(from, typed, grid);
  const point = (cell: Cell | null): void => update({ pointed: cell, typed: null });
  const move = (key: string): void => {
    const { col, row } = turn(stepOf(key), turned);
    point({
      col: clamp(cursor.col + col, 0, grid.width - 1),
      row: clamp(cursor.row + row, 0, grid.height - 1),
    });
  };
  return {
    ...state,
    cursor,
    update,
    point,
    move,
    hasCursor: (pointed ?? resting ?? typed) !== null,
    refuse: (why) => update({ refusal: why, typed: typed === null ? null : '' }),
  };
}

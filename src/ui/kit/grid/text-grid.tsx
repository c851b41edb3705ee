import { Box } from 'ink';
import type { ReactElement } from 'react';
import { columnLetter, type Cell, type Size } from '../../../game/cell.js';
import { useSettings } from '../../context.js';
import { turn } from '../shared/use-grid-input.js';
import { Line, Spaced, Text, type Piece } from '../text.js';
import { useWidth } from '../window.js';

const CELL_COLUMNS = 3;

const range = (length: number): number[] => Array.from({ length }, (_, at) => at);

interface TextGridProps {
  readonly grid: Size;
  /** Three characters. */
  readonly markOf: (cell: Cell) => Piece;
}

/** A grid written out as text. One that is too wide goes on underneath. */
export function TextGrid({ grid, markOf }: TextGridProps): ReactElement {
  const turned = useSettings().letters === 'rows';
  const total = turn({ col: grid.width, row: grid.height }, turned);
  const blocks = Math.ceil(total.col / (Math.floor(useWidth() / CELL_COLUMNS) - 1));
  const perBlock = Math.ceil(total.col / blocks);
  const label = (at: number, isLetter: boolean): string =>
    `${(isLetter ? columnLetter(at) : `${at + 1}`).padStart(2)} `;
  const block = (cols: number[], at: number): ReactElement => (
    <Box key={at} flexDirection="column" alignSelf="center">
      <Line tone="dim">{`   ${cols.map((col) => label(col, !turned)).join('')}`}</Line>
      {range(total.row).map((row) => (
        <Line key={row} tone="dim">
          {label(row, turned)}
          {cols.map((col) => {
            const { text, ...look } = markOf(turn({ col, row }, turned));
            return (
              <Text key={col} {...look}>
                {text}
              </Text>
            );
          })}
        </Line>
      ))}
    </Box>
  );
  const columnsOf = (at: number): number[] =>
    range(total.col).slice(at * perBlock, (at + 1) * perBlock);
  return <Spaced>{range(blocks).map(columnsOf).map(block)}</Spaced>;
}

import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Cell, Size } from '../../game/cell.js';
import { inColumn } from '../../text/columns.js';
import { Clickable } from '../host/hooks.js';
import type { Color } from '../theme/colors.js';
import { useRows } from './area.js';
import { turn, useAxes } from './shared/axes.js';
import { Line, Pieces, Spaced, Text, type Piece } from './text.js';
import { useWidth } from './window.js';

export interface Day {
  readonly date: string;
  /** Empty for a day that is still to come. */
  readonly number: string;
  /** The figure shows where there is room. */
  readonly result?:
    { readonly mark: string; readonly tone: Color; readonly figure: string } | undefined;
}

interface CalendarProps {
  readonly weekdays: readonly string[];
  readonly weeks: readonly { readonly month: string; readonly days: readonly Day[] }[];
  readonly chosen: string;
  readonly onDay?: ((date: string) => void) | undefined;
}

const WIDTHS = { month: 4, small: 4, large: 7 };

/** Weeks of days, some with a result. A column that is too narrow has none of it. */
export function Calendar({ weekdays, weeks, chosen, onDay }: CalendarProps): ReactElement | null {
  const room = useWidth() - WIDTHS.month;
  const isLarge = room >= weekdays.length * WIDTHS.large;
  const width = WIDTHS[isLarge ? 'large' : 'small'];
  const fits = room >= weekdays.length * width;
  const share = useRows(
    fits ? 1 + weeks.length : 0,
    isLarge ? [{ rank: 'picture', rows: 2 * weeks.length }] : [],
  );
  if (!fits) return null;
  const cell = ({ date, number, result }: Day): ReactElement => {
    const label = `${date === chosen ? '▶' : ' '}${number.padStart(2)}`;
    return (
      <Text key={date} tone={date === chosen ? 'accent' : 'dim'} isBold={date === chosen}>
        {result ? isLarge && label : label.padEnd(width)}
        {result && (
          <Text tone="onAccent" band={result.tone}>
            {(isLarge ? result.figure.padStart(3) : label) + result.mark}
          </Text>
        )}
      </Text>
    );
  };
  return (
    <Box {...share} alignSelf="center">
      <Line tone="dim">
        {' '.repeat(WIDTHS.month) + weekdays.map((name) => ` ${name}`.padEnd(width)).join('')}
      </Line>
      {weeks.map(({ month, days }, at) => (
        <Box key={at} marginTop={Number(at > 0 && share.height > 1 + weeks.length)}>
          <Text tone="dim">{month.padEnd(WIDTHS.month)}</Text>
          <Clickable onClick={({ x }) => onDay?.(days[Math.floor(x / width)]!.date)}>
            <Text>{days.map(cell)}</Text>
          </Clickable>
        </Box>
      ))}
    </Box>
  );
}

type Fact = readonly [label: string, value: string];

/** Labels and their values. */
export function Facts({ facts }: { facts: readonly Fact[] }): ReactElement[] {
  const room = useWidth();
  const widest = (at: 0 | 1): number => Math.max(...facts.map((fact) => stringWidth(fact[at])));
  const width = Math.min(widest(0) + 2, room - Math.min(widest(1), 12));
  return facts.map(([label, value]) => (
    <Line key={label}>
      <Text tone="dim">{inColumn(label, width)}</Text>
      {value}
    </Line>
  ));
}

const CELL_COLUMNS = 3;

interface TextGridProps {
  readonly grid: Size;
  /** Three characters. */
  readonly markOf: (cell: Cell) => Piece;
}

/** A grid written out as text. One that is too wide goes on underneath. */
export function TextGrid({ grid, markOf }: TextGridProps): ReactElement {
  const { across, down, turned } = useAxes(grid);
  const blocks = Math.ceil(across.length / (Math.floor(useWidth() / CELL_COLUMNS) - 1));
  const perBlock = Math.ceil(across.length / blocks);
  const label = (text: string): string => `${text.padStart(2)} `;
  const block = (_: unknown, at: number): ReactElement => {
    const cols = [...across.keys()].slice(at * perBlock, (at + 1) * perBlock);
    return (
      <Box key={at} flexDirection="column" alignSelf="center">
        <Line tone="dim">{['', ...cols.map((col) => across[col]!)].map(label).join('')}</Line>
        {down.map((name, row) => (
          <Line key={row} tone="dim">
            {label(name)}
            <Pieces pieces={cols.map((col) => markOf(turn({ col, row }, turned)))} />
          </Line>
        ))}
      </Box>
    );
  };
  return <Spaced>{Array.from({ length: blocks }, block)}</Spaced>;
}

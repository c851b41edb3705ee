import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Clickable } from '../host/hooks.js';
import type { Color } from '../theme/colors.js';
import { useRows } from './area.js';
import { Line, Text } from './text.js';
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

import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { hitsAfter, lengthOf, type Race } from '../../../ai/coach/race.js';
import type { Size } from '../../../game/cell.js';
import type { Seat } from '../../../game/seat.js';
import { useTheme } from '../../context.js';
import type { Color } from '../../theme/colors.js';
import { colorOf } from '../../theme/theme.js';

/** Level, rising, the corner below a rise, and the one above. They differ without colour too. */
export const RACE_LINES = ['━┃┛┏', '─│╯╭'] as const;

const LABEL_COLUMNS = 4;

interface RaceChartProps extends Size {
  readonly race: Race;
  /** The first is drawn on top, in the heavier line. */
  readonly seats: readonly Seat[];
}

type Dot = readonly [char: string, color: Color];

/** The rows of the chart from the bottom up: its axis, and then each player's hits as steps. */
function plot({ race, seats, width, height }: RaceChartProps, top: number): Dot[][] {
  const turns = Math.max(1, lengthOf(race));
  const rows = Array.from({ length: height }, (_, y) =>
    new Array<Dot>(width).fill([y === 0 ? '─' : ' ', 'border']),
  );
  for (const [order, seat] of [...seats.entries()].reverse()) {
    const [level = '', rising = '', below = '', above = ''] = RACE_LINES[order]!;
    let last = 1;
    for (let x = 0; x < width; x++) {
      const hits = hitsAfter(race, seat, Math.floor((x * turns) / (width - 1)));
      const y = 1 + Math.round((hits / top) * (height - 2));
      for (let at = last; at <= y; at++) {
        const char = y === last ? level : at === last ? below : at === y ? above : rising;
        rows[at]![x] = [char, colorOf(seat)];
      }
      last = y;
    }
  }

  return rows;
}

/** Each player's hits, turn by turn. */
export const RaceChart = memo(function RaceChart(props: RaceChartProps): ReactElement {
  const { race, width, height } = props;
  const theme = useTheme();
  const top = Math.max(1, ...race.hits.flat());
  const rows = plot({ ...props, width: width - LABEL_COLUMNS }, top).reverse();
  const runs: { text: string; color: Color }[] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, [char, color]] of row.entries()) {
      const text = x === 0 && y > 0 ? `\n${char}` : char;
      const last = runs.at(-1);
      if (last && (char === ' ' || last.color === color)) last.text += text;
      else runs.push({ text, color });
    }
  }
  const labels = rows.map((_, y) => (y === 0 ? top : y === height - 2 ? 0 : ''));
  return (
    <Box flexShrink={0}>
      <Text color={theme.dim}>
        {labels.map((label) => `${label} `.padStart(LABEL_COLUMNS)).join('\n')}
      </Text>
      <Text>
        {runs.map(({ text, color }, at) => (
          <Text key={at} color={theme[color]}>
            {text}
          </Text>
        ))}
      </Text>
    </Box>
  );
});

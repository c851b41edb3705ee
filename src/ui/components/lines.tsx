import { Box, Text } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { paint, type Pen } from '../look/paint.js';
import type { Color } from '../look/themes.js';
import { Pane } from '../scene.js';

type LinesProps = Omit<ComponentProps<typeof Pane>, 'children'> & {
  readonly lines: readonly string[];
  readonly centre?: boolean;
};

/** Painted lines in a pane, each cut short rather than wrapped. */
export function Lines({ lines, centre = false, ...pane }: LinesProps): ReactElement {
  return (
    <Pane {...pane}>
      {lines.slice(0, pane.at.height).map((line, at) => (
        <Box key={at} height={1} justifyContent={centre ? 'center' : 'flex-start'}>
          <Text wrap="truncate">{line}</Text>
        </Box>
      ))}
    </Pane>
  );
}

interface SpreadProps {
  readonly left: string;
  readonly right: string;
}

/** One line with an end at each side; the left one gives way. */
export function Spread({ left, right }: SpreadProps): ReactElement {
  return (
    <Box justifyContent="space-between" columnGap={right ? 2 : 0} height={1}>
      <Text wrap="truncate">{left}</Text>
      <Box flexShrink={0}>
        <Text>{right}</Text>
      </Box>
    </Box>
  );
}

/** Wraps plain text, then paints each line. */
export function wrapped(text: string, width: number, pen: Color | Pen = {}): string[] {
  if (text === '') return [];
  const fits = text.length <= width / 2 || stringWidth(text) <= width;
  const lines = fits ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
  return lines.map((line) => paint(line, pen));
}

/** Puts as many items on each line as fit. */
export function flowed(items: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}${gap}${item}`;
    if (lines.length > 0 && stringWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

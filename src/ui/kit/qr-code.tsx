import { Box } from 'ink';
import { useMemo, type PropsWithChildren, type ReactElement } from 'react';
import { encode } from 'uqr';
import { useSettings } from '../context.js';
import { Area, Gap, useRows } from './area.js';
import { useRoom } from './footer.js';
import { Paragraph, Passage, Selectable, Text } from './text.js';
import { useTheme } from './theme.js';
import { useWidth } from './window.js';

const GAP = 2;
const LEAST_WORDS_WIDTH = 26;

/** In half blocks. The terminal's ink is the dark squares, or else the light ones. */
function drawCode(link: string, isInkDark: boolean): string[] {
  const { data } = encode(link, { ecc: 'L', border: 2 });
  const isInked = (x: number, y: number): number => Number((data[y]?.[x] ?? false) === isInkDark);
  return Array.from({ length: Math.ceil(data.length / 2) }, (_, row) =>
    data.map((_, x) => ' ▀▄█'[isInked(x, 2 * row) + 2 * isInked(x, 2 * row + 1)]).join(''),
  );
}

interface QrCodeProps extends PropsWithChildren {
  /** What a phone opens. With none, there are only the words. */
  readonly link: string | null;
  /** Said only where the code is drawn, and `otherwise` only where it is not. */
  readonly caption: string;
  readonly otherwise: string;
  /** For the mouse to select, so each has a row to itself where that leaves room for the code. */
  readonly lines: readonly string[];
}

/** A code to scan beside its words, whole or not at all. It needs a screen to itself. */
export function QrCode({ link, caption, otherwise, lines, children }: QrCodeProps): ReactElement {
  const { hasColor, hasBlocks } = useTheme();
  const isInkDark = useSettings().theme === 'light' || hasColor;
  const rows = useMemo(() => (link ? drawCode(link, isInkDark) : []), [link, isInkDark]);
  const [width, { height }] = [useWidth(), useRoom()];
  // As a part, it keeps the words beside it from claiming rows of the screen.
  const share = useRows(rows.length, []);
  const beside = width - (rows[0]?.length ?? 0) - GAP;
  const wrapped = (
    <Passage pieces={lines.map((text) => ({ text, tone: 'accent', isBold: true }))} />
  );
  const fits = rows.length <= height && beside >= LEAST_WORDS_WIDTH;
  if (!link || !hasBlocks || !fits) {
    return (
      <>
        <Paragraph>{otherwise}</Paragraph>
        <Gap />
        {wrapped}
        <Gap />
        {children}
      </>
    );
  }
  const rowsOfLines = lines.reduce((sum, line) => sum + Math.ceil(line.length / width), 0);
  const areLinesBeside = rows.length + rowsOfLines > height;
  return (
    <>
      {!areLinesBeside && lines.map((line) => <Selectable key={line} text={line} />)}
      <Gap />
      <Box {...share} flexDirection="row" columnGap={GAP}>
        <Text tone="onPaper" band="paper">
          {rows.join('\n')}
        </Text>
        <Area width={beside} rows={rows.length} justifyContent="center">
          <Paragraph isBold>{caption}</Paragraph>
          <Gap />
          {areLinesBeside && wrapped}
          {areLinesBeside && <Gap />}
          {children}
        </Area>
      </Box>
      <Gap />
    </>
  );
}

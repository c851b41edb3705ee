import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useTerminalSize, useTheme } from '../context.js';
import { ART_COLORS, FIRING_SHIP, STACKED_TITLE, TITLE, type Art } from '../theme/art.js';

interface PictureProps {
  readonly art: Art;
  /** Screen pixels to one of the art's. A character is two pixels tall. */
  readonly scale?: number;
}

/** Pixel art in half blocks. With few colours a character holds one, so that it is whole without any. */
export const Picture = memo(function Picture({ art, scale = 1 }: PictureProps): ReactElement {
  const theme = useTheme();
  const pixelAt = (x: number, y: number): string =>
    art[Math.floor(y / scale)]?.[Math.floor(x / scale)] ?? '.';
  const runs: { pixel: string; behind: string; text: string }[] = [];
  for (let y = 0; y < art.length * scale; y += 2) {
    for (let x = 0; x < art[0]!.length * scale; x++) {
      const [top, bottom] = [pixelAt(x, y), pixelAt(x, y + 1)];
      const pixel = top === '.' ? bottom : top;
      const behind = theme.hasSprites && bottom !== pixel ? bottom : '.';
      const char = ' ▀▄█'.charAt(Number(top !== '.') + 2 * Number(bottom !== behind));
      const text = x === 0 && y > 0 ? `\n${char}` : char;
      const last = runs.at(-1);
      if (last?.behind === behind && (pixel === '.' || pixel === last.pixel)) last.text += text;
      else runs.push({ pixel, behind, text });
    }
  }
  return (
    <Text>
      {runs.map(({ pixel, behind, text }, at) => (
        <Text
          key={at}
          color={theme[ART_COLORS[pixel] ?? 'text']}
          backgroundColor={ART_COLORS[behind] && theme[ART_COLORS[behind]]}
        >
          {text}
        </Text>
      ))}
    </Text>
  );
});

export function Waves({ width }: { readonly width: number }): ReactElement {
  const theme = useTheme();
  return (
    <Text color={theme.ripple} backgroundColor={theme.water}>
      {''.padEnd(width, '~~  ~~~ ~   ~~ ~~~~  ~  ')}
    </Text>
  );
}

const rowsOf = (art: Art): number => Math.ceil(art.length / 2);

/** As much of the title and the ship as fits in so many rows, on a line of waves. It takes half of those to spare. */
export const Harbour = memo(function Harbour({ rows }: { readonly rows: number }): ReactElement {
  const theme = useTheme();
  const { width } = useTerminalSize();
  const isWide = width >= FIRING_SHIP[0]!.length;
  const title = isWide ? [TITLE] : STACKED_TITLE;
  // In a narrow window the ship is sailing in from the left.
  const ship = isWide ? FIRING_SHIP : FIRING_SHIP.map((row) => row.slice(-width));
  const titleRows = title.length * rowsOf(TITLE);
  const whole = titleRows + rowsOf(ship);
  const scale = width >= 2 * FIRING_SHIP[0]!.length + 4 && rows > 2 * whole + 3 ? 2 : 1;
  const hasTitle = width >= title[0]![0]!.length && rows > titleRows;
  const hasShip = hasTitle && rows > whole;
  const gap = Math.min(scale, rows - whole - 1);
  const drawn = 1 + (hasShip ? scale * whole + gap : hasTitle ? titleRows : 1);
  return (
    <Box
      width="100%"
      flexDirection="column"
      alignItems="center"
      justifyContent="flex-end"
      height={Math.floor((rows + drawn) / 2)}
      flexShrink={0}
    >
      {hasTitle ? (
        title.map((art, at) => <Picture key={at} {...{ art, scale }} />)
      ) : (
        <Text bold color={theme.accent}>
          B A T T L E S H I P
        </Text>
      )}
      {hasShip && (
        <Box marginTop={gap}>
          <Picture art={ship} scale={scale} />
        </Box>
      )}
      <Waves width={width} />
    </Box>
  );
});

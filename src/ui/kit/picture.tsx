import { Box, Text as InkText } from 'ink';
import { memo, type PropsWithChildren, type ReactElement } from 'react';
import { ART_COLORS, FIRING_SHIP, STACKED_TITLE, TITLE, type Art } from '../theme/art.js';
import { Optional, useRows } from './area.js';
import type { Wish } from './share-rows.js';
import { Line, Spaced, Text } from './text.js';
import { useTheme } from './theme.js';
import { useWidth, useWindow, WidthContext } from './window.js';

interface PixelsProps {
  readonly art: Art;
  /** Screen pixels to one of the art's. A character is two pixels tall. */
  readonly scale?: number;
}

/** Pixel art in half blocks. With few colours a character holds one, so that it is whole without any. */
export const Pixels = memo(function Pixels({ art, scale = 1 }: PixelsProps): ReactElement {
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
    <InkText>
      {runs.map(({ pixel, behind, text }, at) => (
        <InkText
          key={at}
          color={theme[ART_COLORS[pixel] ?? 'text']}
          backgroundColor={ART_COLORS[behind] && theme[ART_COLORS[behind]]}
        >
          {text}
        </InkText>
      ))}
    </InkText>
  );
});

function Waves({ width }: { readonly width: number }): ReactElement {
  return (
    <Text tone="ripple" band="water">
      {''.padEnd(width, '~~  ~~~ ~   ~~ ~~~~  ~  ')}
    </Text>
  );
}

const rowsOf = (art: Art): number => Math.ceil(art.length / 2);

// A picture may lose a pixel at each side, rather than be left out.
const MOST_CROPPED = 2;

interface PictureProps {
  readonly art: Art;
  /** It stands on a line of waves. */
  readonly isAfloat?: boolean;
}

/** Shown where there is room once the words have theirs. */
export const Picture = memo(function Picture({
  art,
  isAfloat = false,
}: PictureProps): ReactElement {
  const width = useWidth();
  const excess = Math.max(0, art[0]!.length - width);
  const cropped = art.map((row) => row.slice(excess / 2).slice(0, width));
  const rows = rowsOf(art) + Number(isAfloat);
  const share = useRows(0, excess > MOST_CROPPED ? [] : [{ rank: 'picture', rows }]);
  return (
    <Box {...share} alignItems="center">
      {share.height > 0 && <Pixels art={cropped} />}
      {share.height > 0 && isAfloat && <Waves width={width} />}
    </Box>
  );
});

const ILLUSTRATION = { width: 28, gridPixels: 20, gap: 3 };
const WORDS = { least: 34, most: 52 };

interface IllustratedProps extends PropsWithChildren {
  readonly art: Art;
  /** Makes the picture a grid, a pixel to a cell, with this beneath it. */
  readonly gridCaption?: string | undefined;
  /** Stands above the words, where there is room. */
  readonly banner?: Art | undefined;
  /** It is not all that the screen shows, so its picture is smaller, and may be left out. */
  readonly isAside?: boolean;
}

/** A picture beside its paragraphs, or in a narrow window above them. */
export function Illustrated(props: IllustratedProps): ReactElement {
  const { art, gridCaption, banner, isAside = false, children } = props;
  const theme = useTheme();
  const room = useWidth();
  const { height } = useWindow();
  const isLarge = room >= 2 * ILLUSTRATION.width + WORDS.most && height >= (isAside ? 40 : 32);
  const scale = isLarge ? 2 : 1;
  const width = scale * ILLUSTRATION.width;
  const beside = room - width - ILLUSTRATION.gap;
  const isBeside = beside >= WORDS.least && (!isAside || height >= 20);
  const wordsWidth = Math.min(WORDS.most, isBeside ? beside : room);
  const picture = (
    <Box flexDirection="column" alignItems="center" alignSelf="center" flexShrink={0}>
      {gridCaption ? (
        <>
          <Box borderStyle="round" borderColor={theme.border} backgroundColor={theme.water}>
            <Pixels art={art} scale={Math.floor((scale * ILLUSTRATION.gridPixels) / art.length)} />
          </Box>
          <Box width={width} justifyContent="center">
            <Text tone="dim">{gridCaption}</Text>
          </Box>
        </>
      ) : (
        <Pixels {...{ art, scale }} />
      )}
      {!gridCaption && !isAside && <Waves width={width} />}
    </Box>
  );
  return (
    <Box
      flexDirection={isBeside ? 'row' : 'column'}
      alignItems="center"
      justifyContent="center"
      columnGap={ILLUSTRATION.gap}
      rowGap={Number(!isAside)}
      flexShrink={0}
    >
      {isAside && !isBeside ? <Optional rank="picture">{picture}</Optional> : picture}
      <Box flexDirection="column" width={wordsWidth} flexShrink={0}>
        <WidthContext value={wordsWidth}>
          <Spaced>
            {banner && height >= (isBeside ? 22 : 36) && <Pixels art={banner} />}
            {children}
          </Spaced>
        </WidthContext>
      </Box>
    </Box>
  );
}

/** As much of the title and the ship as there is room for, on a line of waves. */
export const Harbour = memo(function Harbour(): ReactElement {
  const window = useWindow();
  const { width } = window;
  const shipWidth = FIRING_SHIP[0]!.length;
  const title = width >= shipWidth ? [TITLE] : STACKED_TITLE;
  // In a narrow window the ship is sailing in from the left.
  const ship = FIRING_SHIP.map((row) => row.slice(-width));
  const titleRows = title.length * rowsOf(TITLE);
  const whole = titleRows + rowsOf(ship);
  const pictures = [
    { rows: titleRows + 1, scale: 1, gap: null },
    ...[0, 1].map((gap) => ({ rows: whole + gap + 1, scale: 1, gap })),
    ...(width >= 2 * shipWidth + 4 ? [{ rows: 2 * whole + 3, scale: 2, gap: 2 }] : []),
  ];
  const forms = [
    { rows: 2, scale: 0, gap: null },
    ...(width >= title[0]![0]!.length ? pictures : []),
  ];
  const share = useRows(0, [
    ...forms.map(({ rows, scale }): Wish => ({ rank: scale > 0 ? 'picture' : 'wanted', rows })),
    // The horizon lies a little above the middle of a tall window.
    { rank: 'rest', rows: Math.floor(window.height * 0.55), isElastic: true },
  ]);
  const form = forms.findLast(({ rows }) => rows <= share.height);
  if (!form) return <Box {...share} />;
  const { scale, gap } = form;
  return (
    <Box {...share} alignItems="center" justifyContent="flex-end">
      {scale > 0 ? (
        title.map((art, at) => <Pixels key={at} {...{ art, scale }} />)
      ) : (
        <Line tone="accent" isBold>
          B A T T L E S H I P
        </Line>
      )}
      {gap !== null && (
        <Box marginTop={gap}>
          <Pixels art={ship} scale={scale} />
        </Box>
      )}
      <Waves width={width} />
    </Box>
  );
});

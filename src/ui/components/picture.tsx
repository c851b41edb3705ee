import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useTheme } from '../hooks/use-theme.js';
import { ART_COLORS, type Art } from '../theme/art.js';

interface PictureProps {
  readonly art: Art;
  /** Screen pixels to one of the art's. A character is two pixels tall. */
  readonly scale?: number;
}

/** Pixel art in half blocks. A character holds one colour, so that it is whole without any. */
export const Picture = memo(function Picture({ art, scale = 1 }: PictureProps): ReactElement {
  const theme = useTheme();
  const pixelAt = (x: number, y: number): string =>
    art[Math.floor(y / scale)]?.[Math.floor(x / scale)] ?? '.';
  const runs: { pixel: string; text: string }[] = [];
  for (let y = 0; y < art.length * scale; y += 2) {
    for (let x = 0; x < art[0]!.length * scale; x++) {
      const [top, bottom] = [pixelAt(x, y), pixelAt(x, y + 1)];
      const pixel = top === '.' ? bottom : top;
      const char = ' ▀▄█'.charAt(Number(top !== '.') + 2 * Number(bottom !== '.'));
      const text = x === 0 && y > 0 ? `\n${char}` : char;
      const last = runs.at(-1);
      if (last && (pixel === '.' || pixel === last.pixel)) last.text += text;
      else runs.push({ pixel, text });
    }
  }
  return (
    <Text>
      {runs.map(({ pixel, text }, at) => (
        <Text key={at} color={theme[ART_COLORS[pixel] ?? 'text']}>
          {text}
        </Text>
      ))}
    </Text>
  );
});

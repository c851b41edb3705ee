import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Color } from '../theme/colors.js';
import type { Theme } from '../theme/theme.js';
import type { CellStyle, TileShape } from './cell-style.js';
import { drawCharacters } from './characters.js';
import { drawPixels } from './pixels.js';

export interface StyledCharacter {
  readonly char: string;
  readonly foreground: Color;
  readonly background: Color;
  readonly bold?: boolean;
}

interface TileProps {
  readonly style: CellStyle;
  readonly shape: TileShape;
  /** A tile is rendered apart from the tree, so no context reaches it. */
  readonly theme: Theme;
}

/** One cell of a sea: pixel art where it is large and colourful enough, and else characters. */
export function Tile({ style, shape, theme }: TileProps): ReactElement {
  const draw = theme.hasSprites && shape.height > 1 ? drawPixels : drawCharacters;
  return (
    <Box flexDirection="column">
      {draw(style, shape).map((line, y) => (
        <Text key={y}>
          {line.map(({ char, foreground, background, bold }, x) => (
            <Text key={x} color={theme[foreground]} backgroundColor={theme[background]} bold={bold}>
              {char}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
}

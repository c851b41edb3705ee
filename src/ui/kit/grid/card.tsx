import type { PropsWithChildren, ReactElement } from 'react';
import type { Art } from '../../theme/art.js';
import type { Color } from '../../theme/colors.js';
import { Frame } from '../panel.js';
import { Picture } from '../picture.js';
import { Text } from '../text.js';
import { useWidth } from '../window.js';

const WIDTH = { most: 72, padded: 50 };

interface CardProps extends PropsWithChildren {
  readonly title: string;
  readonly tone: Color;
  /** The title in large letters, and a ship, for where there is room. */
  readonly lettering?: Art;
  readonly ship?: Art;
}

/** What a `GridScreen` puts in front of its grids. */
export function Card({ title, tone, lettering, ship, children }: CardProps): ReactElement {
  const width = Math.min(WIDTH.most, useWidth());
  return (
    <Frame
      title={<Text tone={tone}>{title}</Text>}
      {...{ width, tone }}
      paddingX={width >= WIDTH.padded ? 2 : 1}
      isHeavy
      isOpaque
    >
      {lettering && <Picture art={lettering} />}
      {ship && <Picture art={ship} isAfloat />}
      {children}
    </Frame>
  );
}

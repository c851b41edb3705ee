import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Rect } from '../geometry.js';
import type { Color } from '../look/themes.js';
import { Pane } from '../scene.js';

interface FrameProps {
  readonly at: Rect;
  readonly title: string;
  /** Set into the bottom edge. */
  readonly caption?: string;
  readonly ink?: Color;
  readonly surface?: Color;
  /** A thick line, which stands out without colour too. */
  readonly heavy?: boolean;
}

interface LabelProps {
  readonly text: string;
  readonly row: number;
  readonly room: number;
}

function Label({ text, row, room }: LabelProps): ReactElement {
  return (
    <Box position="absolute" marginTop={row} marginLeft={2} width={room}>
      <Text wrap="truncate">{text && ` ${text} `}</Text>
    </Box>
  );
}

export function Frame(props: FrameProps): ReactElement {
  const { at, title, caption = '', ink = 'frame', surface = 'page', heavy = false } = props;
  return (
    <Pane at={at} ink={ink} surface={surface}>
      <Box borderStyle={heavy ? 'bold' : 'round'} width={at.width} height={at.height} />
      <Label text={title} row={0} room={at.width - 3} />
      <Label text={caption} row={at.height - 1} room={at.width - 3} />
    </Pane>
  );
}

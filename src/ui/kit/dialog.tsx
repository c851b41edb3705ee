import { Box } from 'ink';
import type { ReactElement } from 'react';
import { mainAction } from '../actions.js';
import { Clickable } from '../host/hooks.js';
import type { Color } from '../theme/colors.js';
import { AreaBox, useArea, useRows } from './area.js';
import { Frame } from './panel.js';
import { useRoom, WithFooter, type ScreenProps } from './screen.js';
import type { Wish } from './share-rows.js';
import { Text } from './text.js';

/** The most columns inside a dialog. */
const WIDTHS = { small: 30, medium: 56, large: 74, wide: 108, story: 112 };
// A wide dialog has pages, and keeps one height so that its frame never jumps.
const WIDE_ROWS = 34;
const PADDED_FROM = 44;
const MARGIN: readonly Wish[] = [{ rank: 'rest', rows: 1 }];

function Margin(): ReactElement {
  return <Box {...useRows(0, MARGIN)} />;
}

export interface DialogProps extends ScreenProps {
  readonly title: string;
  readonly caption?: string | null | undefined;
  readonly tone?: Color | undefined;
  /** In a `story`, a click takes the main action, and that first reads on to the end. */
  readonly size?: keyof typeof WIDTHS;
}

/** A frame in the middle of the window. */
export function BareDialog(props: DialogProps): ReactElement {
  const { title, caption, tone = 'accent', size = 'medium', children } = props;
  const room = useRoom();
  const paddingX = room.width >= PADDED_FROM ? 2 : 1;
  const most = size === 'story' && room.width < 124 ? 82 : WIDTHS[size];
  const width = Math.min(most, room.width - 2 - 2 * paddingX);
  const rows = room.height - 2;
  const area = useArea(size === 'wide' ? Math.min(WIDE_ROWS, rows) : rows);
  const readOn = size === 'story' && area.readOn;
  const actions = props.actions.map((one) =>
    readOn && one.isMain ? mainAction('next', readOn) : one,
  );
  const frame = (
    <Frame
      title={<Text tone={tone}>{title}</Text>}
      width={width + 2 + 2 * paddingX}
      tone={size === 'story' ? tone : 'border'}
      isOpaque
      {...{ caption, paddingX }}
    >
      <AreaBox {...{ area, width }} isSnug={size !== 'wide'}>
        <Margin />
        {children}
        <Margin />
      </AreaBox>
    </Frame>
  );
  const click = (): unknown => actions.find(({ isMain }) => isMain)?.run('click', '');
  return (
    <WithFooter actions={actions}>
      {size === 'story' ? <Clickable onClick={click}>{frame}</Clickable> : frame}
    </WithFooter>
  );
}

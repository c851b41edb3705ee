import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clamp } from '../../game/clamp.js';
import { backAction, mainAction, type Action, type ActionHelp } from '../actions.js';
import { Clickable, usePressNext } from '../host/hooks.js';
import type { Color } from '../theme/colors.js';
import { Area, AreaBox, Filler, Gap, useArea, useRows } from './area.js';
import { overflowsFooter, useRoom, WithFooter, type ScreenProps } from './footer.js';
import { IsPixelArtContext, Legend } from './grid/sea.js';
import { Border } from './panel.js';
import { Harbour } from './picture.js';
import { captionsOf, HELP, type Help } from './shared/captions.js';
import { IsOnTopContext, useIsOnTop } from './shared/keys.js';
import { useScreens } from './shared/screens.js';
import { Paragraph, Spaced, Text } from './text.js';
import { useTheme } from './theme.js';
import { useWindow, WidthContext } from './window.js';

// The kinds of screen, but for those with a grid, and the help that any of them can open.

interface PageProps extends ScreenProps {
  readonly help?: Help;
}

const MOST_WIDTH = 170;

/** Its parts in a column, as wide as the window. */
export function Screen({ actions, help, children }: PageProps): ReactElement {
  const { width, height } = useRoom();
  return (
    <WithFooter actions={useHelp(actions, help)}>
      <Area width={Math.min(width, MOST_WIDTH)} rows={height} isSnug>
        {children}
      </Area>
    </WithFooter>
  );
}

const TEXT_WIDTH = { least: 76, most: 96 };

/** The game's name and its ship, as large as the room allows, and the parts on the water below. */
export function HarbourScreen({ actions, help, children }: PageProps): ReactElement {
  const { width, height } = useRoom();
  const textWidth = clamp(width - 40, Math.min(TEXT_WIDTH.least, width), TEXT_WIDTH.most);
  return (
    <WithFooter actions={useHelp(actions, help)}>
      <Area width={width} rows={height}>
        <Harbour />
        <Box flexShrink={0} justifyContent="center" backgroundColor={useTheme().deep}>
          <Box flexDirection="column" width={textWidth}>
            <WidthContext value={textWidth}>
              <Gap />
              {children}
              <Filler />
            </WidthContext>
          </Box>
        </Box>
      </Area>
    </WithFooter>
  );
}

/** The most columns inside a dialog. */
const WIDTHS = { small: 30, medium: 56, large: 74, wide: 108, story: 112 };
// A wide dialog has pages, and keeps one height so that its frame never jumps.
const WIDE_ROWS = 34;
const PADDED_FROM = 44;

function Margin(): ReactElement {
  return <Box {...useRows(0, [{ rank: 'rest', rows: 1 }])} />;
}

interface DialogProps extends PageProps {
  readonly title: string;
  readonly caption?: string | null | undefined;
  readonly tone?: Color | undefined;
  /** In a `story`, a click takes the main action, and that first reads on to the end. */
  readonly size?: keyof typeof WIDTHS;
}

/** A frame in the middle of the window. What does not fit in it scrolls. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, caption, tone = 'accent', size = 'medium', children } = props;
  const room = useRoom();
  const paddingX = room.width >= PADDED_FROM ? 2 : 1;
  const most = size === 'story' && room.width < 124 ? 82 : WIDTHS[size];
  const width = Math.min(most, room.width - 2 - 2 * paddingX);
  const rows = room.height - 2;
  const area = useArea(size === 'wide' ? Math.min(WIDE_ROWS, rows) : rows);
  const readOn = size === 'story' && area.readOn;
  const actions = useHelp(props.actions, props.help).map((one) =>
    readOn && one.isMain ? mainAction('next', readOn) : one,
  );
  const frame = (
    <Border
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
    </Border>
  );
  const click = (): unknown => actions.find(({ isMain }) => isMain)?.run('click', '');
  return (
    <WithFooter actions={actions}>
      {size === 'story' ? <Clickable onClick={click}>{frame}</Clickable> : frame}
    </WithFooter>
  );
}

interface HelpDialogProps {
  readonly actions: readonly ActionHelp[];
  readonly help: Help | undefined;
}

function HelpDialog({ actions, help }: HelpDialogProps): ReactElement {
  const { back } = useScreens();
  const pressNext = usePressNext();
  const keysWidth = useWindow().width < 60 ? 11 : 20;
  // A touch screen has no other way to an action that is not in the footer.
  const press = (action: ActionHelp): void => {
    if (!('run' in action) || action.caption) return;
    back();
    pressNext(action.keys[0]!);
  };
  const rows = actions
    .filter(({ label }) => label)
    .map((action, at) => (
      <Clickable key={at} flexShrink={0} onClick={() => press(action)}>
        <Box width={keysWidth} flexShrink={0} flexDirection="column" paddingRight={1}>
          <Paragraph tone="accent">{captionsOf(action).join(' ')}</Paragraph>
        </Box>
        <Box flexGrow={1} flexBasis={0} flexDirection="column">
          <Paragraph>{action.help ?? action.label}</Paragraph>
        </Box>
      </Clickable>
    ));
  const section = (heading: string, body: ReactElement | ReactElement[]): ReactElement => (
    <Box flexDirection="column" flexShrink={0}>
      <Paragraph tone="player1" isBold>
        {heading}
      </Paragraph>
      {body}
    </Box>
  );
  return (
    <Dialog title="Help" size="large" actions={[{ keys: ['?', 'q'], run: back }, backAction(back)]}>
      <Spaced>
        {section('Keys', rows)}
        {help && section(help.heading, <Paragraph>{help.paragraphs().join('\n')}</Paragraph>)}
        {help && section('Cells', <Legend />)}
      </Spaced>
    </Dialog>
  );
}

/** Adds the help, where there is any to give or the footer has no room for every action. */
export function useHelp(own: readonly Action[], help?: Help, isPixelArt?: boolean): Action[] {
  const { openDialog } = useScreens();
  const isCrowded = overflowsFooter(own, useWindow());
  const run = (): void =>
    openDialog(
      <IsPixelArtContext value={isPixelArt}>
        <HelpDialog actions={help?.actions ?? actions} help={help} />
      </IsPixelArtContext>,
    );
  const actions = [...own, ...(help || isCrowded ? [{ ...HELP, run }] : [])];
  return actions;
}

interface CoveredProps {
  /** While there is one, it stands in place of the children, which keep their state. */
  readonly by: ReactNode;
  readonly children: ReactNode;
}

export function Covered({ by, children }: CoveredProps): ReactElement {
  return (
    <>
      <Box width="100%" display={by ? 'none' : 'flex'}>
        <IsOnTopContext value={useIsOnTop() && !by}>{children}</IsOnTopContext>
      </Box>
      {by}
    </>
  );
}

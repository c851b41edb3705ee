import { Box } from 'ink';
import { useContext, type ReactElement } from 'react';
import { backAction, type Action, type ActionHelp } from '../actions.js';
import { Clickable, usePressNext } from '../host/hooks.js';
import { BareDialog } from './dialog.js';
import { IsPixelArtContext, Legend } from './grid/legend.js';
import { overflowsFooter } from './screen.js';
import { captionsOf, HELP } from './shared/captions.js';
import { useScreens } from './shared/screens.js';
import { Paragraph, Spaced } from './text.js';
import { useWindow } from './window.js';

/** What a screen has to say besides its actions. */
export interface Help {
  readonly heading: string;
  readonly paragraphs: () => readonly string[];
  /** To list in place of the screen's own. */
  readonly actions?: readonly ActionHelp[];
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
    <BareDialog
      title="Help"
      size="large"
      actions={[{ keys: ['?', 'q'], run: back }, backAction(back)]}
    >
      <Spaced>
        {section('Keys', rows)}
        {help && section(help.heading, <Paragraph>{help.paragraphs().join('\n')}</Paragraph>)}
        {help && section('Cells', <Legend />)}
      </Spaced>
    </BareDialog>
  );
}

/** Adds the help, where there is any to give or the footer has no room for every action. */
export function useHelp(own: readonly Action[], help?: Help, isPixelArt?: boolean): Action[] {
  const { openDialog } = useScreens();
  const isCrowded = overflowsFooter(own, useWindow());
  const usual = useContext(IsPixelArtContext);
  const run = (): void =>
    openDialog(
      <IsPixelArtContext value={isPixelArt ?? usual}>
        <HelpDialog actions={help?.actions ?? actions} help={help} />
      </IsPixelArtContext>,
    );
  const actions = [...own, ...(help || isCrowded ? [{ ...HELP, run }] : [])];
  return actions;
}

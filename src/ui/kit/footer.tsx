import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Size } from '../../game/cell.js';
import { isActive, type Action } from '../actions.js';
import { Clickable } from '../host/hooks.js';
import { AreArrowsFreeContext } from './area.js';
import { useKeys } from './shared/keys.js';
import { nameOf, Text } from './text.js';
import { useTheme } from './theme.js';
import { rowsNeeded, useWindow } from './window.js';

const FOOTER_GAP = 2;

/** The menu of `torpedo` needs two rows in a narrow window. */
const footerHeight = ({ width }: Size): number => (width < 74 ? 2 : 1);

/** The window above the footer. */
export function useRoom(): Size {
  const window = useWindow();
  return { width: window.width, height: window.height - footerHeight(window) };
}

/** The labelled actions that apply and fit. Spare ones drop out first, from the end. */
function footerActions(actions: readonly Action[], window: Size): Action[] {
  const listed = actions.filter((one) => one.label && isActive(one) && one.shown !== 'help');
  const widths = listed.map((action) => stringWidth(`${nameOf(action)} ${action.label}`));
  const isNeeded = ({ isMain, keys }: Action): boolean =>
    isMain || keys.includes('escape') || keys.includes('?');
  while (rowsNeeded(widths, window.width, FOOTER_GAP) > footerHeight(window)) {
    const spare = listed.findLastIndex(({ shown }) => shown === 'spare');
    const dropped = spare < 0 ? listed.findLastIndex((one) => !isNeeded(one)) : spare;
    for (const list of [listed, widths]) list.splice(dropped, 1);
  }
  return listed;
}

/** Whether the footer has no room for an action that is more than spare. */
export function overflowsFooter(actions: readonly Action[], window: Size): boolean {
  const needed = actions.filter((one) => one.label && isActive(one) && !one.shown);
  return footerActions(needed, window).length < needed.length;
}

type EntryProps = Pick<Action, 'label' | 'isMain'> & { readonly name: string };

const Entry = memo(function Entry({ name, label, isMain }: EntryProps): ReactElement {
  return (
    <Text tone={isMain ? 'text' : 'dim'}>
      <Text tone="accent" isBold>
        {name}
      </Text>
      {` ${label}`}
    </Text>
  );
});

export interface ScreenProps {
  readonly actions: readonly Action[];
  readonly children?: ReactNode;
}

/** Beneath every screen and dialog: its children in the middle, and its actions in the footer. */
export function WithFooter({ actions, children }: ScreenProps): ReactElement {
  const window = useWindow();
  useKeys(actions, 'screen');
  const press = ({ keys, caption, run }: Action): void => {
    // A group of keys stands for no one key.
    if (!caption && keys[0] !== 'left' && keys[0] !== 'up') run(keys[0]!, '');
  };
  return (
    <Box width="100%" flexDirection="column">
      <Box {...useRoom()} flexDirection="column" justifyContent="center" alignItems="center">
        <AreArrowsFreeContext value={!actions.some(({ keys }) => keys.includes('down'))}>
          {children}
        </AreArrowsFreeContext>
      </Box>
      <Box
        height={footerHeight(window)}
        flexShrink={0}
        flexWrap="wrap"
        justifyContent="center"
        columnGap={FOOTER_GAP}
        backgroundColor={useTheme().panel}
      >
        {footerActions(actions, window).map((action, at) => (
          <Clickable key={at} onClick={() => press(action)}>
            <Entry name={nameOf(action)} label={action.label} isMain={action.isMain} />
          </Clickable>
        ))}
      </Box>
    </Box>
  );
}

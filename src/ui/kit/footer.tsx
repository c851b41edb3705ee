import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode, type RefObject } from 'react';
import stringWidth from 'string-width';
import type { Size } from '../../game/cell.js';
import { isActive, type Action } from '../actions.js';
import { useLatest, useWhileEqual } from '../hooks/use-latest.js';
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

interface FooterProps {
  /** What is drawn of the actions, which most keys leave as it is. */
  readonly entries: readonly (Pick<Action, 'label' | 'isMain'> & { readonly name: string })[];
  readonly actions: RefObject<readonly Action[]>;
}

const Footer = memo(function Footer({ entries, actions }: FooterProps): ReactElement {
  const press = ({ keys, caption, run }: Action): void => {
    // A group of keys stands for no one key.
    if (!caption && keys[0] !== 'left' && keys[0] !== 'up') run(keys[0]!, '');
  };
  return (
    <Box
      height={footerHeight(useWindow())}
      flexShrink={0}
      flexWrap="wrap"
      justifyContent="center"
      columnGap={FOOTER_GAP}
      backgroundColor={useTheme().panel}
    >
      {entries.map(({ name, label, isMain }, at) => (
        <Clickable key={at} onClick={() => press(actions.current[at]!)}>
          <Text tone={isMain ? 'text' : 'dim'}>
            <Text tone="accent" isBold>
              {name}
            </Text>
            {` ${label}`}
          </Text>
        </Clickable>
      ))}
    </Box>
  );
});

export interface ScreenProps {
  readonly actions: readonly Action[];
  readonly children?: ReactNode;
}

/** Beneath every screen and dialog: its children in the middle, and its actions in the footer. */
export function WithFooter({ actions, children }: ScreenProps): ReactElement {
  useKeys(actions, 'screen');
  const listed = footerActions(actions, useWindow());
  const entries = listed.map((one) => ({
    name: nameOf(one),
    label: one.label,
    isMain: one.isMain,
  }));
  return (
    <Box width="100%" flexDirection="column">
      <Box {...useRoom()} flexDirection="column" justifyContent="center" alignItems="center">
        <AreArrowsFreeContext value={!actions.some(({ keys }) => keys.includes('down'))}>
          {children}
        </AreArrowsFreeContext>
      </Box>
      <Footer entries={useWhileEqual(entries)} actions={useLatest(listed)} />
    </Box>
  );
}

import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode, type RefObject } from 'react';
import type { Size } from '../../game/cell.js';
import { useTerminalSize, useTheme } from '../context.js';
import { useLatest } from '../hooks/use-latest.js';
import { Clickable, useKeys } from '../host/hooks.js';
import { captionsOf, isActive, type Binding } from '../keys.js';

const FOOTER_GAP = 2;

/** The battle's menu needs two rows on a narrow terminal. */
export function footerHeight({ width }: Size): number {
  return width < 60 ? 2 : 1;
}

/** How many rows items of these widths wrap into. */
export function rowsNeeded(widths: readonly number[], room: number, gap: number): number {
  let [rows, used] = [1, -gap];
  for (const width of widths) {
    if ((used += gap + width) > room) [rows, used] = [rows + 1, width];
  }
  return rows;
}

/** The bindings for the footer: spare ones drop out, the last first, until the rest fit. */
export function footerKeys(bindings: readonly Binding[], size: Size): Binding[] {
  const shown = bindings.filter((one) => one.label && isActive(one) && one.footer !== 'never');
  const widths = shown.map((binding) => `${captionsOf(binding)[0]} ${binding.label}`.length);
  while (rowsNeeded(widths, size.width, FOOTER_GAP) > footerHeight(size)) {
    const spare = shown.findLastIndex((binding) => binding.footer === 'spare');
    if (spare < 0) break;
    for (const list of [shown, widths]) list.splice(spare, 1);
  }
  return shown;
}

interface FooterKeysProps {
  /** Each caption and its label, as JSON: most renders change neither, and a string says so. */
  readonly entries: string;
  readonly bindings: RefObject<readonly Binding[]>;
}

const FooterKeys = memo(function FooterKeys({
  entries,
  bindings,
}: FooterKeysProps): ReactElement[] {
  const theme = useTheme();
  const press = (at: number): void => {
    const {
      keys: [key = ''],
      caption,
      run,
    } = bindings.current[at]!;
    // A group of keys stands for no one key.
    if (!caption && key !== 'left' && key !== 'up') run(key, '');
  };
  return (JSON.parse(entries) as string[][]).map(([caption, label], at) => (
    <Clickable key={at} onClick={() => press(at)}>
      <Text color={theme.dim}>
        <Text bold color={theme.accent}>
          {caption}
        </Text>
        {` ${label}`}
      </Text>
    </Clickable>
  ));
});

/** The keys that apply now, along the bottom of the terminal. A click on one presses it. */
function Footer({ bindings }: { readonly bindings: readonly Binding[] }): ReactElement {
  const size = useTerminalSize();
  const shown = footerKeys(bindings, size);
  const entries = JSON.stringify(shown.map((binding) => [captionsOf(binding)[0], binding.label]));
  return (
    <Box
      height={footerHeight(size)}
      flexShrink={0}
      flexWrap="wrap"
      justifyContent="center"
      columnGap={FOOTER_GAP}
      backgroundColor={useTheme().panel}
    >
      <FooterKeys entries={entries} bindings={useLatest(shown)} />
    </Box>
  );
}

interface ScreenProps {
  readonly keys: readonly Binding[];
  readonly children: ReactNode;
}

/** Fills the terminal: the children as a column in the middle, and their keys in the footer. */
export function Screen({ keys, children }: ScreenProps): ReactElement {
  useKeys(keys);
  return (
    <Box width="100%" flexDirection="column">
      <Box
        flexGrow={1}
        flexBasis={0}
        flexDirection="column"
        justifyContent="center"
        alignItems="center"
      >
        {children}
      </Box>
      <Footer bindings={keys} />
    </Box>
  );
}

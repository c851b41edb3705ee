import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { Picture } from '../../components/picture.js';
import { useTerminalSize } from '../../hooks/use-terminal-size.js';
import { useTheme } from '../../hooks/use-theme.js';
import { FIRING_SHIP, TITLE, waves, type Art } from '../../theme/art.js';

const rowsOf = (art: Art): number => Math.ceil(art.length / 2);

/** As much of the title and the ship as fits in so many rows, on a line of waves. It takes half of those to spare. */
export const Harbour = memo(function Harbour({ rows }: { readonly rows: number }): ReactElement {
  const theme = useTheme();
  const { width } = useTerminalSize();
  const whole = rowsOf(TITLE) + rowsOf(FIRING_SHIP);
  const scale = width >= 2 * FIRING_SHIP[0]!.length + 4 && rows > 2 * whole + 3 ? 2 : 1;
  const isWide = width >= FIRING_SHIP[0]!.length && rows > rowsOf(TITLE);
  const hasShip = isWide && rows > whole;
  const gap = Math.min(scale, rows - whole - 1);
  const drawn = 1 + (hasShip ? scale * whole + gap : isWide ? rowsOf(TITLE) : 1);
  return (
    <Box
      width="100%"
      flexDirection="column"
      alignItems="center"
      justifyContent="flex-end"
      height={Math.floor((rows + drawn) / 2)}
      flexShrink={0}
    >
      {isWide ? (
        <Picture art={TITLE} scale={scale} />
      ) : (
        <Text bold color={theme.accent}>
          B A T T L E S H I P
        </Text>
      )}
      {hasShip && (
        <Box marginTop={gap}>
          <Picture art={FIRING_SHIP} scale={scale} />
        </Box>
      )}
      <Text color={theme.ripple} backgroundColor={theme.water}>
        {waves(width)}
      </Text>
    </Box>
  );
});

import { Box, Text } from 'ink';
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import type { ChallengeMatch } from '../../../session/modes/challenge/challenges.js';
import { lineToSend } from '../../../text/modes/challenge.js';
import { Harbour } from '../../components/picture.js';
import { footerHeight, Screen } from '../../components/screen.js';
import { useSettings, useTerminalSize, useTheme } from '../../context.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useClipboard, useHeldKeyGuard } from '../../host/hooks.js';
import { backKey, quitKey } from '../../keys.js';
import { useNextLine } from './use-next-line.js';

const TEXT_WIDTH = 76;
/** The news, the heading, the note, what came of copying, and the gaps between them. */
const OTHER_ROWS = 10;

interface LineScreenProps {
  readonly match: ChallengeMatch;
  readonly news: string;
  /** Esc then goes back to that game, rather than home. */
  readonly isOverGame?: boolean;
}

/** The line to send, and a key that copies it. */
export function LineScreen({ match, news, isOverGame }: LineScreenProps): ReactElement {
  const theme = useTheme();
  const size = useTerminalSize();
  const { back, home, quit } = useScreens();
  const guard = useHeldKeyGuard();
  useLayoutEffect(() => guard.raiseAfterEnter(), [guard]);
  const settings = useSettings();
  const [{ heading, line, note }] = useState(() => lineToSend(match, settings)!);
  const copy = useClipboard(line, ['enter', 'c', '1']);
  const next = useNextLine(match);
  const keys = [
    copy,
    ...(next ? [{ ...next, keys: ['n', '2'] }] : []),
    isOverGame ? backKey(back) : backKey(home, 'home'),
    quitKey(quit, ['4', 'q']),
  ];

  // In rows of one length and from the left edge of its box, so that the mouse can select it.
  const width = Math.min(TEXT_WIDTH, size.width);
  const rows = line.match(new RegExp(`.{1,${width}}`, 'g'))!;
  const gap = Number(size.height >= 20);
  const room = size.height - footerHeight(size) - OTHER_ROWS + 3 * (1 - gap);
  const isShown = rows.length <= room;
  const spare = room - (isShown ? rows.length : 3);
  const isSent = isShown || copy.remark !== null;
  useEffect(() => void (isSent && match.markSent()), [isSent, match]);
  return (
    <Screen keys={keys}>
      {spare >= 5 && <Harbour rows={spare} />}
      <Box flexDirection="column" width={width} rowGap={gap} flexGrow={1} paddingTop={gap}>
        <Text>
          <Text bold>{news}</Text> {heading}
        </Text>
        <Text bold color={theme.accent}>
          {isShown
            ? rows.join('\n')
            : 'It is too long for this window. Copy it, or quit to have it printed.'}
        </Text>
        <Text color={theme.dim}>{next ? `${note} ${next.note}` : note}</Text>
        <Text color={theme.good}>{copy.remark}</Text>
      </Box>
    </Screen>
  );
}

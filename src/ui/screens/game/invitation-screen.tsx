import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Match } from '../../../match/match.js';
import { describeWait, joinLine } from '../../../text/network.js';
import { rulesTitle } from '../../../text/rules.js';
import { Dialog } from '../../components/dialog.js';
import { useClipboard } from '../../hooks/use-clipboard.js';
import { useMatch } from '../../hooks/use-match.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useTheme } from '../../hooks/use-theme.js';
import { backKey, quitKey } from '../../keys.js';

const ADVICE =
  'They run it, or paste it into "Join a network game". ' +
  'They need to reach this machine: the same network, a VPN or an SSH tunnel. ' +
  'Anyone with the line can take the seat, so send it privately.';

/** The host's wait, with the line to send. */
export function InvitationScreen({ match }: { readonly match: Match }): ReactElement {
  const theme = useTheme();
  const { home, quit } = useScreens();
  const view = useMatch(match);
  const { invitation, problem } = view.remote ?? {};
  const line = invitation ? joinLine(invitation) : '';
  const keys = [useClipboard(line), backKey(home, 'home'), quitKey(quit, ['4', 'q'])];
  return (
    <Dialog
      title={`Hosting: ${rulesTitle(view.game.rules)}`}
      width={Math.max(66, line.length)}
      keys={keys}
    >
      <Box flexDirection="column" rowGap={1} flexShrink={0} marginBottom={1}>
        <Text>Send your friend this line:</Text>
        <Text bold color={theme.accent}>
          {line}
        </Text>
        <Text>{describeWait(view)}</Text>
      </Box>
      <Box overflowY="hidden">
        <Text color={problem ? theme.bad : theme.dim}>{problem ?? ADVICE}</Text>
      </Box>
    </Dialog>
  );
}

import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import type { Match } from '../../../session/match/match.js';
import {
  describeWait,
  joinLine,
  offerRelayWhileWaiting,
  WHO_SEES_WHAT,
} from '../../../text/network.js';
import { rulesTitle } from '../../../text/rules.js';
import { Badge } from '../../components/panel.js';
import { Harbour } from '../../components/picture.js';
import { Screen } from '../../components/screen.js';
import { useTerminalSize, useTheme } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import { RELAY_KEY } from '../../hooks/use-open-game.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useClipboard } from '../../host/hooks.js';
import { backKey, quitKey } from '../../keys.js';
import type { Color } from '../../theme/colors.js';

const TEXT_WIDTH = 74;
const TEXT_ROWS = 13;

/** The most needed first, as a small terminal cuts the end off. */
function notesOn(
  addresses: number,
  problem: string | null,
  offersRelay: boolean,
): [string, Color][] {
  const reach =
    addresses === 0
      ? WHO_SEES_WHAT
      : 'They must reach this machine: the same network, a VPN or an SSH tunnel.';
  const advice = [
    ...(addresses > 1 ? ['If they cannot, Tab gives another of its addresses.'] : []),
    'They run the line, or paste it on their home screen.',
    'Only the first to use it can join, so send it to them alone.',
  ];
  const rest: [string, Color][] = problem
    ? [[problem, 'bad']]
    : advice.map((note) => [note, 'dim']);
  if (!offersRelay) return [[reach, 'dim'], ...rest];
  // Its key works at once, so who would see what must never be cut off.
  const offer = offerRelayWhileWaiting('press r');
  return problem
    ? [[offer, 'accent'], ...rest]
    : [[offer, 'dim'], [reach, 'dim'], ...rest.slice(-1)];
}

/** The host's wait, with the line to send. */
export function InvitationScreen({ match }: { readonly match: Match }): ReactElement {
  const theme = useTheme();
  const { width, height } = useTerminalSize();
  const { home, quit } = useScreens();
  const view = useMatch(match);
  const { invitation, problem } = view.remote ?? {};
  const offersRelay = Boolean(view.remote?.publicRelay);
  const addresses = invitation?.address ? [invitation.address, ...invitation.otherAddresses] : [];
  const [chosen, setChosen] = useState(0);
  const line = invitation ? joinLine({ ...invitation, address: addresses[chosen] ?? null }) : '';
  const copy = useClipboard(line);
  const keys = [
    copy,
    {
      keys: ['tab'],
      label: `address ${chosen + 1} of ${addresses.length}`,
      when: addresses.length > 1,
      run: () => setChosen((chosen + 1) % addresses.length),
    },
    { ...RELAY_KEY, when: offersRelay, run: () => match.tryPublicRelay() },
    backKey(home, 'home'),
    quitKey(quit, ['4', 'q']),
  ];
  const gap = Number(height >= 20);
  const notes = notesOn(addresses.length, problem ?? null, offersRelay);
  if (copy.remark) notes.unshift([copy.remark, 'good']);
  return (
    <Screen keys={keys}>
      <Harbour rows={height - TEXT_ROWS - 1} />
      <Box flexDirection="column" alignItems="center" rowGap={gap} flexGrow={1} paddingTop={gap}>
        <Box flexDirection="column" alignItems="center" rowGap={gap} flexShrink={0}>
          <Text>Send your friend this line:</Text>
          <Text bold color={theme.accent}>
            {line}
          </Text>
        </Box>
        <Box
          flexDirection="column"
          width={Math.min(TEXT_WIDTH, width)}
          height={gap ? 5 : height - 8}
          overflowY="hidden"
        >
          {notes.map(([note, color]) => (
            <Box key={note} justifyContent="center" flexShrink={0}>
              <Text color={theme[color]}>{note}</Text>
            </Box>
          ))}
        </Box>
        <Box flexShrink={0}>
          <Text wrap="truncate">
            <Badge>{rulesTitle(view.game.rules)}</Badge> {describeWait(view)}
          </Text>
        </Box>
      </Box>
    </Screen>
  );
}

import { useState, type ReactElement } from 'react';
import type { Match } from '../../../session/match/match.js';
import {
  describeWait,
  joinLine,
  offerRelayWhileWaiting,
  WHO_SEES_WHAT,
} from '../../../text/network.js';
import { rulesTitle } from '../../../text/rules.js';
import { backAction, quitAction } from '../../actions.js';
import { useMatch } from '../../hooks/use-match.js';
import { RELAY } from '../../hooks/use-open-game.js';
import {
  Badge,
  Gap,
  HarbourScreen,
  Line,
  nameOf,
  Optional,
  Paragraph,
  useClipboard,
  useScreens,
} from '../../kit/index.js';

const NEXT_ADDRESS = { keys: ['tab'] };

/** The most needed first. */
function adviceOn(addresses: number): string[] {
  return [
    ...(addresses > 0
      ? ['They must reach this machine: the same network, a VPN or an SSH tunnel.']
      : []),
    'Only the first to use it can join, so send it to them alone.',
    ...(addresses > 1
      ? [`If they cannot reach it, ${nameOf(NEXT_ADDRESS)} gives another address.`]
      : []),
    'They run the line, or paste it on their home screen.',
  ];
}

/** The host's wait, with the line to send. */
export function InvitationScreen({ match }: { readonly match: Match }): ReactElement {
  const { home, quit } = useScreens();
  const view = useMatch(match);
  const { invitation, problem } = view.remote ?? {};
  const offersRelay = Boolean(view.remote?.publicRelay);
  const addresses = invitation?.address ? [invitation.address, ...invitation.otherAddresses] : [];
  const [chosen, setChosen] = useState(0);
  const line = invitation ? joinLine({ ...invitation, address: addresses[chosen] ?? null }) : '';
  const copy = useClipboard(line);
  const actions = [
    { ...copy, isMain: true },
    {
      ...NEXT_ADDRESS,
      label: `address ${chosen + 1} of ${addresses.length}`,
      when: addresses.length > 1,
      run: () => setChosen((chosen + 1) % addresses.length),
    },
    { ...RELAY, when: offersRelay, run: () => match.tryPublicRelay() },
    backAction(home, 'home'),
    quitAction(quit, ['4', 'q']),
  ];
  return (
    <HarbourScreen actions={actions}>
      <Paragraph>Send your friend this line:</Paragraph>
      <Gap />
      <Paragraph tone="accent" isBold>
        {line}
      </Paragraph>
      <Paragraph tone="good">{copy.remark}</Paragraph>
      <Gap />
      <Line>
        <Badge>{rulesTitle(view.game.rules)}</Badge> {describeWait(view)}
      </Line>
      <Gap />
      <Paragraph tone="bad">{problem}</Paragraph>
      {/* Who would see what is never left out. */}
      <Paragraph tone="dim">{addresses.length === 0 && WHO_SEES_WHAT}</Paragraph>
      {adviceOn(addresses.length).map((note) => (
        <Optional key={note}>
          <Paragraph tone="dim">{!problem && note}</Paragraph>
        </Optional>
      ))}
      <Paragraph tone={problem ? 'accent' : 'dim'}>
        {offersRelay && offerRelayWhileWaiting(`press ${nameOf(RELAY)}`)}
      </Paragraph>
    </HarbourScreen>
  );
}

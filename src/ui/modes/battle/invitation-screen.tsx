import { useLayoutEffect, useState, type ReactElement } from 'react';
import type { Match } from '../../../session/match/match.js';
import type { Invitation } from '../../../session/match/view.js';
import {
  describeWait,
  ifNobodyArrives,
  invitationLines,
  joinLine,
  linkOf,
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
  nameOf,
  Optional,
  Paragraph,
  QrCode,
  useClipboard,
  useScreens,
} from '../../kit/index.js';

const NEXT_ADDRESS = { keys: ['tab'] };

/** The most needed first. */
function adviceOn(invitation: Invitation | null, addresses: number): string[] {
  const another = addresses > 1 ? ` ${nameOf(NEXT_ADDRESS)} gives another address.` : '';
  return [
    ...(invitation?.address ? [ifNobodyArrives(invitation) + another] : []),
    'Only the first to use it can join, so send it to them alone.',
    ...(addresses > 0 ? [] : ['They run the line, or paste it on their home screen.']),
  ];
}

/** The host's wait, with the code to scan and the lines to send. A guest who has lost them may need it again. */
export function InvitationScreen({ match }: { readonly match: Match }): ReactElement {
  const { back, quit } = useScreens();
  const view = useMatch(match);
  const { invitation, problem } = view.remote ?? {};
  const isFirstWait = view.remote?.link === 'inviting';
  const isBack = view.remote?.link === 'connected';
  useLayoutEffect(() => void (isBack && back()), [isBack, back]);
  const offersRelay = Boolean(view.remote?.publicRelay);
  const addresses = invitation?.address ? [invitation.address, ...invitation.otherAddresses] : [];
  const [chosen, setChosen] = useState(0);
  const offered = invitation ? { ...invitation, address: addresses[chosen] ?? null } : null;
  const link = offered && linkOf(offered);
  const copy = useClipboard(offered && joinLine(offered));
  const copyLink = useClipboard(link);
  // Through a tunnel only the link reaches the friend.
  const isFar = offered?.url !== undefined;
  const actions = [
    { ...copy, isMain: !isFar },
    { ...copyLink, keys: ['l', '2'], label: 'copy link', isMain: isFar },
    {
      ...NEXT_ADDRESS,
      label: `address ${chosen + 1} of ${addresses.length}`,
      when: addresses.length > 1,
      run: () => setChosen((chosen + 1) % addresses.length),
    },
    { ...RELAY, when: offersRelay, run: () => match.tryPublicRelay() },
    backAction(back, isFirstWait ? 'home' : 'back'),
    quitAction(quit, ['4', 'q']),
  ];
  return (
    <HarbourScreen actions={actions}>
      <QrCode
        link={link}
        lines={offered ? invitationLines(offered) : []}
        caption={`Your friend scans this with their phone, or ${isFar ? 'opens the link' : 'runs the first line in a terminal'}.`}
        otherwise={`Send your friend ${link ? 'the line for a terminal, or the link for a browser' : 'this line'}:`}
      >
        <Paragraph>
          <Badge>{rulesTitle(view.game.rules)}</Badge>
        </Paragraph>
        <Paragraph>
          {isFirstWait ? describeWait(view) : 'Waiting for your friend to come back.'}
        </Paragraph>
        <Paragraph tone="good">{copyLink.remark ?? copy.remark}</Paragraph>
        <Paragraph tone="bad">{problem}</Paragraph>
        <Gap />
        {/* Who would see what is never left out. */}
        <Paragraph tone="dim">{addresses.length === 0 && WHO_SEES_WHAT}</Paragraph>
        {adviceOn(offered, addresses.length).map((note) => (
          <Optional key={note}>
            <Paragraph tone="dim">{!problem && note}</Paragraph>
          </Optional>
        ))}
        <Paragraph tone={problem ? 'accent' : 'dim'}>
          {offersRelay && offerRelayWhileWaiting(`press ${nameOf(RELAY)}`)}
        </Paragraph>
      </QrCode>
    </HarbourScreen>
  );
}

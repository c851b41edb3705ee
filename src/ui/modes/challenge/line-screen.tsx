import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import type { ChallengeMatch } from '../../../session/modes/challenge/challenges.js';
import { lineToSend } from '../../../text/modes/challenge.js';
import { backAction, quitAction } from '../../actions.js';
import { useSettings } from '../../context.js';
import {
  Gap,
  HarbourScreen,
  Optional,
  Paragraph,
  Selectable,
  Text,
  useClipboard,
  useHeldKeyGuard,
  useScreens,
} from '../../kit/index.js';
import { useNextLine } from './use-next-line.js';

interface LineScreenProps {
  readonly match: ChallengeMatch;
  readonly news: string;
  /** Esc then goes back to that game, rather than home. */
  readonly isOverGame?: boolean;
}

/** The line to send, and an action that copies it. */
export function LineScreen({ match, news, isOverGame }: LineScreenProps): ReactElement {
  const { back, home, quit } = useScreens();
  const guard = useHeldKeyGuard();
  useLayoutEffect(() => guard.raiseAfterEnter(), [guard]);
  const settings = useSettings();
  const [{ heading, line, note }] = useState(() => lineToSend(match, settings)!);
  const copy = useClipboard(line);
  const next = useNextLine(match);
  const actions = [
    { ...copy, keys: ['enter', ...copy.keys], isMain: true },
    ...(next ? [{ ...next, keys: ['n', '2'] }] : []),
    isOverGame ? backAction(back) : backAction(home, 'home'),
    quitAction(quit, ['4', 'q']),
  ];
  useEffect(() => void match.markSent(), [match]);
  return (
    <HarbourScreen actions={actions}>
      <Paragraph>
        <Text isBold>{news}</Text> {heading}
      </Paragraph>
      <Paragraph tone="good">{copy.remark}</Paragraph>
      <Gap />
      <Selectable text={line} />
      <Gap />
      <Optional>
        <Paragraph tone="dim">{note}</Paragraph>
      </Optional>
      <Paragraph tone="accent">{next?.note}</Paragraph>
    </HarbourScreen>
  );
}

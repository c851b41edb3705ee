import { useState, type ReactElement } from 'react';
import type { Player } from '../../../game/player.js';
import { other, type Pair, type Seat } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import { rulesTitle } from '../../../text/rules.js';
import { ANY_KEY, backAction, mainAction, type Action } from '../../actions.js';
import { FleetList } from '../../board/fleet-list.js';
import { watersOf } from '../../board/waters.js';
import { useMatch } from '../../hooks/use-match.js';
import {
  Badge,
  Gap,
  GridScreen,
  HarbourScreen,
  nameOf,
  Paragraph,
  Status,
  useHeldKeyGuard,
  useScreens,
} from '../../kit/index.js';
import { toneOf } from '../../theme/tones.js';

interface CurtainProps {
  readonly players: Pair<Player>;
  readonly seat: Seat;
  /** What the first action leads to, as in "to see your fleet". */
  readonly deed: string;
  readonly actions: readonly Action[];
}

/** Stands between two people and a fleet that only one of them may see. */
export function Curtain({ players, seat, deed, actions }: CurtainProps): ReactElement {
  return (
    <HarbourScreen actions={actions}>
      <Paragraph isCentered>
        <Badge tone={toneOf(seat)}>{players[seat].name}, take over</Badge>
      </Paragraph>
      <Gap />
      <Paragraph isCentered>{players[other(seat)].name}, look away.</Paragraph>
      <Gap />
      <Paragraph tone="dim" isCentered>
        Press {nameOf(actions[0]!)} {deed}.
      </Paragraph>
    </HarbourScreen>
  );
}

/** One of two people sees their own fleet, once the other has looked away, until the next key. */
export function PeekScreen({ match, seat }: { match: Match; seat: Seat }): ReactElement {
  const guard = useHeldKeyGuard();
  const { back } = useScreens();
  const [isShown, setShown] = useState(false);
  const view = useMatch(match, seat);
  const { rules, charts } = view.game;
  const show = (): void => {
    setShown(true);
    // A held Enter would hide the fleet again at once.
    guard.raiseAfterEnter();
  };
  if (!isShown) {
    const actions = [mainAction('show my fleet', show), backAction(back)];
    return <Curtain players={view.players} deed="to see your fleet" {...{ seat, actions }} />;
  }
  const [fleet, chart] = [view.fleets[seat], charts[other(seat)]];
  const title = `${view.players[seat].name}'s fleet`;
  const notes = { heading: 'Your ships', body: <FleetList {...{ rules, fleet, chart }} /> };
  const tone = toneOf(seat);
  return (
    <GridScreen
      title={[rulesTitle(rules)]}
      grids={[{ waters: watersOf(rules, fleet, chart), focus: fleet[0]?.bow, title, tone, notes }]}
      actions={[]}
      only={[{ ...mainAction('hides your fleet', back, [ANY_KEY]), says: 'Hide my fleet' }]}
      status={<Status badge={title} tone={tone} />}
    />
  );
}

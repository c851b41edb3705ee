import type { ReactElement } from 'react';
import { phaseOf } from '../../../game/game.js';
import type { Match } from '../../../session/match/match.js';
import { seatToAct, soleKeyboardSeat } from '../../../session/match/view.js';
import { useMatch } from '../../hooks/use-match.js';
import { BattleScreen } from './battle-screen.js';
import { InvitationScreen } from './invitation-screen.js';
import { PlacementScreen } from './placement-screen.js';

/** Follows a battle from the invitation, through placing, to the firing. */
export function BattleStages({ match }: { readonly match: Match }): ReactElement {
  const view = useMatch(match);
  if (view.remote?.link === 'inviting') return <InvitationScreen match={match} />;
  if (phaseOf(view.game) !== 'placing') return <BattleScreen match={match} />;
  const seat = soleKeyboardSeat(view.players) ?? seatToAct(view) ?? 0;
  return <PlacementScreen key={seat} match={match} seat={seat} />;
}

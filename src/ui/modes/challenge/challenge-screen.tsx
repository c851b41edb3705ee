import { useState, type ReactElement } from 'react';
import { scoreOf } from '../../../game/chart.js';
import { phaseOf } from '../../../game/game.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { Match } from '../../../session/match/match.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import type { ChallengeMatch } from '../../../session/modes/challenge/challenges.js';
import type { ChallengeStage } from '../../../session/modes/challenge/save.js';
import { describeOutcome } from '../../../text/battle.js';
import { describeAddressee } from '../../../text/modes/challenge-lines.js';
import {
  describeArrival,
  describeHunt,
  describeHuntGoal,
  describeResultOwed,
  describeStage,
} from '../../../text/modes/challenge.js';
import { count } from '../../../text/words.js';
import { useMatch } from '../../hooks/use-match.js';
import { Paragraph, useScreens } from '../../kit/index.js';
import { BATTLE_ACTIONS } from '../../screens/game/game-actions.js';
import { ReviewScreen } from '../../screens/review/review-screen.js';
import { BattleScreen, type Sequel } from '../battle/battle-screen.js';
import { PlacementScreen } from '../battle/placement-screen.js';
import { LineScreen } from './line-screen.js';
import { useNextLine } from './use-next-line.js';

/** Follows either end of a challenge: hiding, hunting or the battle, and then the line to send. */
export function ChallengeScreen(props: { readonly match: Match }): ReactElement {
  const match = props.match as ChallengeMatch;
  const view = useMatch(match);
  const { stage, isOwnMove } = view.challenge!;
  const { game, players } = view;
  const [isWatching, setWatching] = useState(stage === 'result' && match.arrival !== null);
  // A hunt that ends here stays on show until the player has seen its last ship sink.
  const [isHunting, setHunting] = useState(isOwnMove);
  const { open } = useScreens();
  const nextLine = useNextLine(match);
  const arrival = describeArrival(match);

  if (isWatching) {
    const showing = {
      news: [describeStage(view), ...arrival].join(' '),
      onEnd: () => setWatching(false),
    };
    return <ReviewScreen reviewed={reviewedFrom(view)} page="moves" showing={showing} />;
  }
  if (!isOwnMove && stage === 'offer')
    return <LineScreen match={match} news="Your fleet is hidden." />;
  if (!isHunting && stage === 'hunt') return <LineScreen match={match} news={describeHunt(view)} />;
  if (phaseOf(game) === 'placing') {
    return (
      <PlacementScreen
        match={match}
        seat={soleKeyboardSeat(players)!}
        purpose={describeStage(view)}
      />
    );
  }

  const { shots, sunk } = scoreOf(game.charts[0]);
  const tally =
    shots > 0
      ? ` So far: ${count(game.turnsTaken[0], 'turn')}, ${sunk} of ${game.rules.fleet.length} sunk.`
      : '';
  const hasFired = game.charts[0].shots.length > 0;
  const notices = {
    offer: '',
    hunt: game.outcome ? '' : describeHuntGoal(view) + tally,
    battle: hasFired || game.outcome ? '' : [describeStage(view), ...arrival].join('\n'),
    result: match.arrival && describeAddressee(match.arrival, view),
  };
  const notice = notices[stage];
  const sequels: Record<ChallengeStage, Sequel | undefined> = {
    offer: undefined,
    hunt: {
      keys: ['enter', 'space'],
      label: 'send your reply',
      interim: describeHunt(view),
      run: () => setHunting(false),
    },
    battle: {
      keys: ['enter'],
      label: 'send the result',
      note: describeResultOwed(view),
      run: () => open(<LineScreen match={match} news={describeOutcome(view)} isOverGame />),
    },
    result: nextLine && {
      ...nextLine,
      keys: ['enter', ...(match.hasRematchWaiting ? BATTLE_ACTIONS.rematch.keys : [])],
    },
  };
  return (
    <BattleScreen
      match={match}
      notice={<Paragraph tone="accent">{notice}</Paragraph>}
      next={sequels[stage]}
    />
  );
}

import { Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { scoreOf } from '../../../game/chart.js';
import { phaseOf } from '../../../game/game.js';
import { Match } from '../../../session/match/match.js';
import { soleHuman } from '../../../session/match/view.js';
import { ChallengeMatch } from '../../../session/modes/challenge/challenges.js';
import { describeOutcome } from '../../../text/battle.js';
import { describeHuntGoal, describeHunt, describeStage } from '../../../text/modes/challenge.js';
import { count } from '../../../text/words.js';
import { useTheme } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import { useScreens } from '../../hooks/use-screens.js';
import { BattleScreen } from '../battle/battle-screen.js';
import { PlacementScreen } from '../battle/placement-screen.js';
import { LineScreen } from './line-screen.js';
import { Playback } from './playback.js';

/** Follows either end of a challenge: hiding, hunting or the battle, and then the line to send. */
export function ChallengeScreen({ match }: { readonly match: Match }): ReactElement {
  const theme = useTheme();
  const view = useMatch(match);
  const { stage, isOwnMove } = view.challenge!;
  const { game, players } = view;
  const [isWatching, setWatching] = useState(
    stage === 'result' && (match as ChallengeMatch).isNews,
  );
  const { open } = useScreens();

  if (isWatching) return <Playback view={view} onEnd={() => setWatching(false)} />;
  if (!isOwnMove && stage === 'offer')
    return <LineScreen match={match} news="Your fleet is hidden." />;
  if (!isOwnMove && stage === 'hunt') return <LineScreen match={match} news={describeHunt(view)} />;
  if (phaseOf(game) === 'placing') {
    return (
      <PlacementScreen match={match} seat={soleHuman(players)!} purpose={describeStage(view)} />
    );
  }

  const { shots, sunk } = scoreOf(game.charts[0]);
  const tally =
    shots > 0
      ? ` So far: ${count(game.turnsTaken[0], 'turn')}, ${sunk} of ${game.rules.fleet.length} sunk.`
      : '';
  const notice =
    stage === 'hunt'
      ? describeHuntGoal(view) + tally
      : game.volleys.length < 2 && !game.outcome && describeStage(view);
  const send = {
    label: 'send the result',
    run: () => open(<LineScreen match={match} news={describeOutcome(view)} isOverGame />),
  };
  return (
    <BattleScreen
      match={match}
      notice={() => notice && <Text color={theme.accent}>{notice}</Text>}
      {...(stage === 'battle' && { next: send })}
    />
  );
}

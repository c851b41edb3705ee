import { Box, Text } from 'ink';
import { useLayoutEffect, useReducer, type ReactElement } from 'react';
import { phaseOf } from '../../../game/game.js';
import type { Match } from '../../../session/match/match.js';
import { seatToAct, soleHuman, type MatchView } from '../../../session/match/view.js';
import { AdvisedMatch } from '../../../session/modes/advice/advice.js';
import { Dialog } from '../../components/dialog.js';
import { IsOnTopContext, useIsOnTop } from '../../hooks/use-keys.js';
import { useMatch } from '../../hooks/use-match.js';
import { useRegister, useRuntime } from '../../hooks/use-runtime.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useTheme } from '../../hooks/use-theme.js';
import { quitKey } from '../../keys.js';
import { AdviserScreen } from '../adviser/adviser-screen.js';
import { BattleScreen } from '../battle/battle-screen.js';
import { CHAT_CLOSED, reduceChat } from '../chat/reducer.js';
import { ChatContext } from '../chat/use-chat.js';
import { DailyScreen } from '../daily/daily-screen.js';
import { PlacementScreen } from '../placement/placement-screen.js';
import { InvitationScreen } from './invitation-screen.js';

// Long enough to read one result before the computer's next shot comes.
const PAUSE_MS = 750;

/** Each has a key of its own, so that a new stage, player or game starts with fresh state. */
function stageOf(match: Match, view: MatchView, switchTo: (next: Match) => void): ReactElement {
  if (match instanceof AdvisedMatch) return <AdviserScreen key={view.id} match={match} />;
  if (view.daily) return <DailyScreen key={view.id} {...{ match, switchTo }} />;
  if (view.remote?.link === 'inviting') return <InvitationScreen match={match} />;
  if (phaseOf(view.game) !== 'placing') return <BattleScreen key={view.id} match={match} />;
  const seat = soleHuman(view.players) ?? seatToAct(view) ?? 0;
  return <PlacementScreen key={`${view.id} ${seat}`} match={match} seat={seat} />;
}

/** Follows a match through its stages, and stands in front of them while a save is failing. */
export function GameScreen({ match }: { readonly match: Match }): ReactElement {
  const theme = useTheme();
  const { matches, quit } = useRuntime();
  const { home, open } = useScreens();
  const isOnTop = useIsOnTop();
  const view = useMatch(match);
  const { saveProblem } = view;
  const chat = useReducer(reduceChat, CHAT_CLOSED);
  useRegister(matches, match);
  useLayoutEffect(() => {
    match.start({ pauseMs: PAUSE_MS });
    return () => match.close();
  }, [match]);
  const switchTo = (next: Match): void => {
    home();
    open(<GameScreen match={next} />);
  };
  const keys = [
    { keys: ['r', 'enter'], label: 'retry', run: () => match.retrySave() },
    { ...quitKey(quit, ['4', 'q']), label: 'quit without this move' },
  ];
  return (
    <>
      <Box width="100%" display={saveProblem ? 'none' : 'flex'}>
        <IsOnTopContext value={isOnTop && !saveProblem}>
          <ChatContext value={chat}>{stageOf(match, view, switchTo)}</ChatContext>
        </IsOnTopContext>
      </Box>
      {saveProblem && (
        <Dialog title="Not saved" color="bad" width={60} keys={keys}>
          <Text>{saveProblem}</Text>
          <Text color={theme.dim}>
            {'\n'}Nothing is lost: the move is waiting. Mend that, then retry.
          </Text>
        </Dialog>
      )}
    </>
  );
}

import { Box, Text } from 'ink';
import { useContext, useLayoutEffect, type ReactElement } from 'react';
import type { Match } from '../../session/match/match.js';
import { Dialog } from '../components/dialog.js';
import { AppContext, useTheme } from '../context.js';
import { useMatch } from '../hooks/use-match.js';
import { useScreens } from '../hooks/use-screens.js';
import { IsOnTopContext, useIsOnTop } from '../host/hooks.js';
import { quitKey } from '../keys.js';
import { ChatContext, useChat } from '../screens/game/chat.js';
import { MODE_SCREENS } from './table.js';

// Long enough to read one result before the computer's next shot comes.
const PAUSE_MS = 750;

/** Runs a match on its mode's screen, and stands in front of that while a save is failing. */
export function GameScreen({ match }: { readonly match: Match }): ReactElement {
  const theme = useTheme();
  const { openMatches } = useContext(AppContext);
  const { quit } = useScreens();
  const isOnTop = useIsOnTop();
  const view = useMatch(match);
  const { saveProblem } = view;
  const chat = useChat(view);
  const ModeScreen = MODE_SCREENS[view.mode];
  useLayoutEffect(() => {
    openMatches.add(match);
    match.start({ pauseMs: PAUSE_MS });
    return () => {
      openMatches.delete(match);
      match.close();
    };
  }, [match, openMatches]);

  const keys = [
    { keys: ['r', 'enter'], label: 'retry', run: () => match.retrySave() },
    { ...quitKey(quit, ['4', 'q']), label: 'quit without this move' },
  ];
  return (
    <>
      <Box width="100%" display={saveProblem ? 'none' : 'flex'}>
        <IsOnTopContext value={isOnTop && !saveProblem}>
          <ChatContext value={chat}>
            {/* A rematch starts with fresh state. */}
            <ModeScreen key={view.id} match={match} />
          </ChatContext>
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

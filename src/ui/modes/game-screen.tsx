import { useContext, useLayoutEffect, type ReactElement } from 'react';
import type { Match } from '../../session/match/match.js';
import { mainAction, quitAction } from '../actions.js';
import { AppContext } from '../context.js';
import { useMatch } from '../hooks/use-match.js';
import { Covered, Dialog, Gap, Paragraph, useScreens } from '../kit/index.js';
import { ChatContext, useChat } from '../screens/game/chat.js';
import { MODE_SCREENS } from './table.js';

// Long enough to read one result before the computer's next shot comes.
const PAUSE_MS = 750;

/** Runs a match on its mode's screen, and stands in front of that while a save is failing. */
export function GameScreen({ match }: { readonly match: Match }): ReactElement {
  const { openMatches } = useContext(AppContext);
  const { quit } = useScreens();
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

  const actions = [
    mainAction('retry', () => match.retrySave(), ['r', 'enter']),
    { ...quitAction(quit, ['4', 'q']), label: 'quit without this move' },
  ];
  const warning = saveProblem && (
    <Dialog title="Not saved" tone="bad" actions={actions}>
      <Paragraph>{saveProblem}</Paragraph>
      <Gap />
      <Paragraph tone="dim">Nothing is lost: the move is waiting. Mend that, then retry.</Paragraph>
    </Dialog>
  );
  return (
    <Covered by={warning}>
      <ChatContext value={chat}>
        {/* A rematch starts with fresh state. */}
        <ModeScreen key={view.id} match={match} />
      </ChatContext>
    </Covered>
  );
}

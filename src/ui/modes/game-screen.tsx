import { useContext, useLayoutEffect, type ReactElement } from 'react';
import type { Match } from '../../session/match/match.js';
import type { MatchView } from '../../session/match/view.js';
import { backAction, mainAction, quitAction } from '../actions.js';
import { AppContext, useGames, type Bookmark } from '../context.js';
import { useAsk } from '../hooks/use-ask.js';
import { useMatch } from '../hooks/use-match.js';
import { useOpenGame } from '../hooks/use-open-game.js';
import {
  Covered,
  Dialog,
  Gap,
  Paragraph,
  useBookmark,
  useIsTakenOver,
  useScreens,
} from '../kit/index.js';
import { ChatContext, useChat } from '../screens/game/chat.js';
import { RecordsScreen } from '../screens/records/records-screen.js';
import { MODE_SCREENS } from './table.js';

// Long enough to read one result before the computer's next shot comes.
const PAUSE_MS = 750;

/** Until its first ship a game has no save, and only its mode may know the way back. */
function bookmarkOf({ id, hasSave, campaign, voyage }: MatchView): Bookmark | null {
  if (hasSave) return { screen: 'game', id };
  if (voyage) return { screen: 'voyage', number: voyage.number };
  return campaign ? { screen: 'campaign' } : null;
}

/** Runs a match on its mode's screen, and stands in front of that while a save is failing. */
export function GameScreen({ match }: { readonly match: Match }): ReactElement {
  const { openMatches } = useContext(AppContext);
  const { open, back, quit } = useScreens();
  const games = useGames();
  const openGame = useOpenGame();
  const { tell } = useAsk();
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
  const isTakenOver = useIsTakenOver(view.id);
  useLayoutEffect(() => void (isTakenOver && match.close()), [match, isTakenOver]);
  useBookmark(bookmarkOf(view));

  const takeBack = (): void => openGame((saves) => games.open(view.id, saves), tell('Cannot open'));
  const elsewhere = isTakenOver && (
    <Dialog
      title="Open in another tab"
      actions={[mainAction('play here', takeBack), backAction(back, 'home')]}
    >
      <Paragraph>This game is being played in another tab. No move is lost.</Paragraph>
    </Dialog>
  );
  const actions = [
    mainAction('retry', () => match.retrySave(), ['r', 'enter']),
    { keys: ['o'], label: 'make room', run: () => open(<RecordsScreen />) },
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
    <Covered by={elsewhere || warning}>
      <ChatContext value={chat}>
        {/* A rematch starts with fresh state. */}
        <ModeScreen key={view.id} match={match} />
      </ChatContext>
    </Covered>
  );
}

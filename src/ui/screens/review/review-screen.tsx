import { useMemo, useReducer, useState, type ReactElement } from 'react';
import type { ReviewedGame } from '../../../session/coach.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { NOTHING_TO_RETRY } from '../../../text/coach/puzzles.js';
import { pupilsOf } from '../../../text/coach/summary.js';
import { useGames } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useJob } from '../../hooks/use-job.js';
import { useSaves } from '../../hooks/use-saves.js';
import { useBookmark, useScreens } from '../../kit/index.js';
import { MovesPage } from './moves-page.js';
import type { PageProps, Showing } from './page.js';
import { PuzzleNotice, Puzzles } from './puzzles.js';
import { firstReviewState, reduceReview, type Page } from './reducer.js';
import { SummaryPage } from './summary-page.js';

/** Puts a player back before each slip of theirs, the costliest first. */
function RetryPage({ coach, review, state: { seat }, dispatch }: PageProps): ReactElement {
  const puzzles = useMemo(() => review && coach.puzzles(review, [seat]), [coach, review, seat]);
  const shared = { title: 'Try again', onClose: () => dispatch({ type: 'open', page: 'summary' }) };
  if (puzzles?.length) return <Puzzles {...shared} puzzles={puzzles} total={puzzles.length} />;
  return <PuzzleNotice {...shared}>{puzzles ? NOTHING_TO_RETRY : undefined}</PuzzleNotice>;
}

const PAGES = { summary: SummaryPage, moves: MovesPage, retry: RetryPage };

interface ReviewScreenProps {
  readonly reviewed: ReviewedGame;
  /** Opened on its moves, it plays them. */
  readonly page?: Page;
  readonly showing?: Showing;
}

/** The review of a finished game. Every page can be used while the coach is still at work. */
export function ReviewScreen({
  reviewed,
  page = 'summary',
  showing,
}: ReviewScreenProps): ReactElement {
  const games = useGames();
  const [coach] = useState(() => games.coach(reviewed));
  const { game, players } = reviewed;
  const seat = soleKeyboardSeat(players) ?? pupilsOf(reviewed)[0] ?? 0;
  const [state, dispatch] = useReducer(reduceReview, firstReviewState(game.volleys, page, seat));
  const { saves } = useSaves();
  const request = useMemo(() => saves && coach.reviewRequest(saves), [coach, saves]);
  const { result, progress = 0 } = useJob('review', request);
  useBookmark(showing ? null : { screen: 'replay', id: reviewed.id });
  const Shown = PAGES[state.page];
  return <Shown {...{ coach, progress, state, dispatch, showing }} review={result ?? null} />;
}

/** Opens the review of a saved game, or says why it has none. */
export function useOpenReview(): (id: string) => void {
  const games = useGames();
  const { open } = useScreens();
  const { tell } = useAsk();
  return (id) => {
    const finished = games.finished(id);
    if (finished.ok) open(<ReviewScreen reviewed={finished.value} />);
    else tell('Cannot review')(finished.error);
  };
}

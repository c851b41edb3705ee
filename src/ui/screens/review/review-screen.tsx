import { useMemo, useReducer, useState, type ReactElement } from 'react';
import type { ReviewedGame } from '../../../session/coach.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { pupilsOf } from '../../../text/coach/summary.js';
import { useGames } from '../../context.js';
import { useJob } from '../../hooks/use-job.js';
import { useSaves } from '../../hooks/use-saves.js';
import { FiguresPage } from './figures-page.js';
import { FleetPage } from './fleet-page.js';
import { MovesPage } from './moves-page.js';
import { firstReviewState, reduceReview, type Page } from './reducer.js';
import { RetryPage } from './retry-page.js';
import { SummaryPage } from './summary-page.js';

const PAGES = {
  summary: SummaryPage,
  moves: MovesPage,
  retry: RetryPage,
  fleet: FleetPage,
  figures: FiguresPage,
};

interface ReviewScreenProps {
  readonly reviewed: ReviewedGame;
  readonly page?: Page;
}

/** The review of a finished game. Every page can be used while the coach is still at work. */
export function ReviewScreen({ reviewed, page = 'summary' }: ReviewScreenProps): ReactElement {
  const games = useGames();
  const [coach] = useState(() => games.coach(reviewed));
  const { game, players } = reviewed;
  const seat = soleKeyboardSeat(players) ?? pupilsOf(reviewed)[0] ?? 0;
  const [state, dispatch] = useReducer(reduceReview, firstReviewState(game.volleys, page, seat));
  const { saves } = useSaves();
  const request = useMemo(() => saves && coach.reviewRequest(saves), [coach, saves]);
  const { result, progress = 0 } = useJob('review', request);
  const Shown = PAGES[state.page];
  return <Shown {...{ coach, progress, state, dispatch }} review={result ?? null} />;
}

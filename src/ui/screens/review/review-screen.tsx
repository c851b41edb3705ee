import { useMemo, useReducer, useState, type ReactElement } from 'react';
import type { ReviewedGame } from '../../../session/coach.js';
import { useJob } from '../../hooks/use-job.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { FleetPage } from './fleet-page.js';
import { MovesPage } from './moves-page.js';
import { firstReviewState, reduceReview, type Page } from './reducer.js';
import { RetryPage } from './retry-page.js';
import { SummaryPage } from './summary-page.js';

const PAGES = { summary: SummaryPage, moves: MovesPage, retry: RetryPage, fleet: FleetPage };

interface ReviewScreenProps {
  readonly replayed: ReviewedGame;
  readonly page?: Page;
}

/** The review of a finished game. Every page can be used while the coach is still at work. */
export function ReviewScreen({ replayed, page = 'summary' }: ReviewScreenProps): ReactElement {
  const { games } = useRuntime();
  const [coach] = useState(() => games.coach(replayed));
  const [replay, dispatch] = useReducer(
    reduceReview,
    firstReviewState(replayed.game.volleys, page),
  );
  const { result, progress = 0 } = useJob(
    'review',
    useMemo(() => coach.reviewRequest(), [coach]),
  );
  const Shown = PAGES[replay.page];
  return <Shown {...{ coach, progress, replay, dispatch }} review={result ?? null} />;
}

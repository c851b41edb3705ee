import { useMemo, useReducer, useState, type ReactElement } from 'react';
import type { ReviewedGame } from '../../../library/coach.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useThought } from '../../hooks/use-thought.js';
import { FleetPage } from './fleet-page.js';
import { MovesPage } from './moves-page.js';
import { firstReplay, reduceReplay, type Page } from './reducer.js';
import { RetryPage } from './retry-page.js';
import { SummaryPage } from './summary-page.js';

const PAGES = { summary: SummaryPage, moves: MovesPage, retry: RetryPage, fleet: FleetPage };

interface ReplayScreenProps {
  readonly replayed: ReviewedGame;
  readonly page?: Page;
}

/** The review of a finished game. Every page can be used while the coach is still at work. */
export function ReplayScreen({ replayed, page = 'summary' }: ReplayScreenProps): ReactElement {
  const { library } = useRuntime();
  const [coach] = useState(() => library.coach(replayed));
  const [replay, dispatch] = useReducer(reduceReplay, firstReplay(replayed.game.volleys, page));
  const { result, progress = 0 } = useThought(
    'review',
    useMemo(() => coach.reviewRequest(), [coach]),
  );
  const Shown = PAGES[replay.page];
  return <Shown {...{ coach, progress, replay, dispatch }} review={result ?? null} />;
}

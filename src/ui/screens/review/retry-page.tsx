import { useMemo, type ReactElement } from 'react';
import { NOTHING_TO_RETRY } from '../../../text/coach/puzzles.js';
import type { PageProps } from './page.js';
import { PuzzleNotice, Puzzles } from './puzzles.js';

const TITLE = 'Try again';

/** Puts a player back before each slip of theirs, the costliest first. */
export function RetryPage({ coach, review, state: { seat }, dispatch }: PageProps): ReactElement {
  const puzzles = useMemo(() => review && coach.puzzles(review, [seat]), [coach, review, seat]);
  const shared = { title: TITLE, onClose: () => dispatch({ type: 'open', page: 'summary' }) };
  if (puzzles?.length) return <Puzzles {...shared} puzzles={puzzles} total={puzzles.length} />;
  return <PuzzleNotice {...shared}>{puzzles ? NOTHING_TO_RETRY : undefined}</PuzzleNotice>;
}

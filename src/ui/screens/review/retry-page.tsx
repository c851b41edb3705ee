import { Text } from 'ink';
import { useMemo, useReducer, type ReactElement, type ReactNode } from 'react';
import { mistakesToRetry } from '../../../ai/coach/review.js';
import { describeRetryScore, NOTHING_TO_RETRY } from '../../../text/coach/reasons.js';
import { Dialog } from '../../components/dialog.js';
import { ReviewProgress, usePageKeys, type PageProps } from './page.js';
import { Puzzle, type ReadyProps } from './puzzle.js';
import { inOrder } from './reducer.js';
import { firstRetry, reduceRetry } from './retry-reducer.js';

const NOTICE_WIDTH = 48;

function Notice({
  children,
  ...props
}: PageProps & { readonly children: ReactNode }): ReactElement {
  const close = (): void => props.dispatch({ type: 'open', page: 'summary' });
  const keys = usePageKeys(props, [{ keys: ['enter'], when: props.review !== null, run: close }]);
  return (
    <Dialog title="Try again" width={NOTICE_WIDTH} keys={keys}>
      <Text>{children}</Text>
    </Dialog>
  );
}

function Puzzles(props: ReadyProps): ReactElement {
  const { review, coach, replay } = props;
  const mistakes = useMemo(() => mistakesToRetry(review, coach.reviewed.players), [review, coach]);
  const first = Math.max(
    0,
    mistakes.findIndex((shot) => inOrder(shot, replay) >= 0),
  );
  const [retry, act] = useReducer(reduceRetry, first, firstRetry);
  if (retry.at < mistakes.length)
    return <Puzzle key={retry.at} {...props} {...{ mistakes, retry, act }} />;
  const results = Object.values(retry.results);
  const score = describeRetryScore(results.filter(Boolean).length, results.length);
  return <Notice {...props}>{mistakes.length === 0 ? NOTHING_TO_RETRY : score}</Notice>;
}

/** Puts the player back before each mistake in turn, and then gives their score. */
export function RetryPage(props: PageProps): ReactElement {
  const { review, progress } = props;
  return review ? (
    <Puzzles {...props} review={review} />
  ) : (
    <Notice {...props}>
      <ReviewProgress progress={progress} />
    </Notice>
  );
}

import { Box, Text } from 'ink';
import type { Dispatch, ReactElement, ReactNode } from 'react';
import type { GameReview } from '../../../ai/coach/game-review.js';
import type { Coach } from '../../../session/coach.js';
import { percent } from '../../../text/words.js';
import type { Fit } from '../../board/fit.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useTheme } from '../../context.js';
import { backKey, quitKey, type Binding } from '../../keys.js';
import { useHelpKey } from '../help.js';
import type { Page, ReviewState, ReviewAction } from './reducer.js';

/** What every page of a review is given. */
export interface PageProps {
  readonly coach: Coach;
  /** Null while the coach is at work. */
  readonly review: GameReview | null;
  readonly progress: number;
  readonly state: ReviewState;
  readonly dispatch: Dispatch<ReviewAction>;
}

const HOW_TO_READ = [
  'Each shot is judged only by what its shooter knew, never by what it found.',
  'Skill is how near the shots came to the best ones, from 0 to 100. The marks on its scale are what the three levels of the computer score.',
  'Your shots are split three ways: what hard needs on average to get as far, what your choices added, and luck, which is the rest.',
  'On a grid, the yellow sight [ ] is the shot, the green one ( ) the best shot, and the red one { } what made the shot costly.',
  'The best shot is not always the likeliest: it is the one that ends the game soonest.',
];

function hasFleetPage({ reviewed }: Coach): boolean {
  return !reviewed.game.solo;
}

/** A page's own keys, followed by those that lead to the other pages and out. */
export function usePageKeys(
  { coach, state, dispatch }: PageProps,
  own: readonly Binding[],
  adapt = (keys: Binding[]): Binding[] => keys,
): Binding[] {
  const { back, quit } = useScreens();
  const isSummary = state.page === 'summary';
  const to = (page: Page, keys: string[], label: string): Binding => ({
    keys,
    label,
    when: state.page !== page && (page !== 'fleet' || hasFleetPage(coach)),
    ...(!isSummary && { footer: 'spare' }),
    run: () => dispatch({ type: 'open', page }),
  });
  const summary = (): void => dispatch({ type: 'open', page: 'summary' });
  const keys: Binding[] = adapt([
    ...own,
    to('moves', ['1'], 'moves'),
    to('retry', ['2', 't'], 'try again'),
    to('fleet', ['3', 'f'], 'fleet'),
    isSummary ? backKey(back) : { ...backKey(summary, 'summary'), keys: ['escape', 's'] },
    useHelpKey(
      () => keys,
      'Reading the review',
      () => HOW_TO_READ,
    ),
    { ...quitKey(quit), footer: 'spare' },
  ]);
  return keys;
}

const BAR = 12;

export function ReviewProgress({ progress }: { readonly progress: number }): ReactElement {
  const theme = useTheme();
  const done = Math.round(progress * BAR);
  return (
    <Text color={theme.dim}>
      Reviewing: <Text color={theme.accent}>{'━'.repeat(done)}</Text>
      {'─'.repeat(BAR - done)} {percent(progress)}
    </Text>
  );
}

/** The columns that the coach's words need beside one grid, and those that they can use. */
export const BESIDE = { least: 24, most: 46 };

/** Paragraphs beside one grid. Where room is short, the last are cut off. */
export function Beside({
  fit,
  children,
}: {
  readonly fit: Fit;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <Box
      width={fit.beside}
      flexShrink={0}
      flexDirection="column"
      overflowY="hidden"
      paddingLeft={Number(fit.beside >= BESIDE.least)}
    >
      <Box flexDirection="column" flexShrink={0} rowGap={Number(fit.beside >= BESIDE.least)}>
        {children}
      </Box>
    </Box>
  );
}

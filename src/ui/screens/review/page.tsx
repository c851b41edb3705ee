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
import type { ReviewState, ReviewAction } from './reducer.js';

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
  'The coach judges a shot by what you knew when you fired, never by whether it happened to hit.',
  'Skill says how near your shots came to the best ones. The best computer scores 100.',
  'The shading on a grid shows where ships were likely to be. Click a cell to see its chance.',
];

/** A screen's own keys, followed by those that every screen of the coach's has. */
export function useCoachKeys(
  own: readonly Binding[],
  close: () => void,
  adapt = (keys: Binding[]): Binding[] => keys,
): Binding[] {
  const { quit } = useScreens();
  const help = useHelpKey(
    () => keys,
    'The coach',
    () => HOW_TO_READ,
  );
  const keys: Binding[] = adapt([
    ...own,
    backKey(close),
    help,
    { ...quitKey(quit), footer: 'spare' },
  ]);
  return keys;
}

/** The keys of a page that Esc leaves for the first one. */
export function usePageKeys({ dispatch }: PageProps, own: readonly Binding[]): Binding[] {
  return useCoachKeys(own, () => dispatch({ type: 'open', page: 'summary' }));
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

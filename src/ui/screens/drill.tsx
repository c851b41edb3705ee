import { useMemo, type ReactElement } from 'react';
import { DRILL_LENGTH } from '../../ai/coach/drill.js';
import { describePassedOver } from '../../text/coach/puzzles.js';
import { useGames } from '../context.js';
import { useJob } from '../hooks/use-job.js';
import { useSaves } from '../hooks/use-saves.js';
import { useBookmark, useScreens } from '../kit/index.js';
import { PuzzleNotice, Puzzles } from './review/puzzles.js';

/** Five positions from the player's latest games, asked as in Try again. The first comes early. */
export function DrillScreen(): ReactElement {
  const games = useGames();
  const { saves, remark } = useSaves();
  const request = useMemo(() => saves && games.drillRequest(saves), [games, saves]);
  const { result, progress: first } = useJob('drill', request);
  useBookmark({ screen: 'drill' });
  const shared = { title: 'Drill', onClose: useScreens().back };
  if (!saves && remark) return <PuzzleNotice {...shared}>{remark}</PuzzleNotice>;
  return (
    <Puzzles
      {...shared}
      puzzles={result ?? (first ? [first] : [])}
      remark={describePassedOver(saves ?? [])}
      total={DRILL_LENGTH}
    />
  );
}

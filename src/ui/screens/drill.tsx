import { useEffect, useState, type ReactElement } from 'react';
import { DRILL_LENGTH } from '../../ai/coach/drill.js';
import type { Result } from '../../game/result.js';
import type { Drill } from '../../session/drill.js';
import { inSlices } from '../../session/steps.js';
import { describePassedOver } from '../../text/coach/puzzles.js';
import { useGames } from '../context.js';
import { useJob } from '../hooks/use-job.js';
import { useScreens } from '../hooks/use-screens.js';
import { PuzzleNotice, Puzzles } from './review/puzzles.js';

/** Null until the latest games have been found, which no key waits for. */
function useDrill(): Result<Drill, string> | null {
  const games = useGames();
  const [drill, setDrill] = useState<Result<Drill, string> | null>(null);
  useEffect(() => {
    const dropped = new AbortController();
    inSlices(games.drill(), { signal: dropped.signal }).then(setDrill, (error: unknown) => {
      if (!dropped.signal.aborted) throw error;
    });
    return () => dropped.abort();
  }, [games]);
  return drill;
}

/** Five positions from the player's latest games, asked as in Try again. */
export function DrillScreen(): ReactElement {
  const drill = useDrill();
  const { result, progress: first } = useJob('drill', drill?.ok ? drill.value.request : null);
  const shared = { title: 'Drill', onClose: useScreens().back };
  if (!drill?.ok) return <PuzzleNotice {...shared}>{drill?.error}</PuzzleNotice>;
  return (
    <Puzzles
      {...shared}
      puzzles={result ?? (first ? [first] : [])}
      total={DRILL_LENGTH}
      remark={describePassedOver(drill.value.damaged)}
    />
  );
}

import { useEffect, useState, type ReactElement } from 'react';
import { DRILL_LENGTH } from '../../ai/coach/drill.js';
import type { Puzzle } from '../../ai/coach/puzzles.js';
import type { Drill } from '../../session/drill.js';
import { describePassedOver } from '../../text/coach/puzzles.js';
import { useGames } from '../context.js';
import { useScreens } from '../hooks/use-screens.js';
import { PuzzleNotice, Puzzles } from './review/puzzles.js';

/** As much of a drill as has come. */
interface Known {
  readonly puzzles: readonly Puzzle[];
  readonly remark?: string;
  readonly problem?: string;
}

function useDrill(started: Drill | undefined): Known {
  const games = useGames();
  const [known, setKnown] = useState<Known>({ puzzles: [] });
  useEffect(() => {
    const drill = started ?? games.drill();
    const follow = async (): Promise<void> => {
      const positions = await drill.positions;
      if (!positions.ok) return setKnown({ puzzles: [], problem: positions.error });
      const { damaged, first, all } = positions.value;
      const remark = describePassedOver(damaged);
      setKnown({ puzzles: [await first], remark });
      setKnown({ puzzles: await all, remark });
    };
    const closed = Symbol('closed');
    follow().catch((error: unknown) => {
      if (error !== closed) throw error;
    });
    return () => drill.stop(closed);
  }, [games, started]);
  return known;
}

/** Five positions from the player's latest games, asked as in Try again. */
export function DrillScreen({ started }: { readonly started?: Drill }): ReactElement {
  const { problem, ...known } = useDrill(started);
  const shared = { title: 'Drill', onClose: useScreens().back };
  if (problem) return <PuzzleNotice {...shared}>{problem}</PuzzleNotice>;
  return <Puzzles {...shared} {...known} total={DRILL_LENGTH} />;
}

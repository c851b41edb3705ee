import { useEffect, useState } from 'react';
import {
  latestToReview,
  skillTrend,
  type Skills,
  type SkillTrend,
} from '../../../session/skill-trend.js';
import { TREND_GAMES, type Stats } from '../../../session/stats.js';
import { useRuntime } from '../../hooks/use-runtime.js';

export interface GrowingTrend {
  readonly trend: SkillTrend | null;
  /** How many games are still to be reviewed. */
  readonly left: number;
}

/** The record's skill in its latest games. It fills in as they are reviewed, the latest first. */
export function useSkillTrend(stats: Stats): GrowingTrend {
  const { games } = useRuntime();
  const [known, setKnown] = useState<GrowingTrend>({ trend: null, left: 0 });
  useEffect(() => {
    const wanted = latestToReview([stats], TREND_GAMES);
    const dropped = new AbortController();
    const onProgress = (skills: Skills): void =>
      setKnown({ trend: skillTrend(stats, skills), left: wanted.length - skills.size });
    games.skills(wanted, { signal: dropped.signal, onProgress }).then(
      (skills) => setKnown({ trend: skillTrend(stats, skills), left: 0 }),
      (error: unknown) => {
        if (!dropped.signal.aborted) throw error;
      },
    );
    return () => dropped.abort();
  }, [games, stats]);
  return known;
}

import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import type { Scale } from '../../../ai/coach/skill.js';
import type { Size } from '../../../game/cell.js';
import { clamp } from '../../../game/clamp.js';
import { LEVELS, type Level } from '../../../game/player.js';
import { latestToReview, skillTrend, type SkillTrend } from '../../../session/skill-trend.js';
import { TREND_GAMES, type Stats, type Skills } from '../../../session/stats.js';
import { useGames, useTheme } from '../../context.js';

interface GrowingTrend {
  readonly trend: SkillTrend | null;
  /** How many games are still to be reviewed. */
  readonly left: number;
}

/** The record's skill in its latest games. It fills in as they are reviewed, the latest first. */
export function useSkillTrend(stats: Stats): GrowingTrend {
  const games = useGames();
  const [known, setKnown] = useState<GrowingTrend>({ trend: null, left: stats.games });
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

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const AXIS_WIDTH = 'medium 100 '.length;
const WIDEST_BAR = 5;

interface SkillChartProps extends Size {
  /** Oldest first. */
  readonly scores: readonly number[];
  readonly marks: Scale['marks'];
}

/** A bar for each game, in front of a line for each of the computer's levels. */
export function SkillChart({ scores, marks, width, height }: SkillChartProps): ReactElement {
  const theme = useTheme();
  const room = Math.max(1, width - AXIS_WIDTH);
  const shown = scores.slice(-room);
  const step = clamp(Math.floor(room / shown.length), 1, WIDEST_BAR);
  const floor = Math.max(0, Math.floor(Math.min(marks.easy, ...shown) / 10) * 10 - 10);
  // The top row is half used, so that the line of a perfect score runs through its middle.
  const rowsUpTo = (score: number): number => ((score - floor) / (100 - floor)) * (height - 0.5);
  const eighthsOf = (score: number, row: number): number =>
    clamp(Math.round((rowsUpTo(score) - row) * 8), 0, 8);
  const levelOn = (row: number): Level | undefined =>
    LEVELS.findLast((level) => Math.floor(rowsUpTo(marks[level])) === row);
  const colorOf = (score: number): string =>
    score >= marks.medium ? theme.good : score >= marks.easy ? theme.accent : theme.bad;
  const line = (row: number): ReactElement => {
    const level = levelOn(row);
    const behind = level ? '─' : ' ';
    const label = level ? `${level} ${String(marks[level]).padStart(3)}` : '';
    return (
      <Text key={row} color={theme.border} wrap="truncate">
        <Text color={theme.dim}>{`${label} `.padStart(AXIS_WIDTH)}</Text>
        {shown.map((score, at) => {
          const eighths = eighthsOf(score, row);
          const isJustAbove = eighths === 0 && eighthsOf(score, row - 1) > 0;
          const figure = isJustAbove && step > 2 ? String(Math.round(score)) : '';
          const bar = eighths > 0 ? EIGHTHS.charAt(eighths).repeat(Math.max(1, step - 1)) : figure;
          return (
            <Text key={at}>
              <Text color={colorOf(score)}>{bar}</Text>
              {behind.repeat(step - bar.length)}
            </Text>
          );
        })}
        {behind.repeat(room - step * shown.length)}
      </Text>
    );
  };
  return (
    <Box flexDirection="column" flexShrink={0}>
      {Array.from({ length: height }, (_, at) => line(height - 1 - at))}
    </Box>
  );
}

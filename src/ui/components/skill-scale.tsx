import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { scaleFor } from '../../ai/coach/skill.js';
import { clamp } from '../../game/clamp.js';
import { LEVELS } from '../../game/player.js';
import type { Seat } from '../../game/seat.js';
import type { GameAndPlayers } from '../../text/battle.js';
import { useTheme } from '../context.js';
import { colorOf } from '../theme/theme.js';

// Even shots at random score more than this.
const LOWEST = 40;
const SCORE_COLUMNS = 5;

interface SkillScaleProps {
  readonly reviewed: GameAndPlayers;
  readonly scores: readonly (readonly [Seat, number])[];
  readonly width: number;
  /** In place of each player's name. */
  readonly label?: string;
}

/** A bar for each score, over a line that names the levels. It takes a row more than the scores. */
export function SkillScale({ reviewed, scores, width, label }: SkillScaleProps): ReactElement {
  const theme = useTheme();
  const { marks } = scaleFor(reviewed.game.rules);
  const names = scores.map(([seat]) => label ?? reviewed.players[seat].name);
  const nameColumns = clamp(
    Math.max(...names.map(({ length }) => length)),
    3,
    Math.floor(width / 4),
  );
  const length = width - nameColumns - SCORE_COLUMNS;
  const columnOf = (score: number): number =>
    Math.round((Math.max(score - LOWEST, 0) / (100 - LOWEST)) * (length - 1));
  const ticks = LEVELS.map((level) => columnOf(marks[level]));
  const track = Array.from({ length }, (_, x) => (ticks.includes(x) ? '┼' : '─')).join('');
  // From the right, as `hard` is at the very end and the others give way to it.
  const legend = LEVELS.reduceRight((right, level, at) => {
    const text = length >= 38 ? `${level} ${marks[level]}` : level;
    const end = Math.min(
      ticks[at]! + Math.ceil(text.length / 2),
      length - right.length - Number(right !== ''),
    );
    return text + right.padStart(length - end);
  }, '');
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      {scores.map(([seat, score], at) => (
        <Box key={seat} height={1}>
          <Box width={nameColumns}>
            <Text bold color={theme[colorOf(seat)]} wrap="truncate">
              {names[at]}
            </Text>
          </Box>
          <Text bold>{`${Math.round(score)} `.padStart(SCORE_COLUMNS)}</Text>
          <Text color={theme[colorOf(seat)]}>{'━'.repeat(columnOf(score))}●</Text>
          <Text color={theme.dim}>{track.slice(columnOf(score) + 1)}</Text>
        </Box>
      ))}
      <Text color={theme.dim}>{legend.padStart(width)}</Text>
    </Box>
  );
}

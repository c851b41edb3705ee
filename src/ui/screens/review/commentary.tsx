import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Grade } from '../../../ai/coach/grade.js';
import { POOR_BELOW, type PlayerSummary, type ShotPlace } from '../../../ai/coach/review.js';
import type { WeaponGrade } from '../../../ai/coach/weapon-grade.js';
import type { Odds } from '../../../ai/odds.js';
import type { Rules } from '../../../game/rules.js';
import { describeShot, type GameAndPlayers } from '../../../text/battle.js';
import {
  describeCost,
  describeGrade,
  describePreference,
  gradeName,
} from '../../../text/coach/reasons.js';
import { qualityOverTime } from '../../../text/coach/review.js';
import { describeLevel, describeResult } from '../../../text/coach/summary.js';
import { describeWeaponGrade } from '../../../text/coach/weapons.js';
import { summarizeUse } from '../../../text/weapons.js';
import { cellAndResult } from '../../board/battle-board.js';
import type { BoardFit } from '../../board/fit.js';
import { HeatLegend } from '../../board/legend.js';
import type { Waters } from '../../board/waters.js';
import { useTheme } from '../../context.js';
import { sparkline } from '../../theme/art.js';
import type { Color } from '../../theme/colors.js';
import { colorOf } from '../../theme/theme.js';

function colorOfGrade({ quality, reason }: Grade): Color {
  return reason ? 'bad' : quality === 1 ? 'good' : 'text';
}

/** The coach's verdict on one shot. */
function Verdict({ grade }: { readonly grade: Grade }): ReactElement {
  const theme = useTheme();
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text>
        <Text bold color={theme[colorOfGrade(grade)]}>
          {gradeName(grade)}
          {grade.reason ? `, ${describeCost(grade)}. ` : '. '}
        </Text>
        {describeGrade(grade)}
      </Text>
      {grade.preference && <Text color={theme.dim}>{describePreference(grade)}</Text>}
    </Box>
  );
}

interface MoveWordsProps extends ShotPlace {
  readonly reviewed: GameAndPlayers;
  /** Missing until the coach has got to this move. */
  readonly grades: readonly Grade[] | undefined;
  readonly weaponGrade?: WeaponGrade | undefined;
}

/** What happened on a move and the verdict on one of its shots, or past the last move the result. */
export function MoveWords({
  reviewed,
  move,
  order,
  grades,
  weaponGrade,
}: MoveWordsProps): ReactElement {
  const theme = useTheme();
  const volley = reviewed.game.volleys[move];
  if (!volley)
    return (
      <Text bold color={theme.accent}>
        {describeResult(reviewed)}
      </Text>
    );
  const { seat, shots } = volley;
  const color = theme[colorOf(seat)];
  const onCharge = weaponGrade && (
    <Text color={weaponGrade.quality === 1 ? theme.good : theme.accent}>
      {describeWeaponGrade(weaponGrade)}
    </Text>
  );
  if (volley.weapon) {
    return (
      <Box flexDirection="column" flexShrink={0}>
        <Text color={color}>{summarizeUse(reviewed.players[seat].name, volley)}</Text>
        {onCharge}
      </Box>
    );
  }
  const salvo = (
    <Box flexWrap="wrap" columnGap={2} flexShrink={0}>
      <Text color={color}>{reviewed.players[seat].name}:</Text>
      {shots.map((shot, at) => (
        <Text
          key={at}
          bold={at === order}
          color={theme[grades ? colorOfGrade(grades[at]!) : 'text']}
        >
          {`${at === order ? '▶' : ''}${cellAndResult(shot)}`}
        </Text>
      ))}
    </Box>
  );
  return (
    <>
      {shots.length > 1 ? (
        salvo
      ) : (
        <Text color={color}>{describeShot(reviewed, seat, shots[0]!)}</Text>
      )}
      {grades && <Verdict grade={grades[order]!} />}
      {onCharge}
    </>
  );
}

interface SkillNotesProps {
  readonly summary: PlayerSummary;
  readonly rules: Rules;
  readonly width: number;
}

/** Two rows: a player's skill, and the quality of their shots from first to last. */
export function SkillNotes({ summary, rules, width }: SkillNotesProps): ReactElement | null {
  const theme = useTheme();
  if (summary.score === null) return null;
  const qualities = qualityOverTime(summary, width);
  const columns = Math.min(3, Math.floor(width / qualities.length));
  return (
    <>
      <Text wrap="truncate">{describeLevel(summary.score, rules)}</Text>
      <Text>
        {qualities.map((quality, at) => (
          <Text key={at} color={quality < POOR_BELOW ? theme.bad : theme.good}>
            {sparkline([quality]).repeat(columns)}
          </Text>
        ))}
      </Text>
    </>
  );
}

/** Shows on the grid what the words say: the best shot, and what made this one costly. */
export function withGrade(waters: Waters, { best, reason }: Grade): Waters {
  return waters.with(reason?.cells ?? [], { sight: 'warning' }).with([best], { sight: 'advice' });
}

export function OddsLegend({
  odds,
  fit,
}: {
  readonly odds: Odds;
  readonly fit: BoardFit;
}): ReactElement {
  return (
    <HeatLegend subject={odds.exact ? 'Odds' : 'Est. odds'} chances={odds.chances} fit={fit} />
  );
}

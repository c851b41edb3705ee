import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Grade } from '../../../ai/coach/grade.js';
import type { ShotPlace } from '../../../ai/coach/review.js';
import type { WeaponGrade } from '../../../ai/coach/weapon-grade.js';
import { formatCell } from '../../../game/cell.js';
import type { GameAndPlayers } from '../../../text/battle.js';
import {
  describePreference,
  describeReason,
  RATING_WORDS,
  ratingOf,
  type Rating,
} from '../../../text/coach/reasons.js';
import { describeFiring, describeOwnResult } from '../../../text/coach/result.js';
import { describeWeaponGrade } from '../../../text/coach/weapons.js';
import { summarizeUse } from '../../../text/weapons.js';
import { cellAndResult } from '../../board/battle-board.js';
import type { Waters } from '../../board/waters.js';
import { useTheme } from '../../context.js';
import type { Color } from '../../theme/colors.js';
import { colorOf } from '../../theme/theme.js';

const RATING_COLORS: Record<Rating, Color> = {
  good: 'good',
  fair: 'text',
  mistake: 'bad',
  wasted: 'bad',
};

function colorOfGrade(grade: Grade): Color {
  return RATING_COLORS[ratingOf(grade)];
}

/** The coach's verdict on one shot. */
function Verdict({ grade }: { readonly grade: Grade }): ReactElement {
  const theme = useTheme();
  return (
    <Text>
      <Text bold color={theme[colorOfGrade(grade)]}>
        {RATING_WORDS[ratingOf(grade)]}
      </Text>
      {` ${describeReason(grade)} ${describePreference(grade)}`.trimEnd()}
    </Text>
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
        {describeOwnResult(reviewed)}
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
        <Text color={color}>{describeFiring(reviewed, seat, shots[0]!)}</Text>
      )}
      {grades && !(weaponGrade && ratingOf(grades[order]!) === 'good') && (
        <Verdict grade={grades[order]!} />
      )}
      {onCharge}
    </>
  );
}

/** Shows on the grid what the words say: the better shot, and the clues that were overlooked. */
export function withGrade(waters: Waters, grade: Grade): Waters {
  if (ratingOf(grade) === 'good') return waters;
  return waters
    .with(grade.reason?.cells ?? [], { sight: 'warning' })
    .with([grade.best], { sight: 'advice' });
}

/** What the marks of `withGrade` mean, as far as there are any. */
export function SightKey({ grade }: { readonly grade: Grade }): ReactElement | null {
  const theme = useTheme();
  if (ratingOf(grade) === 'good') return null;
  return (
    <Box flexWrap="wrap" columnGap={2} flexShrink={0}>
      <Text color={theme.accent}>{`[ ] the shot at ${formatCell(grade.cell)}`}</Text>
      <Text color={theme.good}>( ) better</Text>
      {Boolean(grade.reason?.cells.length) && <Text color={theme.bad}>{'{ } the clue'}</Text>}
    </Box>
  );
}

import type { ReactElement } from 'react';
import type { Grade, GradedVolley, ShotPlace } from '../../../ai/coach/grade.js';
import { cellAndResult, type GameAndPlayers } from '../../../text/battle.js';
import {
  describeReason,
  describeWeaponGrade,
  RATING_WORDS,
  ratingOf,
  type Rating,
} from '../../../text/coach/reasons.js';
import { describeFiring, describeOwnResult } from '../../../text/coach/result.js';
import { summarizeUse } from '../../../text/weapons.js';
import { backAction, quitAction, type Action } from '../../actions.js';
import type { LegendEntry } from '../../board/cell-style.js';
import type { Waters } from '../../board/waters.js';
import { useSettings } from '../../context.js';
import { Legend, Optional, Paragraph, Text, useScreens, type Help } from '../../kit/index.js';
import type { Color } from '../../theme/colors.js';
import { toneOf } from '../../theme/tones.js';

const HOW_TO_READ = [
  'The coach judges a shot by what you knew when you fired, never by whether it happened to hit.',
  'Skill says how near your shots came to the best ones. The best computer scores 100.',
  'The shading on a grid shows where ships were likely to be. Choose a cell to see its chance.',
];

export const COACH_HELP: Help = { heading: 'The coach', paragraphs: () => HOW_TO_READ };

/** The ways out of any screen of the coach's. */
export function useLeaving(close: () => void): Action[] {
  const { quit } = useScreens();
  return [backAction(close), { ...quitAction(quit), shown: 'spare' }];
}

const RATING_TONES: Record<Rating, Color> = {
  good: 'good',
  fair: 'text',
  mistake: 'bad',
  wasted: 'bad',
};

function toneOfGrade(grade: Grade): Color {
  return RATING_TONES[ratingOf(grade)];
}

interface MoveWordsProps extends ShotPlace {
  readonly reviewed: GameAndPlayers;
  /** Missing until the coach has got to this move. */
  readonly graded: GradedVolley | undefined;
}

/** What happened on a move and the verdict on one of its shots, or past the last move the result. */
export function MoveWords({ reviewed, move, order, graded }: MoveWordsProps): ReactElement {
  const { grades, weaponGrade } = graded ?? {};
  const { letters } = useSettings();
  const volley = reviewed.game.volleys[move];
  if (!volley) {
    return (
      <Paragraph tone="accent" isBold>
        {describeOwnResult(reviewed)}
      </Paragraph>
    );
  }
  const { seat, shots, weapon } = volley;
  const { name } = reviewed.players[seat];
  const salvo = shots.map((shot, at) => (
    <Text key={at} isBold={at === order} tone={grades?.[at] ? toneOfGrade(grades[at]) : 'text'}>
      {` ${at === order ? '▶' : ''}${cellAndResult(shot).replace(' ', '\u00a0')}`}
    </Text>
  ));
  const grade = grades?.[order];
  return (
    <>
      <Paragraph tone={toneOf(seat)}>
        {weapon
          ? summarizeUse(name, volley)
          : shots.length > 1
            ? [`${name}:`, ...salvo]
            : describeFiring(reviewed, seat, shots[0]!)}
      </Paragraph>
      {grade && !(weaponGrade && ratingOf(grade) === 'good') && (
        <Paragraph>
          <Text tone={toneOfGrade(grade)} isBold>
            {RATING_WORDS[ratingOf(grade)]}
          </Text>
          {` ${describeReason(grade)}`.trimEnd()}
        </Paragraph>
      )}
      <Paragraph tone={weaponGrade?.quality === 1 ? 'good' : 'accent'}>
        {weaponGrade && describeWeaponGrade(weaponGrade, letters)}
      </Paragraph>
    </>
  );
}

/** Shows on the grid what the words say: the shot, the better one, and the clues that were overlooked. */
export function withGrade(waters: Waters, grade: Grade): Waters {
  if (ratingOf(grade) === 'good') return waters;
  return waters
    .with(grade.reason?.cells ?? [], { sight: 'clue' })
    .with([grade.cell], { sight: 'warning' })
    .with([grade.best], { sight: 'advice' });
}

/** What the marks that `withGrade` put on these waters mean, as far as there are any. */
export function SightKey({ grade, waters }: { grade: Grade; waters: Waters }): ReactElement | null {
  if (ratingOf(grade) === 'good') return null;
  const [clue] = grade.reason?.cells ?? [];
  const entries: LegendEntry[] = [
    ['the shot', [{ sight: 'warning' }]],
    ['a better one', [{ sight: 'advice' }]],
    ...(clue ? [['the clue', [waters.at(clue)]] as const] : []),
  ];
  return (
    <Optional>
      <Legend entries={entries} />
    </Optional>
  );
}

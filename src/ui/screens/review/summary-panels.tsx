import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { GameReview } from '../../../ai/coach/game-review.js';
import type { Account } from '../../../ai/coach/luck.js';
import { MISTAKES } from '../../../ai/coach/reasons.js';
import type { ReviewedShot } from '../../../ai/coach/review.js';
import { formatCell } from '../../../game/cell.js';
import { isPerson } from '../../../game/player.js';
import type { Seat } from '../../../game/seat.js';
import type { ReviewedGame } from '../../../session/coach.js';
import { soleHuman } from '../../../session/match/view.js';
import type { GameAndPlayers } from '../../../text/battle.js';
import { describeCost, MISTAKE_WORDS } from '../../../text/coach/reasons.js';
import { describeDecider, describeResult } from '../../../text/coach/summary.js';
import { describeLesson } from '../../../text/coach/lesson.js';
import { describeVerdict } from '../../../text/network.js';
import { count, percent } from '../../../text/words.js';
import { List, MenuItem } from '../../components/list.js';
import { Panel } from '../../components/panel.js';
import { SkillScale } from '../../components/skill-scale.js';
import { useTheme } from '../../context.js';
import type { Color } from '../../theme/colors.js';
import { colorOf } from '../../theme/theme.js';

interface FiguresProps {
  readonly reviewed: GameAndPlayers;
  readonly review: GameReview;
  readonly seats: readonly Seat[];
}

type Figure = readonly [text: string | number, color: Color];

const COLUMN = 10;

function lostOrSaved(shots: number): Figure {
  if (shots === 0) return ['none', 'text'];
  return shots > 0 ? [`${shots} lost`, 'bad'] : [`${-shots} saved`, 'good'];
}

const ACCOUNT_ROWS: readonly (readonly [string, (account: Account) => Figure])[] = [
  ['Hard would need', ({ usual }) => [usual, 'text']],
  ['By choices', ({ cost }) => lostOrSaved(cost)],
  ['By luck', ({ luck }) => lostOrSaved(-luck)],
  ['Shots fired', ({ shots }) => [shots, 'text']],
];

function Row({ label, figures }: { label: string; figures: readonly Figure[] }): ReactElement {
  const theme = useTheme();
  return (
    <Box height={1} flexShrink={0}>
      <Box flexGrow={1} flexBasis={0}>
        <Text color={theme.dim} wrap="truncate">
          {label}
        </Text>
      </Box>
      {figures.map(([text, color], at) => (
        <Box key={at} width={COLUMN} paddingLeft={1} justifyContent="flex-end" flexShrink={0}>
          <Text color={theme[color]} wrap="truncate">
            {text}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

/** The scores on their scale, where the shots went, and with `isRoomy` the mistakes by kind. */
export function Figures(
  props: FiguresProps & { readonly width: number; readonly isRoomy: boolean },
): ReactElement {
  const { reviewed, review, seats, width, isRoomy } = props;
  const scores = seats.map((seat) => [seat, review.players[seat].score ?? 0] as const);
  const heading = (label: string): ReactElement => (
    <Box marginTop={Number(isRoomy)} flexDirection="column" flexShrink={0}>
      <Row
        label={label}
        figures={seats.map((seat) => [reviewed.players[seat].name, colorOf(seat)])}
      />
    </Box>
  );
  return (
    <>
      <SkillScale {...{ reviewed, scores, width }} />
      {heading('To get as far')}
      {ACCOUNT_ROWS.map(([label, figureOf]) => (
        <Row
          key={label}
          label={label}
          figures={seats.map((seat) => figureOf(review.accounts[seat]))}
        />
      ))}
      {isRoomy && heading('Costly shots')}
      {isRoomy &&
        MISTAKES.map((kind) => (
          <Row
            key={kind}
            label={`  ${MISTAKE_WORDS[kind].label}`}
            figures={seats
              .map((seat) => review.players[seat].mistakes[kind])
              .map((made) => (made > 0 ? [made, 'text'] : ['·', 'dim']))}
          />
        ))}
    </>
  );
}

/** The result, and once the coach knows, what decided it. */
export function Headline({
  reviewed,
  review,
}: {
  reviewed: ReviewedGame;
  review: GameReview | null;
}): ReactElement {
  const theme = useTheme();
  const { players, verdict } = reviewed;
  const more = [
    verdict && describeVerdict(players, verdict),
    review && describeDecider(reviewed, review.accounts),
  ];
  return (
    <Text>
      <Text bold color={theme.accent}>
        {describeResult(reviewed)}
      </Text>{' '}
      {more.filter(Boolean).join(' ')}
    </Text>
  );
}

export function Lessons({ reviewed: { players }, review, seats }: FiguresProps): ReactElement {
  const theme = useTheme();
  const people = seats.filter((seat) => isPerson(players[seat]));
  return (
    <Box flexDirection="column" flexShrink={0}>
      {people.map((seat) => (
        <Text key={seat}>
          <Text bold color={theme.good}>
            {people.length > 1 ? `Lesson for ${players[seat].name}: ` : 'Lesson: '}
          </Text>
          {describeLesson(review.players[seat])}
        </Text>
      ))}
    </Box>
  );
}

/** It leaves out the best cell, which Try again will ask for. */
function listLine(shot: ReviewedShot): string {
  const { label } = MISTAKE_WORDS[shot.reason!.kind];
  const where = `Move ${shot.move + 1}`.padEnd(9) + formatCell(shot.cell).padEnd(4);
  const chances = `${percent(shot.chance).padStart(3)} to hit, best ${percent(shot.bestChance)}`;
  return `${where}${label.padEnd(17)}${describeCost(shot).padEnd(11)}${chances.padEnd(22)}`;
}

interface CostlyListProps {
  readonly reviewed: GameAndPlayers;
  readonly shots: readonly ReviewedShot[];
  readonly chosen: number;
  readonly caption: string;
  readonly onShow: (row: number) => void;
}

export function CostlyList({
  reviewed: { game, players },
  shots,
  chosen,
  caption,
  onShow,
}: CostlyListProps): ReactElement {
  return (
    <Panel title={`${count(shots.length, 'costly shot')}, costliest first`} caption={caption}>
      <List items={shots} chosen={chosen} onClick={onShow}>
        {(shot, isChosen) => (
          <MenuItem isChosen={isChosen}>
            {listLine(shot)}
            {soleHuman(players) === null && players[game.volleys[shot.move]!.seat].name}
          </MenuItem>
        )}
      </List>
    </Panel>
  );
}

import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { SalvoAdvice } from '../../../ai/adviser/advice.js';
import { allCells, formatCell, indexOf, sameCell, type Size } from '../../../game/cell.js';
import type { Report } from '../../../game/events.js';
import type { GameState } from '../../../game/game.js';
import { isSalvo } from '../../../game/rules.js';
import type { Question } from '../../../session/modes/advice/real-board.js';
import {
  describeEnd,
  describeMeaning,
  describeQuestion,
  describeSuspects,
  describeTarget,
  UNPROVEN_ADVICE,
  NO_FIT,
} from '../../../text/modes/advice.js';
import { count, percent } from '../../../text/words.js';
import { List, MenuItem } from '../../components/list.js';
import { Badge } from '../../components/panel.js';
import { Picture } from '../../components/picture.js';
import { useTheme } from '../../context.js';
import { VICTORY } from '../../theme/art.js';
import type { Color } from '../../theme/colors.js';
import { SHOT_COLORS } from '../../theme/theme.js';
import { answersTo, type Advising } from './use-adviser.js';

interface CardProps {
  readonly game: GameState;
  readonly advising: Advising;
}

const FLEETS = { people: "a person's fleet", uniform: 'a random fleet' };

function Shots({
  game: { rules },
  advising,
  advice,
}: CardProps & { advice: SalvoAdvice }): ReactElement {
  const theme = useTheme();
  const [first] = advice.cells;
  const ships = allCells(rules).filter((_, at) => advice.certain[at] === 'ship');
  const empty = advice.certain.filter((certain) => certain === 'water').length;
  return (
    <>
      {first && !isSalvo(rules) ? (
        <Text>
          <Badge color="good">Fire at {formatCell(first)}</Badge>{' '}
          <Text bold>{percent(advice.chances[indexOf(rules, first)]!)}</Text> to hit
        </Text>
      ) : (
        <Text bold color={theme.good}>
          {advice.cells
            .map((cell) => describeTarget(rules, advice, cell).replace(' ', '\u00a0'))
            .join(' ') || 'No fleet fits these answers.'}
        </Text>
      )}
      {ships.length > 0 && (
        <Text color={theme.good}>Certain ship: {ships.map(formatCell).join(' ')}</Text>
      )}
      {empty > 0 && <Text color={theme.dim}>{count(empty, 'cell')} proven empty</Text>}
      <Text color={advice.proven ? theme.dim : theme.bad}>
        {advice.proven
          ? `${advice.exact ? 'Exact' : 'Estimated'}, for ${FLEETS[advising.expect]}`
          : UNPROVEN_ADVICE}
      </Text>
    </>
  );
}

function Choices({ game, advising, question }: CardProps & { question: Question }): ReactElement {
  const choices = answersTo(game, question);
  return (
    <>
      <Box flexShrink={0}>
        <Text bold>{describeQuestion(question)}</Text>
      </Box>
      <Box height={choices.length} flexDirection="column">
        <List
          items={choices}
          chosen={advising.chosen}
          onClick={(at) => advising.choose(choices[at]!.meaning)}
        >
          {({ digit, meaning }, isChosen) => (
            <MenuItem isChosen={isChosen}>
              {digit} {describeMeaning(game.rules, game.charts[0], meaning)}
            </MenuItem>
          )}
        </List>
      </Box>
    </>
  );
}

export interface Card {
  readonly title: string;
  readonly color: Color;
  readonly body: ReactNode;
}

/** The one thing to read now: a question, why a report was refused, the result or the advice. */
export function useCard({ game, advising, width }: CardProps & { width: number }): Card {
  const theme = useTheme();
  const { rules, outcome } = game;
  const { advice, question, contradiction } = advising;
  if (question)
    return {
      title: 'Question',
      color: 'accent',
      body: <Choices {...{ game, advising, question }} />,
    };
  if (contradiction) {
    const body = (
      <Text>
        <Text bold color={theme.bad}>
          {NO_FIT}
        </Text>{' '}
        {describeSuspects(rules, contradiction)}
      </Text>
    );
    return {
      title: `Refused: ${formatCell(contradiction.report.cell)} ${contradiction.report.result}`,
      color: 'bad',
      body,
    };
  }
  if (outcome) {
    const isWon = outcome.winner === 0;
    const body = (
      <Box flexDirection="column" alignItems="center">
        {isWon && width >= VICTORY[0]!.length && <Picture art={VICTORY} />}
        <Text bold>{describeEnd(game)}</Text>
      </Box>
    );
    return { title: isWon ? 'Victory' : 'Game over', color: 'accent', body };
  }
  const body = advice ? (
    <Shots {...{ game, advising, advice }} />
  ) : (
    <Text color={theme.dim}>Thinking…</Text>
  );
  const toCome =
    isSalvo(rules) && advice ? `: ${count(advice.cells.length, 'shot')} to answer` : '';
  return { title: `Advice${toCome}`, color: 'good', body };
}

const COLUMN = 14;

interface AnswerListProps extends Size {
  readonly reports: readonly Report[];
  /** The answers in doubt. */
  readonly suspects: readonly Report[] | undefined;
}

/** The latest answers in order, in as many columns as there is room for. */
export const AnswerList = memo(function AnswerList(props: AnswerListProps): ReactElement {
  const { reports, suspects = [], width, height } = props;
  const theme = useTheme();

  const room = Math.max(1, Math.floor((width + 1) / COLUMN));
  // Whole columns scroll, so that an answer keeps its row.
  const needed = Math.ceil(reports.length / height);
  const tops = Array.from({ length: needed }, (_, column) => column * height).slice(-room);
  const line = ({ cell, result }: Report, index: number): ReactElement => {
    const isSuspect = suspects.some((suspect) => sameCell(suspect.cell, cell));
    return (
      <Text key={index} color={isSuspect ? theme.bad : theme[SHOT_COLORS[result]]} bold={isSuspect}>
        {`${index % height > 0 ? '\n' : ''}${`${index + 1}`.padStart(3)} ${formatCell(cell).padEnd(4)}${result}${isSuspect ? '?' : ''}`}
      </Text>
    );
  };
  if (reports.length === 0)
    return (
      <Text color={theme.dim}>
        Call the advised shot, then press the key for the answer that you hear.
      </Text>
    );
  return (
    <Box>
      {tops.map((top) => (
        <Box key={top} width={COLUMN}>
          <Text>
            {reports.slice(top, top + height).map((report, at) => line(report, top + at))}
          </Text>
        </Box>
      ))}
    </Box>
  );
});

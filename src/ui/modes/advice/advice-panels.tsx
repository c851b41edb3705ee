import type { ReactElement } from 'react';
import { allCells, formatCell, indexOf, sameCell } from '../../../game/cell.js';
import { isSalvo } from '../../../game/rules.js';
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
import {
  Badge,
  Latest,
  Lines,
  Menu,
  nameOf,
  Optional,
  Panel,
  Paragraph,
  Picture,
  Text,
  type Piece,
} from '../../kit/index.js';
import { VICTORY } from '../../theme/art.js';
import { SHOT_TONES } from '../../theme/tones.js';
import { ADVISING, type Advising } from './use-adviser.js';

const FLEETS = { people: "a person's fleet", uniform: 'a random fleet' };

/** It says to fire only at a cell that the next answer would go to. */
function Advice({ game, advice, input, expect }: Advising): ReactElement {
  if (!advice) return <Paragraph tone="dim">Thinking…</Paragraph>;
  const { rules } = game;
  const [first] = advice.cells;
  const asked = input.pointed ?? first;
  const ships = allCells(rules).filter((_, at) => advice.certain[at] === 'ship');
  const empty = advice.certain.filter((certain) => certain === 'water').length;
  const targets = advice.cells.map((cell) =>
    describeTarget(rules, advice, cell).replace(' ', '\u00a0'),
  );
  return (
    <>
      {!first || isSalvo(rules) ? (
        <Paragraph tone="good" isBold>
          {targets.join(' ') || 'No fleet fits these answers.'}
        </Paragraph>
      ) : sameCell(asked!, first) ? (
        <Paragraph>
          <Badge tone="good">Fire at {formatCell(first)}</Badge>{' '}
          <Text isBold>{percent(advice.chances[indexOf(rules, first)]!)}</Text> to hit
        </Paragraph>
      ) : (
        <Paragraph>
          <Text isBold>What was the answer at {formatCell(asked!)}?</Text>
          {` ${nameOf(ADVISING.back)} goes to the advice.`}
        </Paragraph>
      )}
      <Paragraph tone="good">
        {ships.length > 0 && `Certain ship: ${ships.map(formatCell).join(' ')}`}
      </Paragraph>
      <Paragraph tone="bad">{!advice.proven && UNPROVEN_ADVICE}</Paragraph>
      <Optional>
        <Paragraph tone="dim">{empty > 0 && `${count(empty, 'cell')} proven empty`}</Paragraph>
        <Paragraph tone="dim">
          {advice.proven && `${advice.exact ? 'Exact' : 'Estimated'}, for ${FLEETS[expect]}`}
        </Paragraph>
      </Optional>
    </>
  );
}

/** The one thing to read now: a question, why a report was refused, the result or the advice. */
export function AdviceCard(advising: Advising): ReactElement {
  const { game, advice, question, contradiction, answers } = advising;
  const { rules, charts, outcome } = game;
  if (question) {
    return (
      <Panel rank="main" title="Question" tone="accent">
        <Paragraph isBold>{describeQuestion(question)}</Paragraph>
        <Menu
          {...answers}
          row={({ digit, meaning }) => ({
            label: `${digit} ${describeMeaning(rules, charts[0], meaning)}`,
          })}
        />
      </Panel>
    );
  }
  if (contradiction) {
    const { cell, result } = contradiction.report;
    return (
      <Panel rank="main" title={`Refused: ${formatCell(cell)} ${result}`} tone="bad">
        <Paragraph>
          <Text tone="bad" isBold>
            {NO_FIT}
          </Text>{' '}
          {describeSuspects(rules, contradiction)}
        </Paragraph>
      </Panel>
    );
  }
  if (outcome) {
    return (
      <Panel rank="main" title={outcome.winner === 0 ? 'Victory' : 'Game over'} tone="accent">
        {outcome.winner === 0 && <Picture art={VICTORY} />}
        <Paragraph isBold isCentered>
          {describeEnd(game)}
        </Paragraph>
      </Panel>
    );
  }
  const toCome =
    isSalvo(rules) && advice ? `: ${count(advice.cells.length, 'shot')} to answer` : '';
  return (
    <Panel rank="main" title={`Advice${toCome}`} tone="good">
      <Lines least={3}>
        <Advice {...advising} />
      </Lines>
    </Panel>
  );
}

/** The latest answers, in order. */
export function Answers({ reports, contradiction }: Advising): ReactElement {
  const items = reports.map(({ cell, result }, at): Piece => {
    const text = `${`${at + 1}`.padStart(2)} ${formatCell(cell).padEnd(4)}${result}`;
    const isSuspect = contradiction?.suspects.some((suspect) => sameCell(suspect.cell, cell));
    return isSuspect
      ? { text: `${text}?`, tone: 'bad', isBold: true }
      : { text, tone: SHOT_TONES[result] };
  });
  return (
    <Panel title="Answers" rank="picture">
      {items.length > 0 ? (
        <Latest lists={[{ items }]} />
      ) : (
        <Paragraph tone="dim">Call the advised shot, then give the answer that you hear.</Paragraph>
      )}
    </Panel>
  );
}

import type { ReactElement } from 'react';
import { allCells, formatCell, indexOf, sameCell } from '../../../game/cell.js';
import { scoreOf } from '../../../game/chart.js';
import { emptyDraft } from '../../../game/fleet.js';
import { cellsOf } from '../../../game/ship.js';
import type { Match } from '../../../session/match/match.js';
import { AdvisedMatch } from '../../../session/modes/advice/advice.js';
import { describeReply, describeWithdrawn, titleShipsLeft } from '../../../text/modes/advice.js';
import { rulesTitle } from '../../../text/rules.js';
import { count, percent } from '../../../text/words.js';
import { FleetList } from '../../board/fleet-list.js';
import { useAnimation } from '../../board/use-animation.js';
import { watersOf } from '../../board/waters.js';
import { useMatch } from '../../hooks/use-match.js';
import {
  nameOf,
  Optional,
  Panel,
  Paragraph,
  ShadeKey,
  Status,
  type GridView,
} from '../../kit/index.js';
import { useGameActions } from '../../screens/game/game-actions.js';
import { MatchScreen } from '../../screens/game/match-screen.js';
import { AdviceCard, Answers } from './advice-panels.js';
import { ADVISING, useAdviser, type Advising } from './use-adviser.js';

/** The answers, the odds, what is certain, the advice, and the answers that are in doubt. */
function useAdviserGrid({ game, advice, lastAdvice, contradiction, answers }: Advising): GridView {
  const { rules, charts, outcome } = game;
  const [chart] = charts;
  const animation = useAnimation(game);
  // The last odds stay while the next are worked out, or the whole sea would flash.
  const odds = outcome ? null : lastAdvice;
  const ships = allCells(rules).filter(
    (_, at) => odds?.certain[at] === 'ship' && chart.marks[at] === 'unknown',
  );
  const fired = watersOf(rules, emptyDraft(rules), chart).with(ships, { mark: 'certain' });
  const marked = (odds ? fired.withHeat(odds.chances) : fired)
    .with(advice?.cells ?? [], { sight: 'advice' })
    .with(contradiction?.suspects.map(({ cell }) => cell) ?? [], { sight: 'warning' });
  const meant = answers.items[answers.chosen]?.meaning;
  const waters = meant?.wreck
    ? marked
        .withShip(meant.ships![0]!, meant.wreck, 'fits')
        .with(cellsOf(meant.wreck), { heat: undefined })
    : marked;
  const { hits, sunk } = scoreOf(chart);
  return {
    waters: animation.draw(waters, 0),
    title: 'Their waters',
    tone: 'player2',
    captions: [count(hits, 'hit'), `${sunk} sunk`],
    active: outcome ? null : 'player1',
  };
}

/** Where the next answer goes, and what is known of that cell. */
function AdviserStatus({ game, input, reports, advice }: Advising): ReactElement {
  const { rules, outcome } = game;
  const { cursor, pointed } = input;
  if (outcome && !pointed) return <Status badge="Game over" />;
  const told = reports.find(({ cell }) => sameCell(cell, cursor));
  const chance = advice?.chances[indexOf(rules, cursor)];
  const odds = chance === undefined ? ' ' : chance === 0 ? 'proven empty' : percent(chance);
  const isKnown = advice || pointed;
  return (
    <Status badge={`Answer for ${isKnown ? formatCell(cursor) : '…'}`} tone="player1">
      {told && isKnown ? `would correct: ${told.result}` : odds}
    </Status>
  );
}

const HOW_TO_MEND = `${nameOf(ADVISING.next)} goes to an answer in doubt. A new answer there corrects it.`;

/** Advice for a game on a real board: one large grid, and an action for each answer. */
export function AdviserScreen({ match }: { readonly match: Match }): ReactElement {
  if (!(match instanceof AdvisedMatch)) throw new Error('The adviser needs an advised match.');
  const view = useMatch(match);
  const { game } = view;
  const { rules, charts, outcome } = game;
  const advising = useAdviser(match, game);
  const { advice, reply, contradiction, input, use, question } = advising;
  const { rematch, review, quit, menu, help } = useGameActions(match, 0);
  const remarks = [
    ...(reply ? describeReply(rules, reply) : []),
    ...(advice ? describeWithdrawn(advice) : []),
  ];
  const shots = charts[0].shots.length;
  return (
    <MatchScreen
      {...{ match, view, input, use, help }}
      title={['Adviser', rulesTitle(rules)]}
      progress={{
        text: `${outcome ? count(shots, 'shot') : `Shot ${shots + 1}`} · saved`,
        tone: 'dim',
      }}
      grids={[useAdviserGrid(advising)]}
      onCell={(cell) => question ?? input.point(cell)}
      actions={[...advising.actions, { ...rematch, label: 'new game' }, review, quit, menu]}
      only={advising.answering}
      lead={<AdviceCard {...advising} />}
      notice={
        contradiction ? (
          <Optional>
            <Paragraph tone="accent">{contradiction.suspects.length > 0 && HOW_TO_MEND}</Paragraph>
          </Optional>
        ) : (
          <Paragraph tone="accent">{remarks.join(' ')}</Paragraph>
        )
      }
      status={<AdviserStatus {...advising} />}
      aside={<ShadeKey />}
    >
      <Panel title={titleShipsLeft(charts[0])} rank="picture">
        <FleetList rules={rules} chart={charts[0]} showsNamedHits />
      </Panel>
      <Answers {...advising} />
    </MatchScreen>
  );
}

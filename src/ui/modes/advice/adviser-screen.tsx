import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { allCells, formatCell, indexOf, sameCell } from '../../../game/cell.js';
import { scoreOf } from '../../../game/chart.js';
import { emptyDraft } from '../../../game/fleet.js';
import type { GameState } from '../../../game/game.js';
import { cellsOf } from '../../../game/ship.js';
import { Match } from '../../../session/match/match.js';
import { AdvisedMatch } from '../../../session/modes/advice/advice.js';
import { OVERTAKEN } from '../../../text/battle.js';
import {
  describeAnswer,
  describeReply,
  describeWithdrawn,
  titleShipsLeft,
} from '../../../text/modes/advice.js';
import { rulesTitle } from '../../../text/rules.js';
import { count, percent } from '../../../text/words.js';
import { BoardLayout } from '../../board/board-layout.js';
import { Board } from '../../board/board.js';
import { useLargeBoard, type BoardFit, type Fit } from '../../board/fit.js';
import { FleetList } from '../../board/fleet-list.js';
import { HeatLegend } from '../../board/legend.js';
import { useAnimation } from '../../board/use-animation.js';
import { watersOf } from '../../board/waters.js';
import { Badge, Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { CellInput } from '../../board/cell-input.js';
import { useTheme } from '../../context.js';
import { useLastDefined } from '../../hooks/use-latest.js';
import { useMatch } from '../../hooks/use-match.js';
import { AnswerList, useCard, type Card } from './advice-panels.js';
import { useAdviser, type Advising } from './use-adviser.js';

interface AdviserBoardProps {
  readonly game: GameState;
  readonly fit: BoardFit;
  readonly advising: Advising;
}

/** The answers, the odds, what is certain, the advice, and the answers that are in doubt. */
function AdviserBoard({ game, fit, advising }: AdviserBoardProps): ReactElement {
  const theme = useTheme();
  const { rules, charts, outcome } = game;
  const { advice, contradiction, question, chosen, cursor, pointed } = advising;
  const [chart] = charts;
  const animation = useAnimation(game);
  // The last odds stay while the next are worked out, or the whole sea would flash.
  const kept = useLastDefined(advice);
  const odds = outcome ? null : kept;
  const known = useMemo(() => {
    const fired = watersOf(rules, emptyDraft(rules), chart);
    if (!odds) return fired;
    const ships = allCells(rules).filter(
      (_, at) => odds.certain[at] === 'ship' && chart.marks[at] === 'unknown',
    );
    return fired.with(ships, { mark: 'certain' }).withHeat(odds.chances);
  }, [rules, chart, odds]);
  const marked = known
    .with(advice?.cells ?? [], { sight: 'advice' })
    .with(contradiction?.suspects.map(({ cell }) => cell) ?? [], { sight: 'warning' });
  const meant = question?.meanings[chosen];
  const waters = meant?.wreck
    ? marked
        .withShip(meant.ships![0]!, meant.wreck, 'fits')
        .with(cellsOf(meant.wreck), { heat: undefined })
    : marked;
  const { hits, sunk } = scoreOf(chart);
  return (
    <Board
      fit={fit}
      waters={animation.draw(waters, 0)}
      cursor={outcome && !pointed ? null : cursor}
      title={<Text color={theme.player2}>Their waters</Text>}
      caption={`${count(hits, 'hit')} · ${sunk} sunk`}
      active={outcome ? null : 'player1'}
      onCell={advising.point}
    />
  );
}

/** With fewer columns beside the grid, the card goes under it. */
const LEAST_FOR_PANELS = 24;
const CARD_ROWS = 6;

interface PartProps {
  readonly game: GameState;
  readonly advising: Advising;
}

/** Where the next answer goes, and what is known of that cell. */
function Status({ game: { rules, outcome }, advising }: PartProps): ReactElement {
  const { typed, cursor, pointed, reports, advice } = advising;
  if (typed !== null)
    return <CellInput label="Cell or report:" text={typed} onChange={advising.type} />;
  if (outcome && !pointed) return <Badge>Game over</Badge>;
  if (!advice && !pointed && !advising.question) return <Badge color="player1">Answer for …</Badge>;
  const told = reports.find(({ cell }) => sameCell(cell, cursor));
  const chance = advice?.chances[indexOf(rules, cursor)];
  const odds = chance === undefined ? '' : chance === 0 ? 'proven empty' : percent(chance);
  return (
    <Text wrap="truncate">
      <Badge color="player1">Answer for {formatCell(cursor)}</Badge>{' '}
      {told ? `would correct: ${describeAnswer(rules, told)}` : odds}
    </Text>
  );
}

/** The card, the ships left and the answers so far, beside the grid. */
function Notes({ game, advising, fit, card }: PartProps & { fit: Fit; card: Card }): ReactElement {
  const theme = useTheme();
  const { rules, charts } = game;
  const width = fit.beside - 4;
  const rest = fit.rows - CARD_ROWS - 2;
  const fleetRows = Math.min(
    rest,
    fit.rows >= 30 && theme.hasSprites
      ? rules.fleet.length > 5
        ? 10
        : 7
      : Math.min(rules.fleet.length, Math.ceil(rest / 2)),
  );
  const answerRows = rest - fleetRows - 2;
  return (
    <Box flexDirection="column" width={fit.beside} height={fit.rows} overflowY="hidden">
      <Box minHeight={CARD_ROWS} flexShrink={0} flexDirection="column">
        <Panel heavy title={card.title} color={card.color} paddingX={1} flexGrow={1}>
          {card.body}
        </Panel>
      </Box>
      <Panel
        title={titleShipsLeft(charts[0])}
        height={fleetRows + 2}
        flexShrink={0}
        paddingX={1}
        justifyContent="center"
      >
        <FleetList
          {...{ rules, width }}
          height={fleetRows}
          fleet={emptyDraft(rules)}
          chart={charts[0]}
          showsNamedHits
        />
      </Panel>
      {answerRows > 0 && (
        <Panel title="Answers" flexGrow={1} flexBasis={0} paddingX={1} overflowY="hidden">
          <AnswerList
            width={width}
            height={answerRows}
            reports={advising.reports}
            suspects={advising.contradiction?.suspects}
          />
        </Panel>
      )}
    </Box>
  );
}

/** Advice for a game on a real board: one large grid, and a key for each answer. */
export function AdviserScreen({ match }: { readonly match: Match }): ReactElement {
  if (!(match instanceof AdvisedMatch)) throw new Error('The adviser needs an advised match.');
  const theme = useTheme();
  const { game, overtaken } = useMatch(match);
  const { rules, charts, outcome } = game;
  const advising = useAdviser(match, game);
  const { advice, reply, refusal, contradiction } = advising;
  const fit = useLargeBoard(rules);
  const hasPanels = fit.beside >= LEAST_FOR_PANELS;
  const card = useCard({ game, advising, width: hasPanels ? fit.beside - 4 : 0 });
  const problem = refusal ?? (overtaken && OVERTAKEN);
  const remarks = contradiction
    ? contradiction.suspects.length > 0 && hasPanels
      ? ['Tab goes to an answer in doubt. A new answer there corrects it.']
      : []
    : [...(reply ? describeReply(rules, reply) : []), ...(advice ? describeWithdrawn(advice) : [])];
  const notice = (
    <>
      {!hasPanels && card.body}
      {(problem || remarks.length > 0) && (
        <Text color={problem ? theme.bad : theme.accent}>{problem || remarks.join(' ')}</Text>
      )}
    </>
  );
  const shots = charts[0].shots.length;
  const board = fit.boards[0]!;
  return (
    <Screen keys={advising.keys}>
      <BoardLayout
        {...{ fit, notice }}
        title={`Adviser · ${rulesTitle(rules)}`}
        progress={
          <Text color={theme.dim}>
            {outcome ? count(shots, 'shot') : `Shot ${shots + 1}`} · saved
          </Text>
        }
        status={<Status {...{ game, advising }} />}
        aside={advice && <HeatLegend rules={rules} chances={advice.chances} cell={null} />}
      >
        <AdviserBoard {...{ game, advising }} fit={board} />
        {hasPanels ? (
          <Notes {...{ game, advising, fit, card }} />
        ) : (
          <Box width={fit.beside}>
            <FleetList
              rules={rules}
              width={fit.beside}
              height={fit.rows}
              fleet={emptyDraft(rules)}
              chart={charts[0]}
              showsNamedHits
            />
          </Box>
        )}
      </BoardLayout>
    </Screen>
  );
}

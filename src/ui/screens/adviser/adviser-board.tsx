import { Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { allCells } from '../../../game/cell.js';
import { scoreOf } from '../../../game/chart.js';
import { emptyDraft } from '../../../game/fleet.js';
import type { Game } from '../../../game/game.js';
import { cellsOf } from '../../../game/ship.js';
import { count } from '../../../text/words.js';
import { Board } from '../../board/board.js';
import type { BoardFit } from '../../board/fit.js';
import { useAnimation } from '../../board/use-animation.js';
import { watersOf } from '../../board/waters.js';
import { useLastDefined } from '../../hooks/use-kept.js';
import { useTheme } from '../../hooks/use-theme.js';
import type { Advising } from './use-adviser.js';

interface AdviserBoardProps {
  readonly game: Game;
  readonly fit: BoardFit;
  readonly advising: Advising;
}

/** The answers, the odds, what is certain, the advice, and the answers that are in doubt. */
export function AdviserBoard({ game, fit, advising }: AdviserBoardProps): ReactElement {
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

import { Text } from 'ink';
import { Screen } from '../../components/screen.js';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Cell } from '../../../game/cell.js';
import { chargeBefore, chartBefore, type GameState } from '../../../game/game.js';
import { other, pairOf, type Seat } from '../../../game/seat.js';
import type { MatchView } from '../../../session/match/view.js';
import { CHALLENGER, FRIEND } from '../../../session/modes/challenge/save.js';
import { versus } from '../../../text/battle.js';
import { describeStage } from '../../../text/modes/challenge.js';
import { rulesTitle } from '../../../text/rules.js';
import { BattleBoard, FleetHeading } from '../../board/battle-board.js';
import { BoardLayout, TwoBoards } from '../../board/board-layout.js';
import { useTwoBoards } from '../../board/fit.js';
import { FleetList } from '../../board/fleet-list.js';
import { useAnimation } from '../../board/use-animation.js';
import { useTheme } from '../../context.js';
import { useLatest } from '../../hooks/use-latest.js';
import { useScreens } from '../../hooks/use-screens.js';
import { backKey, quitKey } from '../../keys.js';
import { BattleLog } from '../../screens/game/battle-log.js';

const FIRST_PAUSE_MS = 1500;
const MOVE_MS = 450;
const NO_MARKS: readonly Cell[] = [];

/** The finished game as it stood after so many moves. */
function gameAfter(game: GameState, moves: number): GameState {
  const charts = pairOf((seat) => chartBefore(game, seat, moves));
  const charge = pairOf((seat) => chargeBefore(game, seat, moves));
  const volleys = game.volleys.slice(0, moves);
  const turn = game.volleys[moves]?.seat ?? game.turn;
  // Turn limits are left out, since nobody is counting down to a choice.
  const rules = { ...game.rules, turnLimit: null };
  return { ...game, rules, charts, charge, volleys, turn, outcome: null };
}

interface PlaybackProps {
  readonly view: MatchView;
  /** What to know of the line that brought it. */
  readonly arrival: readonly string[];
  readonly onEnd: () => void;
}

/** The battle that a result line tells of, shot by shot. It is saved already, so a key may skip it. */
export function Playback({ view: finished, arrival, onEnd }: PlaybackProps): ReactElement {
  const theme = useTheme();
  const { home, quit } = useScreens();
  const { players } = finished;
  const end = finished.game.volleys.length;
  const [moves, setMoves] = useState(0);
  const game = useMemo(() => gameAfter(finished.game, moves), [finished, moves]);
  const fleets = pairOf((seat) =>
    seat === FRIEND ? finished.fleets[seat] : game.charts[FRIEND].wrecks,
  );
  const view = { ...finished, game, fleets };
  const animation = useAnimation(game);
  const shooterOn = (side: 0 | 1): Seat => (side === 0 ? FRIEND : CHALLENGER);
  const fit = useTwoBoards(game.rules, game.volleys.at(-1)?.seat === CHALLENGER ? 1 : 0);

  const advance = useLatest(() => (moves < end ? setMoves(moves + 1) : onEnd()));
  useEffect(() => {
    const isPause = moves === 0 || moves === end;
    const timer = setTimeout(() => advance.current(), isPause ? FIRST_PAUSE_MS : MOVE_MS);
    return () => clearTimeout(timer);
  }, [moves, end, advance]);

  const keys = [
    { keys: ['enter', 'space'], label: 'skip to the result', run: onEnd },
    { keys: ['right'], label: 'next shot', run: () => advance.current() },
    backKey(home, 'home'),
    quitKey(quit, ['4', 'q']),
  ];
  return (
    <Screen keys={keys}>
      <BoardLayout
        fit={fit}
        title={`${rulesTitle(finished.game.rules)} · ${versus(players)}`}
        log={(room) => moves > 0 && <BattleLog {...{ game, players }} {...room} tips="" />}
        notice={moves === 0 && <Text color={theme.good}>{arrival.join('\n')}</Text>}
        status={
          <Text color={theme.accent} wrap="truncate">
            {describeStage(finished)}
          </Text>
        }
      >
        <TwoBoards
          fit={fit}
          board={(side, boardFit) => (
            <BattleBoard
              {...{ view, animation }}
              fit={boardFit}
              shooter={shooterOn(side)}
              marks={NO_MARKS}
            />
          )}
          heading={(side, { width }) => (
            <FleetHeading {...{ view, fit, side, width }} shooter={shooterOn(side)} />
          )}
          notes={(side, { width, height }) => (
            <FleetList
              rules={game.rules}
              width={width}
              height={fit.under || Math.max(1, height - 4)}
              fleet={fleets[other(shooterOn(side))]}
              chart={game.charts[shooterOn(side)]}
            />
          )}
        />
      </BoardLayout>
    </Screen>
  );
}

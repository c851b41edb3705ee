import { Box, Text } from 'ink';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { formatCell, type Cell, type Size } from '../../../game/cell.js';
import { volleySize } from '../../../game/game.js';
import { isSalvo } from '../../../game/rules.js';
import { other, pairOf, type Seat } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import {
  isAuditDue,
  isComputerToFire,
  seatToAct,
  soleKeyboardSeat,
  type MatchView,
} from '../../../session/match/view.js';
import { describeOutcome } from '../../../text/battle.js';
import { describeOdds } from '../../../text/coach/reasons.js';
import { fitColumns } from '../../../text/columns.js';
import { describeRematchOffer, describeVerdict, describeWait } from '../../../text/network.js';
import { BattleBoard, FleetHeading, LaunchPrompt } from '../../board/battle-board.js';
import { TwoBoards } from '../../board/board-layout.js';
import { useTwoBoards, type BoardFit, type Fit } from '../../board/fit.js';
import { FleetList } from '../../board/fleet-list.js';
import { HeatLegend } from '../../board/legend.js';
import { describeBestMove } from '../../../text/weapons.js';
import type { Aiming } from '../../board/use-aim.js';
import { useAnimation } from '../../board/use-animation.js';
import { Badge } from '../../components/panel.js';
import { footerKeys, Screen } from '../../components/screen.js';
import { useTerminalSize, useTheme } from '../../context.js';
import { useLatest } from '../../hooks/use-latest.js';
import { useBell, useMatch } from '../../hooks/use-match.js';
import { captionsOf, isActive, type Binding } from '../../keys.js';
import { BattleLog, ShotColumns } from '../../screens/game/battle-log.js';
import { useChatKeys } from '../../screens/game/chat.js';
import { GameLayout } from '../../screens/game/game-layout.js';
import { colorOf } from '../../theme/theme.js';
import { BattleCard } from './battle-card.js';
import { useBattle, type Sequel } from './use-battle.js';
import { WeaponBar } from './weapon-bar.js';

interface BattleStatusProps {
  readonly view: MatchView;
  readonly seat: Seat;
  readonly aim: Aiming;
  readonly inspecting: Cell | null;
  readonly interim: string | undefined;
}

/** Whose turn it is and where the cursor points; at the end, who won and why. */
function BattleStatus({ view, seat, aim, inspecting, interim }: BattleStatusProps): ReactElement {
  const theme = useTheme();
  const { width } = useTerminalSize();
  const { game, players } = view;
  if (game.outcome) {
    const { winner } = game.outcome;
    return (
      <Box
        flexGrow={1}
        justifyContent="center"
        backgroundColor={theme[winner === null ? 'accent' : colorOf(winner)]}
      >
        <Text bold color={theme.onAccent} wrap="truncate">
          {interim ?? describeOutcome(view)}
        </Text>
      </Box>
    );
  }
  if (aim.typed !== null) return <LaunchPrompt game={game} seat={seat} aim={aim} />;
  // On a narrow terminal the name gives way, not the aim.
  const name = fitColumns(players[game.turn].name, Math.max(8, width - 34));
  const turn = isComputerToFire(view) ? (
    <Text bold color={theme[colorOf(game.turn)]}>
      {name} is aiming…
    </Text>
  ) : seatToAct(view) === null ? (
    describeWait(view)
  ) : (
    <Badge color={colorOf(seat)}>{name} to fire</Badge>
  );
  return (
    <Text wrap="truncate">
      {turn} {inspecting ? 'Looking at' : seatToAct(view) === null ? 'Your aim' : 'Aim'}:{' '}
      <Text bold color={theme.accent}>
        {formatCell(inspecting ?? aim.cursor)}
      </Text>
      {isSalvo(game.rules) && ` · ${aim.marks.length} of ${volleySize(game, seat)} marked`}
    </Text>
  );
}

/** What a network game adds to its result. */
function Epilogue({ view }: { readonly view: MatchView }): ReactElement | null {
  const theme = useTheme();
  const { remote, players } = view;
  if (!remote?.verdict) return null;
  if (isAuditDue(view)) return <Text color={theme.dim}>Checking the other fleet…</Text>;
  return (
    <>
      <Text color={remote.verdict.kind === 'verified' ? theme.good : theme.bad}>
        {describeVerdict(players, remote.verdict)}
      </Text>
      {remote.rematch && (
        <Text bold color={theme.accent}>
          {remote.rematch === 'asked' ? describeWait(view) : describeRematchOffer(players)}
        </Text>
      )}
    </>
  );
}

const NO_MARKS: readonly Cell[] = [];

/** The keys that the footer has no room for. */
function tipsOf(keys: readonly Binding[], size: Size): string {
  const inFooter = footerKeys(keys, size);
  const left = keys.filter(
    (key) => key.footer === 'spare' && isActive(key) && !inFooter.includes(key),
  );
  return left.map((key) => `${captionsOf(key)[0]} ${key.label}`).join(' · ');
}

interface BattleScreenProps {
  readonly match: Match;
  /** What a mode has to say, shown while there is no hint or refusal. */
  readonly notice?: (fit: Fit) => ReactNode;
  /** What Enter does once the game is over, if there is more to do. */
  readonly next?: Sequel | undefined;
  /** In place of the shots between the grids. */
  readonly between?: (fit: Fit) => ReactNode;
  /** A whole screen in place of the result's card. */
  readonly result?: (seeFleets: () => void) => ReactElement;
}

/** The battle, from the first shot to the result. */
export function BattleScreen({
  match,
  notice,
  next,
  between,
  result,
}: BattleScreenProps): ReactElement {
  const theme = useTheme();
  const size = useTerminalSize();
  const human = soleKeyboardSeat(match.view().players);
  const view = useMatch(match, human);
  const { game, players } = view;
  const { rules, outcome } = game;
  const { seat, aim, inspecting, odds, weapons, ...battle } = useBattle(match, view, next);
  const keys = useChatKeys(match, battle.keys);
  const animation = useAnimation(game);
  useBell(view);

  const leftShooter = human ?? 0;
  const shooterOn = (side: 0 | 1): Seat => (side === 0 ? leftShooter : other(leftShooter));
  const pointedAt = inspecting ? other(seat) : seat;
  const fit = useTwoBoards(rules, pointedAt === leftShooter ? 0 : 1, rules.weapons ? 1 : 0);
  // At the end the cursor only matters where it scrolls the grid.
  const cursor = outcome && !fit.boards.includes(null) ? null : (inspecting ?? aim.cursor);
  // A grid whose props are unchanged is not rendered again.
  const click = useLatest(battle.click);
  const onCell = useMemo(
    () => pairOf((shooter) => (cell: Cell) => click.current(shooter, cell)),
    [click],
  );
  const board = (side: 0 | 1, boardFit: BoardFit): ReactElement => {
    const shooter = shooterOn(side);
    return (
      <BattleBoard
        {...{ view, shooter, animation }}
        fit={boardFit}
        cursor={shooter === pointedAt ? cursor : null}
        marks={shooter === seat && !outcome ? aim.marks : NO_MARKS}
        preview={shooter === seat ? weapons.preview : null}
        odds={shooter === seat ? odds : undefined}
        onCell={onCell[shooter]}
      />
    );
  };
  const heading = (side: 0 | 1, room: Size): ReactElement => (
    <FleetHeading {...{ view, fit, side }} shooter={shooterOn(side)} width={room.width} />
  );
  const fleet = (side: 0 | 1, { width, height }: Size): ReactElement => (
    <FleetList
      {...{ rules, width }}
      height={fit.under || Math.max(1, height - 4)}
      fleet={view.fleets[other(shooterOn(side))]}
      chart={game.charts[shooterOn(side)]}
      showsNamedHits={human !== null}
    />
  );
  const hint = odds && (
    <Text color={theme.good} wrap="truncate">
      {battle.bestMove ? describeBestMove(battle.bestMove) : describeOdds(rules, odds)}
    </Text>
  );
  const misplaced =
    inspecting && battle.isMisplaced
      ? 'This grid is only for looking. Tab goes back to aim.'
      : null;
  const isResultDue = outcome && !next?.interim && !battle.isCardAside && !animation.isPlaying;
  // Not under a position that is being typed, whose digit would be a command there.
  if (isResultDue && result && aim.typed === null) return result(battle.putCardAside);
  return (
    <Screen keys={keys}>
      <GameLayout
        {...{ view, fit }}
        refusal={outcome ? null : (misplaced ?? aim.refusal)}
        log={(room) => (
          <BattleLog
            {...{ game, players }}
            {...room}
            tips={aim.typed === null ? tipsOf(keys, size) : ''}
          />
        )}
        notice={view.remote?.verdict ? <Epilogue view={view} /> : hint || notice?.(fit)}
        bar={rules.weapons && <WeaponBar {...{ game, seat }} {...weapons} width={fit.width} />}
        status={<BattleStatus {...{ view, seat, aim, inspecting }} interim={next?.interim} />}
        aside={odds && <HeatLegend rules={rules} chances={odds.chances} cell={aim.cursor} />}
        overlay={isResultDue && !result && <BattleCard {...{ view, fit }} note={next?.note} />}
      >
        <TwoBoards
          {...{ fit, board, heading }}
          notes={fleet}
          between={
            between?.(fit) || <ShotColumns {...{ game, players, leftShooter }} rows={fit.rows} />
          }
        />
      </GameLayout>
    </Screen>
  );
}

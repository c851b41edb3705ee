import { Text } from 'ink';
import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { allCells, formatCell } from '../../../game/cell.js';
import { placementError } from '../../../game/fleet.js';
import type { Seat } from '../../../game/seat.js';
import { isNear } from '../../../game/ship.js';
import type { Match } from '../../../session/match/match.js';
import { soleHuman } from '../../../session/match/view.js';
import { describeWait } from '../../../text/network.js';
import { describeRefusal, shipName } from '../../../text/refusals.js';
import { Board } from '../../board/board.js';
import { useOneBoard } from '../../board/fit.js';
import { Waters } from '../../board/waters.js';
import { Badge } from '../../components/badge.js';
import { Screen } from '../../components/screen.js';
import { useMatch } from '../../hooks/use-match.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useTheme } from '../../hooks/use-theme.js';
import type { Binding } from '../../keys.js';
import type { Color } from '../../theme/colors.js';
import { colorOf } from '../../theme/theme.js';
import { useChatKeys } from '../chat/use-chat.js';
import { Curtain } from '../game/curtain.js';
import { GameLayout } from '../game/game-layout.js';
import { useGameKeys } from '../game/use-game-keys.js';
import { Dock } from './dock.js';
import { shipInHand, shipUnder, type Placed, type PlacementCursor } from './reducer.js';
import { usePlacing } from './use-placing.js';

/** What Enter would do here, or why it would not. */
function adviceOn(placed: Placed, cursor: PlacementCursor): [string, Color] {
  const { rules, draft } = placed;
  const held = shipInHand(placed, cursor);
  if (!held) return ['All placed. Enter begins; Space picks a ship up.', 'good'];
  const name = shipName(rules, held.index);
  const under = shipUnder(draft, cursor.cell);
  if (under !== null)
    return [`Move off to place the ${name}. Enter picks up the ${shipName(rules, under)}.`, 'text'];
  const error = placementError(rules, draft, held.index, held.ship);
  return error ? [describeRefusal(rules, error), 'bad'] : [`The ${name} fits here.`, 'good'];
}

function watersOf({ rules, draft }: Placed): Waters {
  const isBeside = allCells(rules).filter((cell) =>
    draft.some((ship) => ship && isNear(ship, cell)),
  );
  return new Waters(rules)
    .with(rules.spacing === 'apart' ? isBeside : [], { calm: true })
    .withShips(draft, 'afloat');
}

interface PlacementScreenProps {
  readonly match: Match;
  readonly seat: Seat;
}

/** One player lays out their fleet, behind a curtain at first if another has been at the keyboard. */
export function PlacementScreen({ match, seat }: PlacementScreenProps): ReactElement {
  const theme = useTheme();
  const { keyboard } = useRuntime();
  const view = useMatch(match, seat);
  const { rules, ready } = view.game;
  const draft = view.fleets[seat];
  const placed = { rules, draft };
  const { cursor, click, take, ...placing } = usePlacing(match, seat, placed);
  const fit = useOneBoard(rules, { least: 30, most: 38 }, view.remote ? 5 : undefined);
  const waters = useMemo(() => watersOf({ rules, draft }), [rules, draft]);
  const [isCurtained, setCurtained] = useState(
    soleHuman(view.players) === null && (seat === 1 || draft.some(Boolean)),
  );
  useLayoutEffect(() => void (isCurtained && keyboard.handOver()), [isCurtained, keyboard]);

  const { quit, help, menu } = useGameKeys(match, seat, () => keys);
  const lift = { keys: ['enter', 'space'], label: 'I am ready', run: () => setCurtained(false) };
  const own = isCurtained ? [lift] : ready[seat] ? [] : placing.keys;
  const keys: Binding[] = [...own, help, { ...quit, footer: 'spare' }, menu];
  const keysWithChat = useChatKeys(match, keys);
  if (isCurtained)
    return <Curtain players={view.players} deed="to place your fleet" {...{ seat, keys }} />;

  const held = shipInHand(placed, cursor);
  const fits = held && !placementError(rules, draft, held.index, held.ship);
  const [advice, color] = adviceOn(placed, cursor);
  const { name } = view.players[seat];
  const way = (cursor.direction === 'across') !== fit.boards[0]!.tile.turned ? 'across' : 'down';
  const status = (
    <Text wrap="truncate">
      <Badge color={colorOf(seat)}>{name}</Badge> place your fleet · {formatCell(cursor.cell)} {way}
    </Text>
  );
  return (
    <Screen keys={keysWithChat}>
      <GameLayout
        {...{ view }}
        fit={fit}
        refusal={cursor.refusal}
        notice={!ready[seat] && <Text color={theme[color]}>{advice}</Text>}
        status={
          ready[seat] ? (
            <Text bold wrap="truncate">
              {describeWait(view)}
            </Text>
          ) : (
            status
          )
        }
      >
        <Board
          fit={fit.boards[0]!}
          waters={held ? waters.withShip(held.index, held.ship, fits ? 'fits' : 'clash') : waters}
          cursor={ready[seat] ? null : cursor.cell}
          title={<Text color={theme[colorOf(seat)]}>{name}&apos;s waters</Text>}
          active={ready[seat] ? null : colorOf(seat)}
          onCell={(cell, button) => !ready[seat] && click(cell, button)}
        />
        <Dock
          {...{ fit, rules, draft }}
          held={held?.index}
          onShip={(index) => !ready[seat] && take(index)}
        />
      </GameLayout>
    </Screen>
  );
}

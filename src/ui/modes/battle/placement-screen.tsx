import { Box, Text } from 'ink';
import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { allCells, formatCell } from '../../../game/cell.js';
import { placementError } from '../../../game/fleet.js';
import type { Seat } from '../../../game/seat.js';
import { isNear } from '../../../game/ship.js';
import type { Match } from '../../../session/match/match.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { inColumn } from '../../../text/columns.js';
import { describeWait } from '../../../text/network.js';
import { describeRefusal, shipName } from '../../../text/refusals.js';
import { summarizeRules } from '../../../text/rules.js';
import { Board } from '../../board/board.js';
import { CellInput } from '../../board/cell-input.js';
import { useOneBoard, type Fit } from '../../board/fit.js';
import { hullBar, ShipSprite, withLength } from '../../board/fleet-list.js';
import { Waters } from '../../board/waters.js';
import { List } from '../../components/list.js';
import { Badge, Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { useTheme } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import { Clickable, useHeldKeyGuard } from '../../host/hooks.js';
import type { Binding } from '../../keys.js';
import { useChatKeys } from '../../screens/game/chat.js';
import { useGameKeys } from '../../screens/game/game-keys.js';
import { GameLayout } from '../../screens/game/game-layout.js';
import type { Color } from '../../theme/colors.js';
import { colorOf } from '../../theme/theme.js';
import { Curtain } from './curtain.js';
import {
  shipInHand,
  shipUnder,
  usePlacing,
  type Placed,
  type PlacementCursor,
} from './use-placing.js';

interface DockProps extends Placed {
  readonly fit: Fit;
  readonly held: number | undefined;
  readonly onShip: (index: number) => void;
}

/** The fleet beside the grid: which ships are placed, which is in hand, and which are to come. */
function Dock({ fit, rules, draft, held, onShip }: DockProps): ReactElement {
  const theme = useTheme();
  const { framed } = fit.boards[0]!;
  const width = fit.beside - (framed ? 4 : 0);
  const longest = Math.max(...rules.fleet.map(({ length }) => length));
  const label = (index: number, text: string): ReactElement => (
    <Text
      wrap="truncate"
      bold={index === held}
      color={index === held ? theme.accent : draft[index] ? theme.dim : undefined}
    >
      {index === held ? '▶' : draft[index] ? <Text color={theme.good}>●</Text> : '○'} {text}
    </Text>
  );
  const nameWidth = Math.min(17, width - hullBar(longest).length - 2);
  const hasRoom = theme.hasSprites && draft.length * 3 + 5 <= fit.rows && longest * 4 + 2 <= width;
  const ships = hasRoom ? (
    rules.fleet.map((ship, index) => (
      <Clickable
        key={index}
        flexDirection="column"
        flexShrink={0}
        marginBottom={Number(draft.length * 4 + 5 <= fit.rows)}
        onClick={() => onShip(index)}
      >
        {label(index, withLength(ship))}
        <Box marginLeft={2}>
          <ShipSprite ship={ship} state={index === held ? 'fits' : 'afloat'} />
        </Box>
      </Clickable>
    ))
  ) : (
    <List items={rules.fleet} chosen={held ?? 0} onClick={onShip}>
      {({ name, length }, _, index) =>
        label(index, (nameWidth < 6 ? '' : inColumn(name, nameWidth)) + hullBar(length))
      }
    </List>
  );
  const contents = (
    <>
      {ships}
      <Box flexShrink={1000} flexGrow={1} alignItems="flex-end" overflowY="hidden">
        <Text color={theme.dim}>{summarizeRules(rules)}</Text>
      </Box>
    </>
  );
  const caption = `${draft.filter(Boolean).length} of ${draft.length} placed`;
  return framed ? (
    <Panel title="Fleet" caption={caption} width={fit.beside} paddingX={1}>
      {contents}
    </Panel>
  ) : (
    <Box flexDirection="column" width={fit.beside}>
      {contents}
    </Box>
  );
}

/** What Enter would do here, or why it would not. */
function adviceOn(placed: Placed, cursor: PlacementCursor, isRoomy: boolean): [string, Color] {
  const { rules, draft } = placed;
  const held = shipInHand(placed, cursor);
  if (!held) return ['All placed. Enter begins; Space picks a ship up.', 'good'];
  const name = shipName(rules, held.index);
  const under = shipUnder(draft, cursor.cell);
  if (under !== null)
    return [`Move off to place the ${name}. Enter picks up the ${shipName(rules, under)}.`, 'text'];
  const error = placementError(rules, draft, held.index, held.ship);
  if (error) return [describeRefusal(rules, error), 'bad'];
  const tip =
    isRoomy && cursor.typed === null && !draft.some(Boolean)
      ? ' You can also type a place: b2 down.'
      : '';
  return [`The ${name} fits here.${tip}`, 'good'];
}

function placedWaters({ rules, draft }: Placed): Waters {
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
  /** Why a fleet is asked for, where a mode has that to say. */
  readonly purpose?: string;
}

/** One player lays out their fleet, behind a curtain at first if another has been at the keyboard. */
export function PlacementScreen({ match, seat, purpose }: PlacementScreenProps): ReactElement {
  const theme = useTheme();
  const guard = useHeldKeyGuard();
  const view = useMatch(match, seat);
  const { rules, ready } = view.game;
  const draft = view.fleets[seat];
  const placed = { rules, draft };
  const { cursor, click, take, ...placing } = usePlacing(match, seat, placed);
  const fit = useOneBoard(rules, { least: 30, most: 38 }, view.remote || purpose ? 5 : undefined);
  const waters = useMemo(() => placedWaters({ rules, draft }), [rules, draft]);
  const [isCurtained, setCurtained] = useState(
    soleKeyboardSeat(view.players) === null && (seat === 1 || draft.some(Boolean)),
  );
  useLayoutEffect(() => void (isCurtained && guard.raise()), [isCurtained, guard]);

  const { quit, help, menu } = useGameKeys(match, seat, () => keys);
  const lift = { keys: ['enter', 'space'], label: 'I am ready', run: () => setCurtained(false) };
  const common: Binding[] = [help, { ...quit, footer: 'spare' }, menu];
  const keys = isCurtained ? [lift, ...common] : ready[seat] ? common : placing.keys(common);
  const keysWithChat = useChatKeys(match, keys);
  if (isCurtained)
    return <Curtain players={view.players} deed="to place your fleet" {...{ seat, keys }} />;

  const held = shipInHand(placed, cursor);
  const fits = held && !placementError(rules, draft, held.index, held.ship);
  const [advice, color] = adviceOn(placed, cursor, fit.width >= 70 || fit.logRows > 1);
  const { name } = view.players[seat];
  const way = (cursor.direction === 'across') !== fit.boards[0]!.tile.turned ? 'across' : 'down';
  const status =
    cursor.typed !== null ? (
      <CellInput label="Place at:" text={cursor.typed} onChange={placing.type} />
    ) : (
      <Text wrap="truncate">
        <Badge color={colorOf(seat)}>{name}</Badge> place your fleet · {formatCell(cursor.cell)}{' '}
        {way}
      </Text>
    );
  const purposeLine = purpose && <Text color={theme.accent}>{purpose}</Text>;
  // Where there is no room for both, the purpose stands until the player starts.
  const isUntouched = !draft.some(Boolean) && cursor.cell.col + cursor.cell.row === 0;
  return (
    <Screen keys={keysWithChat}>
      <GameLayout
        {...{ view }}
        fit={fit}
        refusal={cursor.refusal}
        log={fit.logRows >= 3 && purposeLine}
        notice={
          (fit.logRows < 3 && isUntouched && purposeLine) ||
          (!ready[seat] && <Text color={theme[color]}>{advice}</Text>)
        }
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

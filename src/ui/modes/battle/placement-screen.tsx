import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { allCells, formatCell, type Cell } from '../../../game/cell.js';
import { placementError } from '../../../game/fleet.js';
import type { Seat } from '../../../game/seat.js';
import { isNear } from '../../../game/ship.js';
import type { Match } from '../../../session/match/match.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { describeWait } from '../../../text/network.js';
import { describeRefusal, shipName } from '../../../text/refusals.js';
import { summarizeRules } from '../../../text/rules.js';
import { mainAction, type Action } from '../../actions.js';
import { Waters } from '../../board/waters.js';
import { useSettings } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import {
  Filler,
  Gap,
  howTo,
  Lines,
  nameOf,
  Optional,
  Panel,
  Paragraph,
  Ships,
  Status,
  useHeldKeyGuard,
  type GridView,
  type Piece,
  type ShownShip,
} from '../../kit/index.js';
import { useGameActions } from '../../screens/game/game-actions.js';
import { MatchScreen } from '../../screens/game/match-screen.js';
import { toneOf } from '../../theme/tones.js';
import { Curtain } from './curtain.js';
import { shipUnder, type Held, type Placed } from './placing.js';
import { PLACING, usePlacing } from './use-placing.js';

/** What dropping would do here, or why it would not. */
function adviceOn({ rules, draft }: Placed, held: Held | null, cursor: Cell | null): Piece {
  if (!held) {
    const ways = howTo({
      keys: `${nameOf(PLACING.begin)} begins; ${nameOf(PLACING.pickUp)} picks a ship up.`,
      touch: 'Drag a ship to move it, or tap it to turn it.',
    });
    return { text: `All placed. ${ways}`, tone: 'good' };
  }
  const name = shipName(rules, held.index);
  const under = cursor && shipUnder(draft, cursor);
  if (under !== null) {
    const other = `${nameOf(PLACING.drop)} picks up the ${shipName(rules, under)}.`;
    return { text: `Move off to place the ${name}. ${other}` };
  }
  const error = placementError(rules, draft, held.index, held.ship);
  return error
    ? { text: describeRefusal(rules, error), tone: 'bad' }
    : {
        text: howTo({
          keys: `The ${name} fits here.`,
          touch: `The ${name} is on the grid. Drag it into place, or tap it to turn it.`,
        }),
        tone: 'good',
      };
}

function placedWaters({ rules, draft }: Placed): Waters {
  const isBeside = allCells(rules).filter((cell) =>
    draft.some((ship) => ship && isNear(ship, cell)),
  );
  return new Waters(rules)
    .with(rules.spacing === 'apart' ? isBeside : [], { calm: true })
    .withShips(draft, 'afloat');
}

/** Which ships are placed, which is in hand, and which are to come. */
function dockOf({ rules, draft }: Placed, held: Held | null): ShownShip[] {
  return rules.fleet.map((ship, index) =>
    index === held?.index
      ? { ship, state: 'fits', mark: { text: '▶' } }
      : { ship, state: 'afloat', mark: draft[index] ? { text: '●', tone: 'good' } : { text: '○' } },
  );
}

interface PlacementScreenProps {
  readonly match: Match;
  readonly seat: Seat;
  /** Why a fleet is asked for, where a mode has that to say. */
  readonly purpose?: string | undefined;
  /** An action of the mode's own. */
  readonly extra?: Action;
}

/** One player lays out their fleet, behind a curtain at first if another has been at the keyboard. */
export function PlacementScreen({
  match,
  seat,
  purpose,
  extra,
}: PlacementScreenProps): ReactElement {
  const guard = useHeldKeyGuard();
  const view = useMatch(match, seat);
  const { rules, ready } = view.game;
  const placing = usePlacing(match, seat, { rules, draft: view.fleets[seat] });
  const { input, use, draft, held, dragging, click, take, actions } = placing;
  const placed = { rules, draft };
  const waters = useMemo(() => placedWaters({ rules, draft }), [rules, draft]);
  const isTurned = useSettings().letters === 'rows';
  const [isCurtained, setCurtained] = useState(
    soleKeyboardSeat(view.players) === null && (seat === 1 || draft.some(Boolean)),
  );
  useLayoutEffect(() => void (isCurtained && guard.raise()), [isCurtained, guard]);

  const { quit, menu, help } = useGameActions(match, seat);
  const common: Action[] = [{ ...quit, shown: 'spare' }, menu];
  if (isCurtained) {
    const lift = mainAction('I am ready', () => setCurtained(false));
    return (
      <Curtain
        players={view.players}
        seat={seat}
        deed="to place your fleet"
        actions={[lift, ...common]}
      />
    );
  }

  const { name } = view.players[seat];
  const [tone, isReady] = [toneOf(seat), ready[seat]];
  const fits = held && !placementError(rules, draft, held.index, held.ship);
  const grid: GridView = {
    waters: held ? waters.withShip(held.index, held.ship, fits ? 'fits' : 'clash') : waters,
    title: `${name}'s waters`,
    tone,
    active: isReady ? null : tone,
  };
  const dock = (
    <Panel title={`${draft.filter(Boolean).length} of ${draft.length} placed`}>
      <Ships ships={dockOf(placed, held)} onShip={(index) => !isReady && take(index)} />
      <Gap />
      <Filler />
      <Optional rank="picture">
        <Paragraph tone="dim">
          {summarizeRules(rules) +
            howTo({ keys: ' You can also type a place: b2 down.', touch: '' })}
        </Paragraph>
      </Optional>
    </Panel>
  );
  const shared = { match, view, help, grids: [grid], children: dock };
  if (isReady) {
    return (
      <MatchScreen
        {...shared}
        actions={common}
        status={<Status badge={describeWait(view)} isWaiting />}
      />
    );
  }
  const { text, ...look } = adviceOn(
    placed,
    held,
    draft === view.fleets[seat] ? input.cursor : null,
  );
  const direction = held?.ship.direction ?? input.hand.direction;
  const way = (direction === 'across') !== isTurned ? 'across' : 'down';
  return (
    <MatchScreen
      {...{ ...shared, input, use, dragging }}
      onCell={(cell, _, button) => click(cell, button)}
      actions={[...actions, ...(extra ? [extra] : []), ...common]}
      lead={<Paragraph tone="accent">{purpose}</Paragraph>}
      notice={
        <Lines least={2}>
          <Paragraph {...look}>{text}</Paragraph>
        </Lines>
      }
      status={
        <Status badge={name} tone={tone}>
          place your fleet · {formatCell(input.cursor)} {way}
        </Status>
      }
    />
  );
}

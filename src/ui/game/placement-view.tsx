import type { ReactElement } from 'react';
import { allCells, formatCell, type Size } from '../../game/cell.js';
import { placementError, type Draft } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import type { Seat } from '../../game/seat.js';
import { cellsOf, isNear } from '../../game/ship.js';
import type { MatchView } from '../../match/view.js';
import { inColumn } from '../../text/columns.js';
import { describeWait } from '../../text/network.js';
import { describeRefusal, shipName } from '../../text/refusals.js';
import { summarizeRules } from '../../text/rules.js';
import { ArenaText } from '../board/arena-text.js';
import { Board, type BoardProps, type Viewport } from '../board/board.js';
import { soloArena } from '../board/layout.js';
import { LOOKS, Looks } from '../board/looks.js';
import { Frame } from '../components/frame.js';
import { Lines, wrapped } from '../components/lines.js';
import { inset, scrolledTo } from '../geometry.js';
import { badge, colorOf, paint, strong } from '../look/paint.js';
import { hullBar } from './fleet-list.js';
import { ghostOf, shipUnder, type Hand } from './hand.js';
import { headingOf, noticeOf } from './heading.js';

function looksOf(rules: Rules, draft: Draft, hand: Hand | null): Looks {
  const looks = new Looks(rules);
  const ships = draft.filter((ship) => ship !== null);
  for (const cell of rules.spacing === 'apart' && hand ? allCells(rules) : []) {
    if (ships.some((ship) => isNear(ship, cell))) looks.set(cell, LOOKS.empty);
  }
  for (const ship of ships) looks.lay(ship, LOOKS.ship);
  if (!hand) return looks;
  const ghost = ghostOf(rules, draft, hand);
  if (ghost && shipUnder(draft, hand.cursor) === null) {
    const fits = !placementError(rules, draft, ghost.index, ghost.ship);
    for (const cell of cellsOf(ghost.ship)) looks.set(cell, fits ? LOOKS.fits : LOOKS.clash);
  }
  looks.change(hand.cursor, { brackets: 'cursor' });
  return looks;
}

/** What Enter would do here, or why it would not. */
function adviceOn(rules: Rules, draft: Draft, hand: Hand, width: number): string[] {
  const ghost = ghostOf(rules, draft, hand);
  const under = shipUnder(draft, hand.cursor);
  if (!ghost) return wrapped('All placed. Press c to confirm, or pick a ship up.', width, 'good');
  const held = shipName(rules, ghost.index);
  if (under !== null) {
    return wrapped(
      `Move off to place the ${held}. Enter picks up the ${shipName(rules, under)}.`,
      width,
    );
  }
  const error = placementError(rules, draft, ghost.index, ghost.ship);
  if (error) return wrapped(describeRefusal(rules, error), width, 'bad');
  return wrapped(`The ${held} fits here.`, width, 'good');
}

function dockLines(rules: Rules, draft: Draft, held: number | undefined, width: number): string[] {
  const longest = Math.max(...rules.fleet.map((ship) => hullBar(ship.length).length));
  const nameColumn = Math.min(17, width - longest - 2);
  return rules.fleet.map(({ name, length }, index) => {
    const label = nameColumn < 6 ? '' : inColumn(name, nameColumn);
    const row = `${label}${hullBar(length)}`;
    if (index === held) return strong(`▶ ${row}`, 'accent');
    return draft[index] ? paint('● ', 'good') + paint(row, 'dim') : `○ ${row}`;
  });
}

interface PlacementViewProps {
  readonly size: Size;
  readonly view: MatchView;
  readonly seat: Seat;
  readonly hand: Hand;
  readonly refusal: string | null;
  readonly viewport: Viewport;
  readonly onCell: NonNullable<BoardProps['onCell']>;
  readonly onShip: (index: number) => void;
}

export function PlacementView(props: PlacementViewProps): ReactElement {
  const { size, view, seat, hand, refusal, viewport, onCell, onShip } = props;
  const { rules, ready } = view.game;
  const draft = view.fleets[seat];
  const arena = soloArena(size, rules, 0, { least: 30, most: 36 });
  const place = arena.boards[0]!;
  const rows = Math.min(arena.sidebar!.height, Math.max(13, draft.length + 5));
  const sidebar = { ...arena.sidebar!, height: rows };
  const dock = place.framed ? inset(sidebar, 2, 1) : sidebar;
  const held = ghostOf(rules, draft, hand)?.index;
  const first = scrolledTo(0, held ?? 0, dock.height, draft.length);
  const ships = dockLines(rules, draft, held, dock.width).slice(first);
  const rule = ['', ...wrapped(summarizeRules(rules), dock.width, 'dim')];
  const placed = `${draft.filter(Boolean).length} of ${draft.length} placed`;
  const { name } = view.players[seat];
  const status = ready[seat]
    ? strong(describeWait(view))
    : `${badge(` ${name} `, colorOf(seat))} place your fleet · ${formatCell(hand.cursor)} ${hand.direction}`;
  const notice = noticeOf(view, refusal, arena.log.width);
  return (
    <>
      <Board
        place={place}
        looks={looksOf(rules, draft, ready[seat] ? null : hand)}
        origin={viewport.showing(hand.cursor, place, rules)}
        cursor={ready[seat] ? null : hand.cursor}
        title={strong(`${name}'s waters`, colorOf(seat))}
        active={ready[seat] ? null : colorOf(seat)}
        onCell={onCell}
      />
      {place.framed && (
        <Frame at={sidebar} title={strong('Fleet')} caption={paint(placed, 'dim')} />
      )}
      <Lines
        at={dock}
        lines={ships.length + rule.length <= dock.height ? [...ships, ...rule] : ships}
        onClick={({ y }) => first + y < draft.length && onShip(first + y)}
      />
      <ArenaText
        arena={arena}
        {...headingOf(view)}
        status={status}
        log={[]}
        notice={
          notice.length > 0 || ready[seat] ? notice : adviceOn(rules, draft, hand, arena.log.width)
        }
      />
    </>
  );
}

import type { ReactElement } from 'react';
import type { Odds } from '../../analysis/odds.js';
import type { Cell, Size } from '../../game/cell.js';
import { volleySize } from '../../game/game.js';
import { other, SEATS, type Pair, type Seat } from '../../game/seat.js';
import { soleHuman, type MatchView } from '../../match/view.js';
import { describeOdds } from '../../text/review.js';
import { ArenaText } from '../board/arena-text.js';
import { Board, type Viewport } from '../board/board.js';
import { duelArena } from '../board/layout.js';
import { heatKey } from '../board/legend.js';
import { LOOKS, watersOf, type Looks } from '../board/looks.js';
import { SideNotes } from '../board/side-notes.js';
import { flowed, Lines, wrapped } from '../components/lines.js';
import { badge, colorOf, paint, strong } from '../look/paint.js';
import { focusOf, type Aiming } from './aiming.js';
import { logLines } from './battle-log.js';
import { epilogue, promptLine, scoreLine, sidebarLines } from './battle-status.js';
import { statusLine, targetFleet, turnsLine } from './battle-status.js';
import type { Effects } from './effects.js';
import { fleetLines } from './fleet-list.js';
import { headingOf, noticeOf } from './heading.js';

interface BattleViewProps {
  readonly size: Size;
  readonly view: MatchView;
  /** The player at the keyboard. */
  readonly seat: Seat;
  readonly aiming: Aiming;
  readonly prompt: string | null;
  readonly refusal: string | null;
  /** One of two people is looking at their own fleet. */
  readonly peeking: boolean;
  /** The hint, if it is on. */
  readonly odds: Odds | null;
  /** Names the keys that the footer may have no room for. */
  readonly tips: string;
  readonly effects: Effects;
  readonly viewports: Pair<Viewport>;
  readonly onCell: (shooter: Seat, cell: Cell) => void;
}

/** The grid that `shooter` fires at. */
function looksOf(props: BattleViewProps, shooter: Seat, cursor: Cell | null): Looks {
  const { view, seat, aiming, odds, effects } = props;
  const { rules, charts, volleys, pending, turn } = view.game;
  const looks = watersOf(rules, view.fleets[other(shooter)], charts[shooter]);
  if (odds && shooter === seat) looks.heat(odds.chances, charts[shooter]);
  for (const shot of volleys.findLast((volley) => volley.seat === shooter)?.shots ?? []) {
    if (shot.result === 'miss') looks.change(shot.cell, { surface: 'splash', bold: true });
  }
  const called = turn === shooter ? (pending ?? []) : [];
  for (const cell of [...called, ...(shooter === seat ? aiming.marks : [])])
    looks.set(cell, LOOKS.marked);
  effects.draw(looks, shooter);
  if (cursor) looks.change(cursor, { brackets: 'cursor' });
  return looks;
}

function titleOf(view: MatchView, shooter: Seat): string {
  const { players, game } = view;
  const human = soleHuman(players);
  const owner = other(shooter);
  if (human === owner) return strong('Your fleet', colorOf(owner));
  if (game.outcome) return strong(`${players[owner].name}'s fleet`, colorOf(owner));
  if (human === shooter) return strong('Enemy waters', colorOf(owner));
  return strong(`${players[shooter].name} fires here`, colorOf(shooter));
}

export function BattleView(props: BattleViewProps): ReactElement {
  const { size, view, seat, aiming, prompt, refusal, peeking, odds, viewports, onCell } = props;
  const { game, players } = view;
  const leftShooter = soleHuman(players) ?? 0;
  const sideOf = (shooter: Seat): 0 | 1 => (shooter === leftShooter ? 0 : 1);
  const focus = focusOf(aiming, seat);
  const arena = duelArena(size, game.rules, sideOf(peeking ? other(seat) : focus.shooter));
  const { width, height } = arena.log;
  const grids = SEATS.map((shooter) => {
    const place = arena.boards[sideOf(shooter)];
    const panel = arena.panels?.[sideOf(shooter)];
    const pointed = focus.shooter === shooter && !peeking;
    // At the end the cursor only matters where it scrolls the grid.
    const cursor = pointed && !(game.outcome && !arena.boards.includes(null)) ? focus.cell : null;
    const shown = pointed
      ? focus.cell
      : (view.fleets[other(shooter)].find(Boolean)?.bow ?? focus.cell);
    const turns = arena.sidebar ? '' : turnsLine(view, shooter);
    return (
      place && (
        <Board
          key={shooter}
          place={place}
          looks={looksOf(props, shooter, cursor)}
          origin={viewports[shooter].showing(shown, place, game.rules)}
          cursor={cursor}
          title={titleOf(view, shooter) + paint(turns && ` · ${turns}`, 'dim')}
          caption={paint(scoreLine(view, shooter), 'text')}
          active={game.turn === shooter && !game.outcome ? colorOf(shooter) : null}
          onCell={(cell) => onCell(shooter, cell)}
        >
          {panel && <Lines at={panel} lines={fleetLines(targetFleet(view, shooter), panel)} />}
        </Board>
      )
    );
  });
  const asking = prompt === null ? null : promptLine(prompt, volleySize(game, seat));
  const showing = peeking ? badge(` ${players[seat].name}'s fleet `, colorOf(seat)) : null;
  const cell = arena.boards[sideOf(seat)]?.cell;
  const key = odds && cell ? heatKey(cell, 'Odds') : '';
  const likeliest = odds ? wrapped(describeOdds(game.rules, odds), width, 'good') : [];
  const notice = [...epilogue(view, width), ...noticeOf(view, refusal, width)];
  // With no row for the status, the key joins the hint. Neither may cover a grid.
  const hint = (arena.status || !key ? likeliest : flowed([...likeliest, key], width, '  ')).slice(
    0,
    Math.max(0, height - notice.length),
  );
  return (
    <>
      {grids}
      <SideNotes
        arena={arena}
        players={players}
        leftShooter={leftShooter}
        linesFor={(shooter, heading, room) => sidebarLines(view, shooter, heading, room)}
      />
      <ArenaText
        arena={arena}
        {...headingOf(view)}
        status={asking ?? showing ?? statusLine(view, seat, aiming, width)}
        aside={key}
        log={logLines(view, width, height, props.tips)}
        notice={[...hint, ...notice]}
      />
    </>
  );
}

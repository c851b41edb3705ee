import stringWidth from 'string-width';
import { formatCell, type Size } from '../../game/cell.js';
import { scoreOf } from '../../game/chart.js';
import { turnsLeft, volleySize } from '../../game/game.js';
import { other, type Seat } from '../../game/seat.js';
import {
  isAuditDue,
  isComputerToFire,
  seatToAct,
  soleHuman,
  type MatchView,
} from '../../match/view.js';
import { describeOutcome } from '../../text/battle.js';
import { fitColumns, padColumns } from '../../text/columns.js';
import { describeRematchOffer, describeVerdict, describeWait } from '../../text/network.js';
import { count } from '../../text/words.js';
import { flowed, wrapped } from '../components/lines.js';
import { badge, colorOf, paint, strong } from '../look/paint.js';
import { focusOf, type Aiming } from './aiming.js';
import { lastVolley } from './battle-log.js';
import { fleetLines, type KnownFleet } from './fleet-list.js';

/** Whose turn it is and where the cursor points; at the end, who won and why. */
export function statusLine(view: MatchView, seat: Seat, aiming: Aiming, width: number): string {
  const { game, players } = view;
  if (game.outcome) {
    const { winner } = game.outcome;
    const result = describeOutcome(view);
    const banner = stringWidth(result) + 8 > width ? result : `◆  ${result}  ◆`;
    const margin = ' '.repeat(Math.max(0, (width - stringWidth(banner)) / 2));
    return badge(padColumns(margin + banner, width), winner === null ? 'accent' : colorOf(winner));
  }
  const at = strong(formatCell(focusOf(aiming, seat).cell), 'accent');
  const aim = `  ${aiming.inspecting ? 'Looking at' : 'Aim'}: ${at}`;
  // On a narrow terminal the name gives way, not the aim.
  const name = fitColumns(players[game.turn].name, Math.max(8, width - 32));
  if (isComputerToFire(view)) return `${strong(name, colorOf(game.turn))} is aiming…`;
  if (seatToAct(view) === null) return describeWait(view) + aim;
  const marked = `${aiming.marks.length} of ${volleySize(game, seat)} marked`;
  const salvo = game.rules.shots === 'salvo' ? ` · ${marked}` : '';
  return badge(` ${name} to fire `, colorOf(seat)) + aim.slice(1) + salvo;
}

export function promptLine(prompt: string, positions: number): string {
  const wanted = positions === 1 ? 'at' : `(${positions} positions) at`;
  return `${strong(`Launch torpedo ${wanted}:`, 'accent')} ${prompt.slice(-40)}${strong('_', 'accent')}`;
}

export function turnsLine({ game }: MatchView, seat: Seat): string {
  const turns = turnsLeft(game, seat);
  return turns === null ? '' : `${count(turns, 'turn')} left`;
}

export function scoreLine(view: MatchView, shooter: Seat): string {
  const { hits, sunk } = scoreOf(view.game.charts[shooter]);
  const last = lastVolley(view, shooter);
  return [count(hits, 'hit'), `${sunk} sunk`, ...(last ? [last] : [])].join(' · ');
}

/** What a network game adds to its result. */
export function epilogue(view: MatchView, width: number): string[] {
  const { remote, players } = view;
  if (!remote?.verdict) return [];
  if (isAuditDue(view)) return wrapped('Checking the other fleet…', width, 'dim');
  const ink = remote.verdict.kind === 'verified' ? 'good' : 'bad';
  const rematch = remote.rematch === 'asked' ? describeWait(view) : describeRematchOffer(players);
  return [
    ...wrapped(describeVerdict(players, remote.verdict), width, ink),
    ...wrapped(remote.rematch ? rematch : '', width, { ink: 'accent', bold: true }),
  ];
}

/** The fleet that this player fires at. */
export function targetFleet({ game, fleets, players }: MatchView, shooter: Seat): KnownFleet {
  return {
    rules: game.rules,
    fleet: fleets[other(shooter)],
    chart: game.charts[shooter],
    showsNamedHits: soleHuman(players) !== null,
  };
}

/** One player's half of the sidebar. `heading` points at the grid that they fire at. */
export function sidebarLines(
  view: MatchView,
  shooter: Seat,
  heading: string,
  room: Size,
): string[] {
  const { hits, sunk } = scoreOf(view.game.charts[shooter]);
  const acting = view.game.turn === shooter && !view.game.outcome;
  const score = [count(hits, 'hit'), `${sunk} sunk`];
  const roomy = room.height >= 9;
  const lines = [
    acting ? badge(heading, colorOf(shooter)) : strong(heading, colorOf(shooter)),
    ...(roomy ? score : flowed(score, room.width)),
    turnsLine(view, shooter),
    paint(lastVolley(view, shooter), 'dim'),
    roomy ? paint('To sink:', 'dim') : '',
  ].filter(Boolean);
  const height = room.height - lines.length - Number(roomy);
  return [...lines, ...fleetLines(targetFleet(view, shooter), { ...room, height })];
}

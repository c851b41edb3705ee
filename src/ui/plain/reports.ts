import type { Odds } from '../../ai/odds.js';
import { indexOf } from '../../game/cell.js';
import { isSunk, markAt, type Chart } from '../../game/chart.js';
import type { Draft } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import { other, type Pair, type Seat } from '../../game/seat.js';
import { cellsOf, formatShip } from '../../game/ship.js';
import type { Settings } from '../../session/settings.js';
import { describeScore, listShot, type GameAndPlayers } from '../../text/battle.js';
import { describeChart } from '../../text/chart.js';
import { describeOdds } from '../../text/coach/reasons.js';
import { BOARD_MARKS, heatLevel, textGrid } from '../../text/grids.js';
import { shipName } from '../../text/refusals.js';
import { count } from '../../text/words.js';

type GameWithFleets = GameAndPlayers & { readonly fleets: Pair<Draft> };

export function scoresReport(state: GameAndPlayers, seat: Seat): string[] {
  const { game, players } = state;
  return [
    `Scores for ${players[seat].name}: ${describeScore(state, seat)}.`,
    ...game.charts[seat].shots.map((shot, order) => listShot(game, shot, order)),
  ];
}

export function boardReport(
  { game, players }: GameAndPlayers,
  seat: Seat,
  { brief, letters }: Settings,
): string[] {
  if (brief)
    return [`${players[seat].name}'s shots. ${describeChart(game.rules, game.charts[seat])}`];
  return [
    `Board of ${players[seat].name}'s shots: x is a hit, 0 a miss.`,
    ...textGrid(
      game.rules,
      (cell) => BOARD_MARKS[markAt(game.rules, game.charts[seat], cell)],
      letters,
    ),
  ];
}

export function fleetReport({ game, players, fleets }: GameWithFleets, seat: Seat): string {
  const chart = game.charts[other(seat)];
  const ships = fleets[seat].map((ship, index) => {
    const name = shipName(game.rules, index);
    if (!ship) return `${name} ${game.outcome ? 'not revealed' : 'not placed'}`;
    const hits = cellsOf(ship).filter((cell) => markAt(game.rules, chart, cell) === 'hit').length;
    const state = isSunk(chart, index) ? ' (sunk)' : hits > 0 ? ` (${count(hits, 'hit')})` : '';
    return `${name} ${formatShip(ship)}${state}`;
  });
  return `${players[seat].name}'s fleet: ${ships.join(', ')}.`;
}

export function heatReport(
  rules: Rules,
  chart: Chart,
  odds: Odds,
  { brief, letters }: Settings,
): string[] {
  if (brief) return [describeOdds(rules, odds)];
  const largest = Math.max(...odds.chances);
  return [
    'Where ships are likely, from 1 (least) to 9 (most); x is a hit, o a miss:',
    ...textGrid(
      rules,
      (cell) => {
        const mark = markAt(rules, chart, cell);
        const level = heatLevel(odds.chances[indexOf(rules, cell)] ?? 0, largest);
        return ` ${mark === 'unknown' ? level || '.' : mark === 'miss' ? 'o' : 'x'} `;
      },
      letters,
    ),
    describeOdds(rules, odds),
  ];
}

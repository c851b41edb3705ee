import { formatCell } from '../game/cell.js';
import { scoreOf } from '../game/chart.js';
import type { Shot } from '../game/events.js';
import { turnsLeft, type GameState, type Volley } from '../game/game.js';
import { isComputer, isAtKeyboard, type Player } from '../game/player.js';
import type { Rules } from '../game/rules.js';
import { other, type Pair, type Seat } from '../game/seat.js';
import { formatShip } from '../game/ship.js';
import { soleKeyboardSeat } from '../session/match/view.js';
import { namesakes, shipName } from './refusals.js';
import { summarizeUse } from './weapons.js';
import { allOf, count, percent } from './words.js';

/** What the sentences need of a game, whether it is running or saved. */
export interface GameAndPlayers {
  readonly players: Pair<Player>;
  readonly game: GameState;
}

export const MENU = ['1 launch torpedo', '2 scores', '3 boards', '4 quit'] as const;

export const OVERTAKEN =
  'Another copy of this game moved first. That move stands, and this copy has caught up.';

function playerTitle(player: Player): string {
  return isComputer(player) ? `${player.name} (${player.level})` : player.name;
}

export function versus(players: Pair<Player>): string {
  return players.map(playerTitle).join(' vs ');
}

/** A named hit tells the computer which of two like ships it struck, so it tells a person too. */
function struckShip(rules: Rules, index: number): string {
  const name = shipName(rules, index);
  const alike = namesakes(rules, index);
  const isUnclear = rules.nameHits && alike.length > 1 && rules.fleet[index]?.length !== 1;
  return isUnclear ? `${name} #${alike.indexOf(index) + 1}` : name;
}

export function describeShot(
  { players, game }: GameAndPlayers,
  seat: Seat,
  shot: Shot,
  at = formatCell(shot.cell),
): string {
  const fired = `${players[seat].name} fires at ${at}:`;
  if (shot.result === 'miss') return `${fired} miss.`;
  const named = shot.ship === undefined ? '' : ` (${struckShip(game.rules, shot.ship)})`;
  const sinking = isAtKeyboard(players[seat]) ? ' You sank a ship!' : ' They sank your ship!';
  return `${fired} hit.${shot.result === 'sunk' ? sinking : ''}${named}`;
}

/** Comes before the shots of a weapon. Empty for any other move. */
export function describeUse({ players }: GameAndPlayers, { seat, weapon }: Volley): string[] {
  return weapon ? [`${players[seat].name} uses a ${weapon}.`] : [];
}

/** A volley in few words: its misses share the first sentence. */
export function describeVolley(
  state: GameAndPlayers,
  seat: Seat,
  shots: readonly Shot[],
): string[] {
  const misses = shots.filter(({ result }) => result === 'miss');
  const cells = misses.map(({ cell }) => formatCell(cell)).join(', ');
  return [
    ...misses.slice(0, 1).map((miss) => describeShot(state, seat, miss, cells)),
    ...shots.filter((shot) => !misses.includes(shot)).map((hit) => describeShot(state, seat, hit)),
  ];
}

/** A volley as one entry of a log. A weapon's shots are counted, and only those that name a ship are told. */
export function describeEntry(state: GameAndPlayers, volley: Volley): string {
  const { seat, weapon, shots } = volley;
  const player = state.players[seat];
  const told = shots.filter((shot) => !weapon || 'ship' in shot);
  const wrecks = shots.flatMap((shot) =>
    shot.result === 'sunk' && shot.wreck && !isAtKeyboard(player)
      ? `It lay at ${formatShip(shot.wreck)}.`
      : [],
  );
  const tally = weapon ? [summarizeUse(player.name, volley)] : [];
  const sentences =
    shots.length > 1 && !weapon ? describeSalvo(state, volley) : describeVolley(state, seat, told);
  return [...tally, ...sentences, ...wrecks].join(' ');
}

function describeSalvo({ players, game }: GameAndPlayers, { seat, shots }: Volley): string[] {
  const sunk = shots.flatMap((shot) =>
    shot.result === 'sunk' ? shipName(game.rules, shot.ship) : [],
  );
  const named = (shot: Shot): string =>
    shot.result === 'hit' && shot.ship !== undefined
      ? ` (${struckShip(game.rules, shot.ship)})`
      : '';
  const listed = shots.map((shot) => `${cellAndResult(shot)}${named(shot)}`).join(', ');
  const sinking = sunk.length > 0 ? [`That sank the ${allOf(sunk)}!`] : [];
  return [`${players[seat].name} fires: ${listed}.`, ...sinking];
}

export function cellAndResult({ cell, result }: Shot): string {
  return `${formatCell(cell)} ${result}`;
}

/** A player's turns left, hits and sinkings, each in a few words. Of a fleet, they are its losses. */
export function scorePhrases(game: GameState, seat: Seat, asLosses = false): string[] {
  const { hits, sunk } = scoreOf(game.charts[seat]);
  const turns = turnsLeft(game, seat);
  const last = game.volleys.findLast((volley) => volley.seat === seat)?.shots ?? [];
  const struck = last.filter((shot) => shot.result !== 'miss').length;
  return [
    ...(turns === null ? [] : [`${count(turns, 'turn')} left`]),
    count(hits, 'hit') + (asLosses ? ' taken' : ''),
    `${sunk} ${asLosses ? 'lost' : 'sunk'}`,
    ...(last.length > 1 ? [`${struck} of ${last.length} hit`] : last.map(cellAndResult)),
  ];
}

/** Follows a sinking, and says whose ship it was and, if the answer showed it, where it lay. */
export function describeWreck(
  { players, game }: GameAndPlayers,
  seat: Seat,
  shot: Shot & { result: 'sunk' },
): string {
  const owner =
    soleKeyboardSeat(players) === other(seat) ? 'Your' : `${players[other(seat)].name}'s`;
  const where = shot.wreck ? ` at ${formatShip(shot.wreck)}` : '';
  return `${owner} ${shipName(game.rules, shot.ship)} went down${where}.`;
}

export function describeOutcome({ players, game }: GameAndPlayers): string {
  const { outcome, charts } = game;
  if (!outcome) return '';
  const hits = (seat: Seat): number => scoreOf(charts[seat]).hits;
  if (outcome.winner === null) return `A draw: ${count(hits(0), 'hit')} each.`;
  const loser = other(outcome.winner);
  const { name } = players[loser];
  const why = {
    'fleet-sunk': `${name}'s fleet is sunk`,
    resigned: `${name} resigned`,
    'out-of-turns': `${name} ran out of turns`,
    'most-hits': `${count(hits(outcome.winner), 'hit')} to ${hits(loser)}`,
    disqualified: `${name} cheated`,
  }[outcome.reason];
  return `${players[outcome.winner].name} wins: ${why}.`;
}

export function scoreParts({ game }: GameAndPlayers, seat: Seat): string[] {
  const { shots, hits, misses, sunk } = scoreOf(game.charts[seat]);
  const turns = turnsLeft(game, seat);
  return [
    count(hits, 'hit'),
    count(misses, 'miss', 'misses'),
    ...(shots > 0 ? [`accuracy ${percent(hits / shots)}`] : []),
    `${sunk} of ${count(game.rules.fleet.length, 'ship')} sunk`,
    ...(turns === null ? [] : [`${count(turns, 'turn')} left`]),
  ];
}

export function describeScore(state: GameAndPlayers, seat: Seat): string {
  return scoreParts(state, seat).join(', ');
}

/** A line of the scores, as `1. B7 miss`. */
export function listShot({ rules }: GameState, shot: Shot, order: number): string {
  const line = `${order + 1}. ${formatCell(shot.cell)} ${shot.result === 'miss' ? 'miss' : 'hit'}`;
  if (shot.result === 'miss' || shot.ship === undefined) return line;
  return `${line} (${shot.result === 'sunk' ? 'sank ' : ''}${struckShip(rules, shot.ship)})`;
}

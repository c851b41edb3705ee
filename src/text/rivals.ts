import type { Player } from '../game/player.js';
import { other, type Pair } from '../game/seat.js';
import { seriesBetween, type Series } from '../session/rivals.js';
import type { GameSummary } from '../session/summary.js';
import { count } from './words.js';

export const NO_RIVALS =
  'No rival yet. Finish a game against a person with a name, and the series shows here.';

function describeSeries({ names, wins }: Series): string {
  if (wins[0] === wins[1]) return `${names[0]} and ${names[1]} are level at ${wins.join('-')}.`;
  const leader = wins[0] > wins[1] ? 0 : 1;
  const trailer = other(leader);
  return `${names[leader]} leads ${names[trailer]} ${wins[leader]}-${wins[trailer]}.`;
}

/** With the draws, which the score leaves out. */
export function describeRivalry(series: Series): string {
  const { draws } = series;
  return describeSeries(series) + (draws > 0 ? ` ${count(draws, 'game')} drawn.` : '');
}

/** What a result says of the series, or null unless the opponent is a person with a name. */
export function seriesLine(games: readonly GameSummary[], players: Pair<Player>): string | null {
  const series = seriesBetween(games, players);
  return series && describeSeries(series);
}

import { tryOf, type GameSummary, type SaveSummary } from '../record/summary.js';
import { gameKind } from '../game/player.js';
import { versus } from './battle.js';
import { dailyTitle, describeTry } from './daily.js';
import { rulesTitle } from './rules.js';
import { count } from './words.js';

export const NO_SAVES = 'There is no saved game yet.';
export const NO_REPLAYS = 'There is no finished game to replay yet.';

export function describeDeletion(id: string): string {
  return `Delete game ${id} for good? It leaves the stats too.`;
}

export function statusOf(save: SaveSummary): GameSummary['status'] | 'damaged' {
  return 'damage' in save ? 'damaged' : save.status;
}

function describeProgress({ status, turn, outcome, players, shots, verdict }: GameSummary): string {
  if (!outcome) return status === 'placing' ? 'placing ships' : `turn ${turn}`;
  const result = outcome.winner === null ? 'drawn' : `${players[outcome.winner].name} won`;
  const note = verdict?.kind === 'unrevealed' ? ', unverified' : '';
  const length = shots.some(Boolean) ? ` in ${count(turn, 'turn')}` : '';
  return `${result}${length}${note}`;
}

function describeShotsAdvised({ outcome, shots }: GameSummary): string {
  const how = !outcome ? '' : outcome.winner === 0 ? 'all sunk in ' : 'ended after ';
  return `${how}${count(shots[0], 'shot')}`;
}

/** Who plays, or for a game that is played alone, what it is. */
export function titleOf({ players, daily }: GameSummary): string {
  if (daily) return `Daily ${dailyTitle(daily)}`;
  return gameKind(players) === 'advice' ? 'Advice' : versus(players);
}

/** Who, which rules and how far. */
export function describeListing(save: SaveSummary): string {
  if ('damage' in save) return save.damage;
  const daily = tryOf(save);
  if (daily) return `${titleOf(save)}, ${describeTry(daily).toLowerCase()}`;
  const progress = gameKind(save.players) === 'advice' ? describeShotsAdvised : describeProgress;
  return `${titleOf(save)}, ${rulesTitle(save.rules)}, ${progress(save)}`;
}

/** Local time, to the minute. */
export function formatMoment(iso: string): string {
  const moment = new Date(iso);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

import type { GameSummary, SaveSummary } from '../session/summary.js';
import { MODE_TEXT } from './modes/table.js';
import { rulesTitle } from './rules.js';

export const NO_SAVES = 'There is no saved game yet.';
export const NO_REPLAYS = 'There is no finished game to replay yet.';

/** `games` are all that count, as far as they have been read. */
export function describeDeletion(save: SaveSummary, games: readonly GameSummary[]): string {
  const warning = 'damage' in save ? null : MODE_TEXT[save.mode].deletionWarning?.(save, games);
  const question = `Delete game ${save.id} for good? It leaves the stats too.`;
  return warning ? `${warning} ${question}` : question;
}

export function statusOf(save: SaveSummary): GameSummary['status'] | 'damaged' {
  return 'damage' in save ? 'damaged' : save.status;
}

export function titleOf(save: GameSummary): string {
  return MODE_TEXT[save.mode].title(save);
}

export function rulesOfSave({ mode, rules }: Pick<GameSummary, 'mode' | 'rules'>): string {
  return MODE_TEXT[mode].rulesName ?? rulesTitle(rules);
}

/** Who, which rules and how far. */
export function describeListing(save: SaveSummary): string {
  if ('damage' in save) return save.damage;
  const copy = save.copyOf ? `; not counted, as ${save.copyOf} is the same game` : '';
  return `${titleOf(save)}, ${MODE_TEXT[save.mode].progress(save)}${copy}`;
}

/** Local time, to the minute. */
export function formatMoment(iso: string): string {
  const moment = new Date(iso);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

import * as z from 'zod/mini';
import type { GameState } from '../../game/game.js';
import { isComputer, isAtKeyboard, isRemote } from '../../game/player.js';
import { ADVICE_SAVE } from './advice/save.js';
import { CAMPAIGN_SAVE } from './campaign/save.js';
import { CHALLENGE_SAVE } from './challenge/save.js';
import { DAILY_SAVE } from './daily/save.js';
import type { CommonSave, ModeSave } from './mode-save.js';
import { VOYAGE_SAVE } from './voyage/save.js';

/** A battle stores nothing but what every mode does. */
const BATTLE_SAVE: ModeSave<undefined> = {
  schema: z.undefined(),
  seats: ({ players }) =>
    players.some(isAtKeyboard) &&
    players.every((one) => isAtKeyboard(one) || isComputer(one) || isRemote(one)),
};

/** Every mode, by the name that saves and `list --json` call its `kind`. */
const SAVES = {
  battle: BATTLE_SAVE,
  daily: DAILY_SAVE,
  advice: ADVICE_SAVE,
  campaign: CAMPAIGN_SAVE,
  challenge: CHALLENGE_SAVE,
  voyage: VOYAGE_SAVE,
};

export type ModeName = keyof typeof SAVES;

export const MODE_NAMES = Object.keys(SAVES) as ModeName[];

export const MODE_SAVES: Record<ModeName, ModeSave<unknown, unknown>> = SAVES;

type TypesOf<Save> = Save extends ModeSave<infer Part, infer Shown> ? [Part, Shown] : never;

/** A game's mode, and under the mode's name its part of the save. */
export type ModeParts = { readonly mode: ModeName } & {
  readonly [Name in ModeName]?: TypesOf<(typeof SAVES)[Name]>[0];
};

/** A game's mode, and under the mode's name what may be shown of its part. */
export type ModeShown = { readonly mode: ModeName } & {
  readonly [Name in ModeName]?: TypesOf<(typeof SAVES)[Name]>[1];
};

export function shownOf(save: ModeParts & CommonSave, game: GameState): ModeShown {
  const { mode } = save;
  const shown = MODE_SAVES[mode].shown?.(save[mode], game, save);
  return shown === undefined ? { mode } : { mode, [mode]: shown };
}

import { UNNAMED } from '../game/player.js';

export const THEMES = ['dark', 'light', 'colorblind'] as const;
export const KEY_SCHEMES = ['columns', 'vi'] as const;
export const LETTER_SIDES = ['columns', 'rows'] as const;

export type ThemeName = (typeof THEMES)[number];

/** What the letters label on a drawn grid. It turns the picture, and with it words such as `down`. */
export type Letters = (typeof LETTER_SIDES)[number];

const DEFAULTS = {
  theme: 'dark' as ThemeName,
  color: true,
  ascii: false,
  mouse: true,
  animation: true,
  bell: false,
  /** The page's sounds. */
  sound: true,
  /** Whether `hard` studies the fleets of a player's earlier games. */
  learning: true,
  /** In battle, whether a letter starts a typed position, or is a shortcut as in vi. */
  keys: 'columns' as (typeof KEY_SCHEMES)[number],
  letters: 'columns' as Letters,
  /** Whether plain mode says as little as it can, for a screen reader. */
  brief: false,
  /** For online games, a transit relay's `HOST:PORT` as it was typed. Empty means none. */
  relay: '',
  /** The web address of the game's HTML file, as it was typed. Challenges are then links to it. */
  page: '',
  /** The person at this keyboard, in every mode. Empty until they give it. */
  name: '',
  /** Whether they have been asked for it, which happens once. */
  nameOffered: false,
  /** What was last entered in a form that starts a game, by field. It never holds `name`. */
  setup: {} as Readonly<Record<string, string>>,
};

export type Settings = Readonly<typeof DEFAULTS>;

export const DEFAULT_SETTINGS: Settings = DEFAULTS;

/** What to call the person at this keyboard, unless a flag or a form says otherwise. */
export function ownName({ name }: Settings): string {
  return name || UNNAMED[0];
}

export interface SettingsStore {
  current(): Settings;
  /** Only those that the player has set: no default, and no flag of this run. */
  stored(): Partial<Settings>;
  /** Takes effect at once. Returns a sentence if the change could not be remembered. */
  change(changes: Partial<Settings>): string | null;
}

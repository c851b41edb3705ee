import { UNNAMED } from '../game/player.js';

export const THEMES = ['dark', 'light', 'colorblind'] as const;
export const KEY_SCHEMES = ['columns', 'vi'] as const;
export const LETTER_SIDES = ['columns', 'rows'] as const;

export type ThemeName = (typeof THEMES)[number];

/** What the letters label on a drawn grid. It turns the picture, and with it words such as `down`. */
export type Letters = (typeof LETTER_SIDES)[number];

export interface Settings {
  readonly theme: ThemeName;
  readonly color: boolean;
  readonly ascii: boolean;
  readonly mouse: boolean;
  readonly animation: boolean;
  readonly bell: boolean;
  /** The page's sounds. */
  readonly sound: boolean;
  /** Whether `hard` studies the fleets of a player's earlier games. */
  readonly learning: boolean;
  /** In battle, whether a letter starts a typed position, or is a shortcut as in vi. */
  readonly keys: (typeof KEY_SCHEMES)[number];
  readonly letters: Letters;
  /** Whether plain mode says as little as it can, for a screen reader. */
  readonly brief: boolean;
  /** For online games, a transit relay's `HOST:PORT` as it was typed. Empty means none. */
  readonly relay: string;
  /** The web address of the game's HTML file, as it was typed. Challenges are then links to it. */
  readonly page: string;
  /** The person at this keyboard, in every mode. Empty until they give it. */
  readonly name: string;
  /** Whether they have been asked for it, which happens once. */
  readonly nameOffered: boolean;
  /** What was last entered in a form that starts a game, by field. It never holds `name`. */
  readonly setup: Readonly<Record<string, string>>;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'dark',
  color: true,
  ascii: false,
  mouse: true,
  animation: true,
  bell: false,
  sound: true,
  learning: true,
  keys: 'columns',
  letters: 'columns',
  brief: false,
  relay: '',
  page: '',
  name: '',
  nameOffered: false,
  setup: {},
};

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

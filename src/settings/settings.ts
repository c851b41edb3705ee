export const THEMES = ['dark', 'light', 'colorblind'] as const;

export type ThemeName = (typeof THEMES)[number];

export interface Settings {
  readonly theme: ThemeName;
  readonly color: boolean;
  readonly ascii: boolean;
  readonly mouse: boolean;
  readonly animation: boolean;
  readonly bell: boolean;
  /** Whether `hard` studies the fleets of a player's earlier games. */
  readonly learning: boolean;
  /** What was last entered in set-up, by field. */
  readonly setup: Readonly<Record<string, string>>;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'dark',
  color: true,
  ascii: false,
  mouse: true,
  animation: true,
  bell: false,
  learning: true,
  setup: {},
};

export interface SettingsStore {
  current(): Settings;
  /** Takes effect at once. Returns a sentence if the change could not be remembered. */
  change(changes: Partial<Settings>): string | null;
}

import type { RunJob } from '../jobs.js';
import { Match } from '../match/match.js';
import { Autosave } from '../match/autosave.js';
import type { SettingsStore } from '../settings.js';
import type { GameStore } from '../store.js';
import type { GameSummary, SaveIndex } from '../summary.js';

/** What a mode has to work with. */
export interface Services {
  readonly store: GameStore;
  readonly settings: SettingsStore;
  readonly runJob: RunJob;
}

/** What every mode does with a saved game. Each has ways of its own to deal a new one. */
export interface Mode {
  /** Puts an agent in each seat. */
  seat(autosave: Autosave, saves: SaveIndex): Match;
  /** Why this save may not be deleted just now, if it may not. */
  whyKept?(save: GameSummary, saves: SaveIndex): string | null;
}

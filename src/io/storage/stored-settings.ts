import { LowSync, type SyncAdapter } from 'lowdb';
import * as z from 'zod/mini';
import { isGivenName } from '../../game/player.js';
import {
  DEFAULT_SETTINGS,
  KEY_SCHEMES,
  LETTER_SIDES,
  THEMES,
  type Settings,
  type SettingsStore,
} from '../../session/settings.js';
import { cleanName } from '../../text/names.js';
import { printable } from '../../text/printable.js';
import { readThrough } from './json-store.js';
import { DamagedFile, refuseOversized } from './json-text.js';

const FORMAT_VERSION = 1;

const textSchema = z.pipe(z.string(), z.transform(printable));

const SCHEMAS: { readonly [Key in keyof Settings]: z.ZodMiniType<Settings[Key]> } = {
  theme: z.enum(THEMES),
  color: z.boolean(),
  ascii: z.boolean(),
  mouse: z.boolean(),
  animation: z.boolean(),
  bell: z.boolean(),
  sound: z.boolean(),
  learning: z.boolean(),
  keys: z.enum(KEY_SCHEMES),
  letters: z.enum(LETTER_SIDES),
  brief: z.boolean(),
  relay: textSchema,
  page: textSchema,
  name: z.pipe(
    z.string(),
    z.transform((text) => cleanName(text, '')),
  ),
  nameOffered: z.boolean(),
  setup: z.record(z.string(), textSchema),
};

type Stored = Readonly<Record<string, unknown>>;

/** Each setting stands alone, so one bad value costs no other. */
export function settingsIn(stored: Stored): { settings: Partial<Settings>; refused: string[] } {
  const parsed = Object.entries(SCHEMAS)
    .filter(([key]) => key in stored)
    .map(([key, schema]) => [key, schema.safeParse(stored[key]).data] as const);
  return {
    settings: Object.fromEntries(parsed.filter(([, value]) => value !== undefined)),
    refused: parsed.filter(([, value]) => value === undefined).map(([key]) => key),
  };
}

/** Before version 4, a name that was typed into a form was kept only among the last choices. */
function withNameMoved(stored: Stored): Stored {
  const setup = SCHEMAS.setup.safeParse(stored.setup).data;
  if (!setup) return stored;
  const { name1 = '', guest = '', ...choices } = setup;
  const name = [name1, guest].map((typed) => cleanName(typed, '')).find(isGivenName);
  return { ...stored, setup: choices, ...(name && !stored.name && { name }) };
}

interface Place {
  /** What to call it in a sentence. */
  readonly name: string;
  readonly describeError: (error: unknown) => string;
}

/** The settings, through any lowdb adapter. `overrides` come from flags, and last for this run only. */
export class StoredSettings implements SettingsStore {
  /** What the file holds that could not be used. A game starts all the same, on the defaults. */
  readonly problem: string | null = null;

  private settings: Settings;
  private chosen: Partial<Settings>;

  constructor(
    private readonly adapter: SyncAdapter<object>,
    private readonly place: Place,
    overrides: Partial<Settings>,
  ) {
    let stored: Stored = {};
    try {
      stored = this.read();
    } catch (error) {
      // Where the folder is no folder there are no settings, and the saves will say so.
      if ((error as { code?: unknown }).code !== 'ENOTDIR')
        this.problem = `Settings ignored: ${this.describe(error)}`;
    }
    const { settings, refused } = settingsIn(stored);
    if (refused.length > 0) {
      this.problem = `${this.place.name} has a wrong value for ${refused.join(', ')}, so the default is used. Set it again.`;
    }
    this.chosen = settings;
    this.settings = { ...DEFAULT_SETTINGS, ...settings, ...overrides };
  }

  current(): Settings {
    return this.settings;
  }

  stored(): Partial<Settings> {
    return this.chosen;
  }

  /** Reads the file afresh, to keep what another copy or a later release has put there. */
  change(changes: Partial<Settings>): string | null {
    this.settings = { ...this.settings, ...changes };
    this.chosen = { ...this.chosen, ...changes };
    try {
      new LowSync(this.adapter, { version: FORMAT_VERSION, ...this.read(), ...changes }).write();
      return null;
    } catch (error) {
      return `Not remembered: ${this.describe(error)}`;
    }
  }

  private read(): Stored {
    const stored = refuseOversized(readThrough(this.adapter) ?? {}) as Stored;
    if ((stored.version ?? FORMAT_VERSION) === FORMAT_VERSION) return withNameMoved(stored);
    throw new DamagedFile('is of a newer or unknown format');
  }

  private describe(error: unknown): string {
    return error instanceof DamagedFile
      ? `${this.place.name} ${error.message}. Mend or delete it.`
      : `${this.place.name} cannot be used: ${this.place.describeError(error)}.`;
  }
}

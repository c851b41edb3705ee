import { join } from 'node:path';
import { LowSync } from 'lowdb';
import * as z from 'zod/mini';
import { DEFAULT_SETTINGS, THEMES, type Settings, type SettingsStore } from '../match/settings.js';
import { printable } from '../text/names.js';
import { describeSchemaIssue } from '../text/schema-issue.js';
import { describeFileError } from './file-errors.js';
import { DamagedFile, JsonFile } from './json-file.js';

const FORMAT_VERSION = 1;

// Loose, so that a setting from a later release is kept.
const settingsSchema = z.partial(
  z.looseObject({
    version: z.literal(FORMAT_VERSION),
    theme: z.enum(THEMES),
    color: z.boolean(),
    ascii: z.boolean(),
    mouse: z.boolean(),
    animation: z.boolean(),
    bell: z.boolean(),
    learning: z.boolean(),
    setup: z.record(z.string(), z.pipe(z.string(), z.transform(printable))),
  }),
);

/** The settings, beside the saves. `overrides` come from flags, and last for this run only. */
export class SettingsFile implements SettingsStore {
  private readonly path: string;
  private readonly db: LowSync<object>;
  private settings: Settings;

  constructor(folder: string, overrides: Partial<Settings>) {
    this.path = join(folder, '.settings.json');
    this.db = new LowSync<object>(new JsonFile(this.path), {});
    let stored: Partial<Settings> = {};
    // A game starts whatever state the file is in; a change of setting names the problem.
    this.attempt(() => (stored = this.read()));
    this.settings = { ...DEFAULT_SETTINGS, ...stored, ...overrides };
  }

  current(): Settings {
    return this.settings;
  }

  change(changes: Partial<Settings>): string | null {
    this.settings = { ...this.settings, ...changes };
    return this.attempt(() => {
      this.db.data = { version: FORMAT_VERSION, ...this.read(), ...changes };
      this.db.write();
    });
  }

  private read(): Partial<Settings> {
    this.db.data = {};
    this.db.read();
    const parsed = settingsSchema.safeParse(this.db.data);
    if (parsed.success) return parsed.data;
    throw new DamagedFile(`is damaged (${describeSchemaIssue(parsed.error)})`);
  }

  private attempt(step: () => void): string | null {
    try {
      step();
      return null;
    } catch (error) {
      const path = printable(this.path);
      return error instanceof DamagedFile
        ? `Not remembered: ${path} ${error.message}. Mend or delete it.`
        : `Not remembered in ${path}: ${describeFileError(error)}.`;
    }
  }
}

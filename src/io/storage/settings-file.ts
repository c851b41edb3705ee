import { join } from 'node:path';
import type { Settings } from '../../session/settings.js';
import { printable } from '../../text/printable.js';
import { describeFileError } from './file-errors.js';
import { JsonFile } from './json-file.js';
import { StoredSettings } from './stored-settings.js';

/** The settings, beside the saves. */
export class SettingsFile extends StoredSettings {
  constructor(folder: string, overrides: Partial<Settings>) {
    const path = join(folder, '.settings.json');
    super(
      new JsonFile(path),
      { name: printable(path), describeError: describeFileError },
      overrides,
    );
  }
}

import fs from 'node:fs';
import type { SyncAdapter } from 'lowdb';
import { DamagedFile, formatJson, MEGABYTE, parseJson } from './json-text.js';
import { replaceFile, type ReplaceOptions } from './replace-file.js';

interface JsonFileOptions extends ReplaceOptions {
  readonly mostMegabytes?: number;
}

/** A lowdb adapter whose writes are durable, atomic and safe between processes; lowdb's own are not. */
export class JsonFile implements SyncAdapter<object> {
  constructor(
    private readonly path: string,
    private readonly options: JsonFileOptions = {},
  ) {}

  read(): object | null {
    const { mostMegabytes = 1 } = this.options;
    const stats = fs.statSync(this.path, { throwIfNoEntry: false });
    if (!stats) return null;
    // Opening a pipe would never return.
    if (!stats.isFile()) throw new DamagedFile('is not a regular file');
    if (stats.size > mostMegabytes * MEGABYTE) throw new DamagedFile(`is over ${mostMegabytes} MB`);
    return parseJson(fs.readFileSync(this.path));
  }

  write(data: object): void {
    replaceFile(this.path, () => [formatJson(data)], this.options);
  }
}

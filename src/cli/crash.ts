import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { printable } from '../text/printable.js';

/** A line of a stack that points into a bundle: `at name (FILE.js:LINE:COLUMN)`, or the place alone. */
const FRAME = /^( +at )(?:async )?(?:[^(/\\\n]* \()?(.+\.js):(\d+):(\d+)\)?/gm;

/** The build leaves a map beside each bundle, the workers' included. */
function sourceMapOf(bundle: string): SourceMap | null {
  try {
    const path = resolve(fileURLToPath(new URL('.', import.meta.url)), `${bundle}.map`);
    return new SourceMap(JSON.parse(readFileSync(path, 'utf8')) as SourceMapPayload);
  } catch {
    return null;
  }
}

/** The functions' names are left out, as the build has shortened them. */
function withSourcePlaces(stack: string): string {
  const maps = new Map<string, SourceMap | null>();
  return stack.replace(FRAME, (frame, at: string, file: string, line: string, column: string) => {
    if (!maps.has(file)) maps.set(file, sourceMapOf(file));
    const place = maps.get(file)?.findEntry(Number(line) - 1, Number(column) - 1);
    if (!place || !('originalSource' in place)) return frame;
    const source = place.originalSource.replace(/^(\.\.\/)+/, '');
    return `${at}${source}:${place.originalLine + 1}:${place.originalColumn + 1}`;
  });
}

let advice: string[] = [];

/** For a command that has something to say about carrying on, should it crash. */
export function adviseAfterCrash(line: string): void {
  advice = [line];
}

/** Writes a report of an unexpected error, and returns the lines that say where it is. */
export function reportCrash(error: unknown): string[] {
  const report = [
    `Battleship ${manifest.version}, Node ${process.version}, ${process.platform} ${process.arch}`,
    new Date().toISOString(),
    '',
    ...withSourcePlaces(inspect(error)).split('\n').map(printable),
  ];
  try {
    const path = join(mkdtempSync(join(tmpdir(), 'battleship-crash-')), 'report.txt');
    writeFileSync(path, `${report.join('\n')}\n`);
    return [`A report is in ${printable(path)}`, ...advice];
  } catch {
    return ['A report could not be written, so here it is:', ...report, ...advice];
  }
}

import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Letters, Settings, ThemeName } from '../session/settings.js';
import { printable } from '../text/printable.js';
import { shellWord } from '../text/words.js';
import { Failure } from './errors.js';

/** The options that every command takes. */
export interface GlobalFlags {
  readonly saves?: string;
  readonly plain?: boolean;
  readonly brief?: boolean;
  readonly ascii?: boolean;
  readonly theme?: ThemeName;
  readonly keys?: Settings['keys'];
  readonly letters?: Letters;
  readonly color: boolean;
  readonly mouse: boolean;
  readonly animation: boolean;
}

// The bundle lies in `dist`, one below the package's root.
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

// The build puts the worker's bundle beside the program's.
export const JOB_WORKER = new URL('./job-worker.js', import.meta.url);

/** An installed package has no source. */
export function isClone(): boolean {
  return existsSync(join(ROOT, 'src')) && existsSync(join(ROOT, 'saves'));
}

const NO_DATA_FOLDER =
  'There is no home folder to save games in. Set HOME, or name one with --saves DIR.';

/** Where the system wants a program's data. */
function dataFolder(): string {
  // A relative one would scatter games over every folder that they were started from.
  for (const name of ['XDG_DATA_HOME', 'LOCALAPPDATA']) {
    if (!isAbsolute(process.env[name] ?? '')) delete process.env[name];
  }
  let folder: string;
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- With no home, loading it throws.
    const { default: envPaths } = require('env-paths') as typeof import('env-paths');
    folder = envPaths('battleship', { suffix: '' }).data;
  } catch {
    throw new Failure(NO_DATA_FOLDER);
  }
  if (!isAbsolute(folder)) throw new Failure(NO_DATA_FOLDER);
  return folder;
}

export function savesFolder(flags: GlobalFlags): string {
  const chosen = flags.saves ?? process.env.BATTLESHIP_SAVES;
  if (chosen) return resolve(chosen);
  return isClone() ? join(ROOT, 'saves') : dataFolder();
}

export function isPlain(flags: GlobalFlags): boolean {
  const { env, stdin, stdout } = process;
  return (
    flags.plain === true ||
    flags.brief === true ||
    env.TERM === 'dumb' ||
    !stdin.isTTY ||
    !stdout.isTTY
  );
}

export function settingOverrides(flags: GlobalFlags): Partial<Settings> {
  const { LC_ALL, LC_CTYPE, LANG, NO_COLOR } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return {
    ...(flags.theme && { theme: flags.theme }),
    ...(flags.brief !== undefined && { brief: flags.brief }),
    ...(flags.keys && { keys: flags.keys }),
    ...(flags.letters && { letters: flags.letters }),
    ...((flags.ascii || (locale && !/utf-?8/i.test(locale))) && { ascii: true }),
    ...((!flags.color || NO_COLOR) && { color: false }),
    ...(!flags.mouse && { mouse: false }),
    ...(!flags.animation && { animation: false }),
  };
}

function startingWords(): string {
  const { npm_lifecycle_event: npmScript, npm_config_user_agent: packageManager } = process.env;
  if (isClone() && process.argv[1]?.endsWith('start.js')) {
    return npmScript === 'start' ? 'npm start --' : 'node scripts/start.js';
  }
  // Under npx and the like the command is not installed, and `npx battleship` is another package.
  return packageManager ? `node ${shellWord(join(ROOT, 'dist', 'battleship.js'))}` : 'battleship';
}

/** The line that runs a command as this copy was started, with the same saves. */
export function ownCommandLine(flags: Partial<GlobalFlags>, words: string): string {
  const saves = flags.saves ? ` --saves ${shellWord(printable(flags.saves))}` : '';
  return `${startingWords()} ${words}${saves}${flags.brief ? ' --brief' : ''}`;
}

import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { fail, ok, type Result } from '../../game/result.js';

/** Empty where there is none, as for a container's unlisted user with no `HOME`. */
function homeFolder(): string {
  try {
    return homedir();
  } catch {
    return '';
  }
}

/**
 * Where the system wants a program's data. The env-paths library gives the same folders, but throws
 * on import when there is no home.
 */
export function dataFolder(
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform,
  home = homeFolder(),
): Result<string, string> {
  const places = {
    darwin: [join(home, 'Library', 'Application Support')],
    win32: [env.LOCALAPPDATA, join(home, 'AppData', 'Local')],
  }[platform as string] ?? [env.XDG_DATA_HOME, join(home, '.local', 'share')];
  // A relative one would scatter games over every folder that they were started from.
  const place = places.find((path) => path && isAbsolute(path));
  if (place) return ok(join(place, 'battleship', platform === 'win32' ? 'Data' : ''));
  return fail('There is no home folder to save games in. Set HOME, or name one with --saves DIR.');
}

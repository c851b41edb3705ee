import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ok, type Result } from '../game/result.js';
import { isClone, ROOT } from './environment.js';

export const DIST = join(ROOT, 'dist');
const PAGE = join(DIST, 'page.html');

/** A package comes with the page. A clone builds it only now, which keeps `npm start` quick. */
export async function readPage(): Promise<Result<string, string>> {
  if (!existsSync(PAGE) && isClone()) {
    const script = join(ROOT, 'scripts', 'page', 'build.js');
    const failure = await new Promise<string | null>((resolve) => {
      execFile(process.execPath, [script], (error, _, stderr) =>
        resolve(error && (stderr.trim() || error.message)),
      );
    });
    if (failure) return fail(`The page cannot be built:\n${failure}`);
  }
  if (existsSync(PAGE)) return ok(readFileSync(PAGE, 'utf8'));
  return fail('This copy of the game lacks the page. Install it again.');
}

/** Only a host's page may connect, and only to that host. The page knows by this whose it is. */
export async function readHostsPage(): Promise<Result<string, string>> {
  const page = await readPage();
  // Any visitor reads this, and a build's error names the host's files.
  if (!page.ok) return fail('The host lacks the page. Its command "page" says why.');
  return ok(page.value.replace("connect-src 'none'", "connect-src 'self'"));
}

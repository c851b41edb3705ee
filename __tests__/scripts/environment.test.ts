import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { cleanEnvironment } from '../../scripts/environment.js';

test.each(['BATTLESHIP_BOOTSTRAP', 'BATTLESHIP_PUBLIC_RELAY'])(
  '%s switches a public server off in a test, and in whatever it starts',
  (name) => {
    const seenByChild = (env?) =>
      execFileSync(process.execPath, ['-p', `process.env.${name}`], {
        env,
        encoding: 'utf8',
      }).trim();
    expect(process.env[name]).toBe('none');
    expect(seenByChild()).toBe('none');
    expect(seenByChild(cleanEnvironment())).toBe('none');
    expect(seenByChild(cleanEnvironment({ [name]: undefined }))).toBe('none');
  },
);

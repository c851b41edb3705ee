import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/dependencies.js';
import { run, scratchFolder } from '../support/program.js';

/** Runs the built program with a function of JavaScript's own broken, in every thread. */
function runBroken(broken: string, args: string[], temp = scratchFolder()) {
  const preload = join(scratchFolder(), 'broken.cjs');
  writeFileSync(preload, `${broken} = () => { throw new Error('boom'); };`);
  return run(['--saves', scratchFolder(), ...args], [], {
    NODE_OPTIONS: `--require ${JSON.stringify(preload)}`,
    TMPDIR: temp,
    TEMP: temp,
  });
}

/** The line of source that a stack names first. */
function lineNamedIn(report: string) {
  const [, file, line] = /^ +at (src\/\S+):(\d+):\d+$/m.exec(report)!;
  return readFileSync(join(ROOT, file), 'utf8').split('\n')[Number(line) - 1];
}

test.each([
  ['the program', 'console.log', ['list']],
  ['a worker', 'performance.now', ['bench', '--games', '1', '--level', 'easy']],
])('a crash in %s writes a report that names the line of source', async (where, broken, args) => {
  const guard = where === 'a worker' ? "if (!require('worker_threads').isMainThread) " : '';
  const { status, stderr } = await runBroken(guard + broken, args);

  expect(status).toBe(1);
  expect(stderr).toContain('unexpected error: boom');
  expect(stderr).not.toContain('resume');
  const report = readFileSync(/^A report is in (.*)$/m.exec(stderr)![1], 'utf8');
  expect(report).toContain(`Node ${process.version}`);
  expect(lineNamedIn(report)).toContain(broken);
  expect(report).not.toMatch(/(program-\w+|-worker)\.js/);
});

test('a report that cannot be written is shown instead', async () => {
  const { stderr } = await runBroken('console.log', ['list'], join(scratchFolder(), 'missing'));
  expect(lineNamedIn(stderr)).toContain('console.log');
});

test('a crash in a game says how to carry on', async () => {
  const { stderr } = await runBroken('console.log', ['new']);
  expect(stderr).toMatch(/Carry on with: battleship resume --saves \S+\n$/);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { run, scratchFolder } from '../../support/program.js';
import { hostPort } from './support/online.js';
import { SMALL_GAME } from './support/programs.js';
import { freeAddress, LOOPBACK } from './support/wire.js';

const CODE = 'ACDE'.repeat(5);

test('the setting is put in invitations, used for a bare code, and overridden by the flag', async () => {
  const [kept, other] = [await freeAddress(), await freeAddress()].map(hostPort);
  const saves = ['--saves', scratchFolder()];
  const set = await run(saves, ['settings relay nonsense', `settings relay ${kept}`]);
  expect(set.stdout).toContain('The relay "nonsense" is not a HOST:PORT, or none.');
  const host = (...flags) => run(['host', '--online', ...flags, ...saves]);

  expect((await host()).stdout).toContain(` --relay ${kept}\n`);
  expect((await host('--relay', other)).stdout).toContain(` --relay ${other}\n`);
  expect((await host('--relay', 'none')).stderr).toContain('turns the public network off');
  expect((await run(['join', CODE, ...saves])).stderr).toContain(`The relay ${kept} cannot`);
  const direct = await run(['host', '--listen', LOOPBACK, '--port', '0', ...saves]);
  expect(direct.stdout).not.toContain('relay');
});

test('a setting that is no address stops only an online game', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.settings.json'), '{ "version": 1, "relay": "half-typed" }');
  expect(await run(['host', '--online', '--saves', folder])).toMatchObject({
    status: 1,
    stderr:
      'The relay "half-typed" is not a HOST:PORT, or none. For the public one, write public. Change it in Settings.\n',
  });
  expect((await run(['new', ...SMALL_GAME, '--saves', folder], ['random'])).status).toBe(0);
  expect((await run(['resume', '--relay', 'none', '--saves', folder])).stderr).toMatch(
    /is not an online game: leave out --relay/,
  );
});

test.each([
  ['host --relay 127.0.0.1:1', /add --online/],
  ['host --online --port 0', /leave out --listen and --port/],
  ['host --online --relay 4001', /is not a HOST:PORT/],
  [`join 127.0.0.1:1 ${CODE} --relay 127.0.0.1:1`, /leave out --relay/],
])('%s is refused', async (words, message) => {
  const refusal = await run([...words.split(' '), '--saves', scratchFolder()]);
  expect(refusal).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

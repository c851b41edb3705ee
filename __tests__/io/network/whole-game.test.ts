import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { hostProgram, joinArgs, savePaths, savesIn, SMALL_GAME } from './support/programs.js';
import { Relay } from './support/relay.js';
import { FLEETS, SHOTS } from './support/sides.js';

const shotLines = (program) => program.stdout.match(/^.* fires at .*$/gm);

describe('two programs', () => {
  test('play a whole game from scripts, and then a rematch on the same connection', async () => {
    const { host, folder, invitation } = await hostProgram();
    const relay = await Relay.before(invitation);
    const guestFolder = scratchFolder();
    const code = invitation.code.toLowerCase().replaceAll('-', '');
    const guest = new Piped(joinArgs({ address: relay.address, code }, guestFolder));
    host.send(...FLEETS[0], ...SHOTS[0], 'rematch');
    guest.send(...FLEETS[1], ...SHOTS[1].slice(0, 4), 'rematch');

    await guest.sees(/a 5x5 grid[^]*You are Ben\./);
    await host.sees(/Ann wins: Ben's fleet is sunk\.\nVerified: Ben's fleet was legal/);
    await guest.sees(/Ann wins: Ben's fleet is sunk\.\nVerified: Ann's fleet was legal/);
    await guest.sees(/Ann's fleet: Patrol Boat A1-B1 \(sunk\), Dinghy E5\./);
    expect(shotLines(host)).toHaveLength(9);
    const fromTheOtherSide = (line) =>
      line.replace(/You sank a|They sank your/, (who) =>
        who === 'You sank a' ? 'They sank your' : 'You sank a',
      );
    expect(shotLines(guest)).toEqual(shotLines(host).map(fromTheOtherSide));
    expect(host.stdout).not.toMatch(/not connected/);

    host.send('random');
    guest.send('random');
    await guest.sees(/Ben to fire/);
    await host.sees(/Waiting for Ben to fire/);
    host.send('resign', 'quit');
    await guest.sees(/Ben wins: Ann resigned\.\nVerified[^]*Ann has quit\.\n/);
    guest.child.stdin.end();
    expect(await Promise.all([host.exited, guest.exited])).toEqual([0, 0]);
    expect(host.stderr + guest.stderr).toBe('');
    expect(relay.passed.filter(({ type }) => type === 'hello')).toHaveLength(1);

    const paths = [folder, guestFolder].flatMap(savePaths);
    const mode = process.platform === 'win32' ? 0o666 : 0o600;
    expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual(Array(4).fill(mode));
  });

  test('show no unhit ship and no salt to the other side before the reveal', async () => {
    const { host, folder, invitation } = await hostProgram();
    const relay = await Relay.before(invitation);
    const folders = [folder, scratchFolder()];
    const guest = new Piped(joinArgs({ ...invitation, address: relay.address }, folders[1]));
    host.send(...FLEETS[0], 'C3', 'E1');
    guest.send(...FLEETS[1], 'A1', 'D2');
    await host.sees(/Ben fires at D2: miss/);
    await guest.sees(/Ben fires at D2: miss/);

    const saves = folders.map((one) => savesIn(one)[0]);
    const cellsIn = (data) => new Set(JSON.stringify(data).match(/\b[A-E][1-5]\b/g));
    expect(cellsIn(relay.passed)).toEqual(new Set(['C3', 'E1', 'A1', 'D2']));
    for (const [seat, save] of saves.entries()) {
      expect(save.fleets).toEqual(FLEETS.with(1 - seat, [null, null]));
      expect(cellsIn({ ...save, fleets: [] })).toEqual(cellsIn(relay.passed));
      expect(JSON.stringify([relay.passed, saves[1 - seat]])).not.toContain(save.network.salt);
    }
  });

  test('draw fleets, salts and codes afresh, whatever the seed', async () => {
    const hosts = await Promise.all(
      [1, 2].map(() => hostProgram(['--rules', 'torpedo', '--seed', '7'])),
    );
    const [first, second] = hosts.map(({ folder }) => savesIn(folder)[0]);
    expect(first.seed).toBeNull();
    expect(first.fleets[0]).not.toEqual(second.fleets[0]);
    for (const key of ['salt', 'code', 'game']) {
      expect(first.network[key]).not.toBe(second.network[key]);
    }
  });
});

test('a local game loads neither TLS nor anything else of the network', async () => {
  const folder = scratchFolder();
  const [probe, report] = ['probe.mjs', 'loaded.txt'].map((name) => join(folder, name));
  writeFileSync(
    probe,
    `import { writeFileSync } from 'node:fs';
     process.on('exit', () => writeFileSync(${JSON.stringify(report)}, process.moduleLoadList.join('\\n')));`,
  );
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(probe)}` };
  const loaded = () => readFileSync(report, 'utf8');

  const local = await run(['new', '--vs', 'easy', '--saves', folder], ['random', 'A1'], env);
  expect(local.stdout).toContain('Player 1 fires at A1');
  expect(loaded()).not.toMatch(/^NativeModule tls$/m);

  const { host } = await hostProgram(SMALL_GAME, folder, env);
  host.child.stdin.end();
  await host.exited;
  expect(loaded()).toMatch(/^NativeModule tls$/m);
});

import { spawnSync } from 'node:child_process';
import dgram from 'node:dgram';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { PROGRAM } from '../../../../scripts/bundle.js';
import { ROOT } from '../../../../scripts/dependencies.js';
import { cleanEnvironment } from '../../../../scripts/environment.js';
import { nodeOptions } from '../../../../src/io/network/carriers/hyperdht.js';
import { run, scratchFolder } from '../../../support/program.js';
import { hostOnline, hostPort, privateDht } from '../support/online.js';
import { savesIn } from '../support/programs.js';
import { LOOPBACK } from '../support/wire.js';

const dht = privateDht();
const CODE = 'ACDE'.repeat(5);

// Only the options are looked at: no node is made from them.
describe('BATTLESHIP_BOOTSTRAP', () => {
  test('leaves hyperdht its public network only when it is unset', () => {
    expect(nodeOptions(undefined).value).toEqual({ ephemeral: true });
  });

  test.each([
    ['none', 'DHT_OFF'],
    [' NONE ', 'DHT_OFF'],
    ['', 'BAD_BOOTSTRAP'],
    [',', 'BAD_BOOTSTRAP'],
    ['false', 'BAD_BOOTSTRAP'],
    ['127.0.0.1', 'BAD_BOOTSTRAP'],
    ['127.0.0.1:1,oops', 'BAD_BOOTSTRAP'],
  ])('%j allows no node at all', (variable, error) => {
    expect(nodeOptions(variable)).toEqual({ ok: false, error });
  });

  test('keeps a node on loopback when its whole network is there', () => {
    const bootstrap = [1, 2].map((port) => ({ host: LOOPBACK, port }));
    const local = nodeOptions('127.0.0.1:1, 127.0.0.1:2').value;
    expect(local).toEqual({ ephemeral: true, bootstrap, host: LOOPBACK });
    expect(nodeOptions('127.0.0.1:1,dht.example:2').value).not.toHaveProperty('host');
  });

  test.each([
    ['host', '--online'],
    ['join', CODE],
  ])('set to none, refuses %s %s', async (...words) => {
    const folder = scratchFolder();
    const { status, stderr } = await run([...words, '--saves', folder]);
    expect([status, savesIn(folder)]).toEqual([1, []]);
    expect(stderr).toMatch(/BATTLESHIP_BOOTSTRAP turns the public network off/);
  });
});

test('both sides are told when the DHT does not answer', async () => {
  const silent = dgram.createSocket('udp4').bind(0, LOOPBACK).unref();
  await once(silent, 'listening');
  const env = { BATTLESHIP_BOOTSTRAP: hostPort({ host: LOOPBACK, port: silent.address().port }) };
  const { host, words } = await hostOnline([], env);
  const message = /The public network did not answer\..*UDP is blocked.*--relay/;
  expect((await run([...words, '--saves', scratchFolder()], [], env)).stderr).toMatch(message);
  await host.sees(message);
  silent.close();
});

describe('an installed copy', () => {
  const SPY = `process.on('exit', () =>
    console.log('Loaded:', Object.keys(require.cache).some((path) => path.includes('hyperdht'))))`;

  function install(withHyperdht, setUp = '') {
    const folder = scratchFolder();
    cpSync(dirname(PROGRAM), join(folder, 'dist'), { recursive: true });
    writeFileSync(join(folder, 'spy.cjs'), `${SPY};${setUp}`);
    mkdirSync(join(folder, 'node_modules'));
    const hyperdht = join('node_modules', 'hyperdht');
    if (withHyperdht) symlinkSync(join(ROOT, hyperdht), join(folder, hyperdht), 'junction');
    const program = ['--require', join(folder, 'spy.cjs'), join(folder, 'dist', basename(PROGRAM))];
    return (words) =>
      spawnSync(process.execPath, [...program, ...words.split(' '), '--saves', scratchFolder()], {
        env: cleanEnvironment(dht),
        encoding: 'utf8',
      });
  }

  test('loads hyperdht for an online game, and for no other', () => {
    const battleship = install(true);
    expect(battleship('host --online').stdout).toMatch(/battleship join[^]*Loaded: true/);
    expect(battleship('host --listen 127.0.0.1 --port 0').stdout).toContain('Loaded: false');
    expect(battleship('new').stdout).toContain('Loaded: false');
  });

  test('whose hyperdht does not load is not told to install it', () => {
    const tooOld = `process.dlopen = () => { throw new Error('GLIBC_2.33 not found'); }`;
    const { stderr } = install(true, tooOld)('host --online');
    expect(stderr).toMatch(/^The package hyperdht has no build for this system.*--relay public/);
  });

  test('without hyperdht says what is missing, and still hosts at an address', () => {
    const battleship = install(false);
    expect(battleship('host --online')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/The package hyperdht is missing.*optional packages/),
    });
    expect(battleship('host --listen 127.0.0.1 --port 0').stdout).toContain('battleship join');
  });
});

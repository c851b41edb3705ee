import { expect, test } from '@jest/globals';
import { DEFAULT_SETTINGS } from '../../../src/session/settings.js';
import { hostFromForm, joinFromForm } from '../../../src/ui/forms/network.js';
import { Piped, scratchFolder } from '../../support/program.js';
import { LOOPBACK } from './support/wire.js';

const CODE = 'ACDE-ACDE-ACDE-ACDE-ACDE';

/** Gives back what it was asked, and opens nothing. */
const games = {
  settings: { current: () => DEFAULT_SETTINGS, change: () => null },
  network: { join: async (options) => options },
};

test.each([
  `battleship join localhost:80 ${CODE}`,
  `  $ npm start -- join localhost:80 ${CODE} `,
  `localhost:80 ${CODE.toLowerCase().replaceAll('-', ' ')}`,
])('the invitation %j is understood', async (invitation) => {
  expect(await joinFromForm(games, { invitation, guest: 'Ben' })).toEqual({
    address: { host: 'localhost', port: 80 },
    code: 'ACDE'.repeat(5),
    name: 'Ben',
  });
});

test.each([
  [joinFromForm, { invitation: '' }, /Give both parts/],
  [joinFromForm, { invitation: `localhost ${CODE}` }, /not an ADDRESS:PORT/],
  [joinFromForm, { invitation: 'localhost:80 ACDE' }, /20 characters, not 4/],
  [hostFromForm, { port: '99999' }, /not a port/],
  [hostFromForm, { listen: 'my machine' }, /not an address/],
])('%p refuses %j', async (submit, values, error) => {
  expect((await submit(games, values)).error).toMatch(error);
});

test('a game is hosted and joined from the main menu', async () => {
  const [host, guest] = [1, 2].map(() => new Piped(['--saves', scratchFolder()]));
  host.send('host', 'torpedo-race', 'Ann', '2', LOOPBACK, '0');
  const [line] = await host.sees(/^battleship join .*\n/m);
  guest.send('join', line.trim(), 'Ben', 'T20');
  await host.sees(/Ben fires at T20/);
  expect(guest.stdout).toContain('Torpedo race: a 20x20 grid');
  guest.send('home');
  await host.sees(/Ben has quit/);
});

import { expect, it } from '@jest/globals';
import { KEY, launch } from '../support/full-screen.js';
import { scratchFolder } from '../support/program.js';

const RULES = '--size 5x5 --fleet 2 --shots single --no-animation';

it('plays across two terminals, through a quit, to a verified result and a rematch', async () => {
  const [hostSaves, guestSaves] = [scratchFolder(), scratchFolder()];
  const host = await launch(hostSaves, `host --listen 127.0.0.1 --port 0 --names Ann ${RULES}`);
  const [line] = await host.sees(/battleship join 127\.0\.0\.1:\d+ [\w-]+/);
  expect(host.screen.modes.mouseTrackingMode).toBe('none');

  let guest = await launch(guestSaves, '');
  guest.send(
    KEY.down.repeat(4),
    KEY.enter,
    `\x1b[200~${line}\x1b[201~`,
    KEY.down,
    'Ben',
    KEY.enter,
  );
  await Promise.all([host, guest].map((side) => side.sees(/Ann vs Ben[^]*online/)));
  await host.press('\r5', 'Waiting for Ben to place their fleet.');
  await guest.press(`${KEY.down}\r5`, 'Waiting for Ann to fire.');
  await host.sees('Ann to fire');
  await host.press('a2\r', 'Ann fires at A2: hit.');

  await guest.sees('Ben to fire');
  guest.send('q');
  await host.sees(/Ben has quit[^]*offline/);
  guest = await launch(guestSaves, 'resume');
  await guest.sees('online');
  await guest.press('1e5\r', 'Ben fires at E5: miss.');
  await host.sees('Ann to fire');
  host.send(KEY.right, KEY.enter);
  await host.sees(/Verified: Ben[^]*Ann wins/);
  await guest.sees(/Verified: Ann[^]*Ann wins/);

  await guest.press('r', 'Waiting for Ann to accept the rematch.');
  await host.sees('Ben offers a rematch.');
  host.send('r');
  await Promise.all([host, guest].map((side) => side.sees(/0 of 1 placed/)));
});

it('says what to try when joining fails, and keeps the form', async () => {
  const host = await launch(scratchFolder(), `host --listen 127.0.0.1 --port 0 ${RULES}`);
  const [, address] = await host.sees(/join (\S+)/);
  const guest = await launch(scratchFolder(), '');
  guest.send(KEY.down.repeat(4), KEY.enter, `${address} ${'A'.repeat(20)}`, KEY.enter, KEY.enter);
  await guest.sees(/What a friend sent[^]*Check the code/);
  expect(host.text).toContain('Waiting for a friend to join.');
});

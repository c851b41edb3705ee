import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { privateDht } from '../io/network/support/online.js';
import { firedIn, KEY, launch } from '../support/full-screen.js';
import { scratchFolder } from '../support/program.js';

const dht = privateDht();

const RULES = '--size 5x5 --fleet 2 --shots single --no-animation';

it('invites by a copied line, and chats through a whole game without a stray shot', async () => {
  const [hostSaves, tools] = [scratchFolder(), scratchFolder()];
  for (const tool of ['xsel', 'pbcopy'])
    writeFileSync(`${tools}/${tool}`, `#!/bin/sh\ncat > '${tools}/clipboard'\n`, { mode: 0o755 });
  const env = { env: { ...dht, PATH: `${tools}:${process.env.PATH}` } };
  const host = await launch(hostSaves, `host --online --names Ann,Ben ${RULES}`, env);
  const [line] = await host.sees(/battleship join [\w-]+/);
  expect(host.text).toContain('The public network sees your address, and never the game.');
  await host.press('c', 'Copied');
  expect(readFileSync(`${tools}/clipboard`, 'utf8')).toBe(line);
  expect(host.output).toContain(`\x1b]52;c;${btoa(line)}`);
  const guest = await launch(scratchFolder(), line.replace('battleship', '--no-animation'), env);
  await Promise.all([host, guest].map((side) => side.sees('● online')));

  // The battle begins under Ann's open line, and the rest of it is still only text.
  await host.press('\r5', 'Waiting for Ben');
  await host.press('/try ', 'Say: try');
  await guest.press('/hello\r', 'You say: hello');
  guest.send(`${KEY.down}\r5`);
  await host.sees(/Ben says: hello[^]*Say: try.*Your turn/);
  await host.press('c4 q\r', 'Ann to fire');
  await guest.sees('Ann says: try c4 q');

  // A second Enter is no shot. A line that comes, or is begun, leaves a typed position alone.
  await host.press('/b2\r\r', 'You say: b2');
  await host.press('a', 'at: a');
  await guest.press('/2\r', 'You say: 2');
  await host.sees(/Ben says: 2[^]*at: a_/);
  await host.press('/never mind', 'Say: never mind');
  await host.press(KEY.escape, 'at: a_');
  await guest.press('e4\r', 'not your turn');
  await host.press('2\r', 'Ann fires at A2: hit.');
  await guest.sees('Ben to fire');
  expect(guest.text).not.toContain('not your turn');

  await host.press(KEY.escape, 'Mute chat');
  await guest.press('/over here\r', 'You say: over here');
  await host.sees(/^ *Ben says: over here[^]*Mute chat/);
  await host.press(`${KEY.down.repeat(2)}\r/`, 'they are muted');
  await guest.press('/boo\r', 'You say: boo');
  guest.send('e5\r');
  await host.sees('Your turn');
  expect(host.text).not.toContain('boo');
  await host.press(KEY.up.repeat(9), /Ben says: hello[^]*↓ 4 later lines/);
  await host.press(KEY.escape, 'Ann to fire');
  host.send('b2\r');
  await Promise.all([host, guest].map((side) => side.sees('Verified')));
  await host.press('/good game\r', 'You say: good game');
  await guest.sees('Ann says: good game');
  expect(firedIn(hostSaves)).toEqual(['A2', 'E5', 'B2']);

  // A long line shows whole above an open chat line.
  host.send(`/first, ${'well played, '.repeat(14)}friend\r`);
  await guest.sees(/Ann says: first/);
  await guest.press('/', /Ann says: first[^]*played,\s+friend[^]*Say:/);
  await guest.press(KEY.escape, 'rematch');

  guest.send('4');
  await host.sees('Ben has quit');
  await host.press('/still there?\r', /Not sent: Ben is not connected\.[^]*Say.*still there\?/);
});

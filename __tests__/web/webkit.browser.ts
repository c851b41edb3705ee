import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect, test } from '@jest/globals';
import { findControl, findProgram } from '../../scripts/page/browser.js';
import { cellsOf, parseShip } from '../../src/game/ship.js';
import { formatCell } from '../../src/game/cell.js';
import { served, until, writePage } from '../support/browser.js';
import { unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';

// Debian has these as webkit2gtk-driver, xvfb and xauth.
const hasWebKit = ['WebKitWebDriver', 'xvfb-run'].every(findProgram);

/** The driver cannot be asked to pick a port. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Gives `work` the way to send WebDriver's commands. */
async function inWebKit(work) {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: scratchFolder() },
  });
  const post = async (path: string, body: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
    const { sessionId } = await post('/session', { capabilities: {} });
    await work((path: string, body = {}) => post(`/session/${sessionId}${path}`, body));
  } finally {
    process.kill(-driver.pid!);
  }
}

(hasWebKit ? test : test.skip)('WebKit plays a whole game, and copies a challenge', async () =>
  served(await writePage(), (address) =>
    inWebKit(async (send) => {
      const evaluate = (script, ...args) =>
        send('/execute/sync', { script: `return (${script})(...arguments)`, args });
      const text = () => evaluate(() => document.body.innerText);
      const sees = (words: string) => until(async () => (await text()).includes(words), text);
      const pathOf = async (role: string, name: string) =>
        `/element/${
          Object.values(
            await until(
              () => evaluate(findControl, role, name),
              async () => `${name} on ${await text()}`,
            ),
          )[0]
        }`;
      const click = async (name: string, role = 'button') =>
        send(`${await pathOf(role, name)}/click`);
      // By a key, since a second click so soon on the same spot would be a double tap.
      const enter = async (name: string) =>
        send(`${await pathOf('button', name)}/value`, { text: '\uE007' });

      await send('/url', { url: address });
      await click('Play the computer');
      await click('Shuffle');
      await enter('Use this fleet');
      await sees('to fire');
      const saved = await evaluate(
        () => Object.entries(localStorage).find(([key]) => key.includes('/games/'))![1],
      );
      const ships = JSON.parse(saved).fleets[1].flatMap((one) =>
        cellsOf(unwrap(parseShip(one))).map(formatCell),
      );
      for (const cell of ships) {
        await click(`${cell},`, 'gridcell');
        await click(`Fire at ${cell}`);
      }
      await sees('You beat');
      // The coach works in a worker.
      await sees('Skill');

      for (const name of [
        'Home',
        'Play a friend',
        'Send a challenge',
        'Start',
        'Shuffle',
        'Use this',
      ])
        await enter(name);
      await sees('Send your friend');
      await click('Copy');
      await sees('Copied.');
      // WebKit refuses lasting storage, and there are now two games to lose.
      for (const name of ['Home', 'Close', 'Play a friend']) await enter(name);
      const box = await pathOf('textbox', 'What a friend sent');
      await send(`${box}/value`, { text: '\uE009v' });
      const pasted = await until(
        () => evaluate(() => document.querySelector('#game input')!.value),
        text,
      );
      expect(pasted).toMatch(new RegExp(`^${address}#BS0\\w+$`));
    }),
  ),
);

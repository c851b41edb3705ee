import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { served, until, useBrowser } from '../support/browser.js';
import { run, scratchFolder } from '../support/program.js';

const open = useBrowser('chrome');

test('a site can be installed, takes an update on the next visit, and plays offline', async () => {
  const index = join(scratchFolder(), 'index.html');
  expect(await run(['page', '--site', join(index, '..')])).toMatchObject({ status: 0 });
  await served(pathToFileURL(index).href, async (address, stop) => {
    const ownFiles = new RegExp(`^${address}(sw\\.js|manifest\\.json|icon-\\d+\\.png)?$`);
    const tab = await open(address, { ownFiles, settings: { setup: { vs: 'hard', first: '2' } } });
    await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const session = await tab.page.createCDPSession();
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    // A test's profile is a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    writeFileSync(index, readFileSync(index, 'utf8').replace('<title>', '<title>Newer '));
    await tab.page.reload();
    expect(await tab.page.title()).toBe('Newer Battleship');
    await until(() =>
      tab.page.evaluate(async () =>
        (await (await caches.match('/'))!.text()).includes('<title>Newer'),
      ),
    );

    stop();
    await tab.page.reload();
    expect(await tab.page.title()).toBe('Newer Battleship');
    for (const name of ['Play the computer', 'Shuffle', 'Use this']) await tab.tap(name);
    await tab.sees('Computer fires at');
  });
});

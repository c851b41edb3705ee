import { expect, it } from '@jest/globals';
import { decodeSave } from '../../src/io/storage/save-format.js';
import { Autosave } from '../../src/session/match/autosave.js';
import { remoteMatch } from '../../src/session/modes/battle.js';
import { Screens } from '../support/app.js';
import { unwrap } from '../support/games.js';
import { fixture } from '../support/saves.js';

const CODE = 'ACDE'.repeat(5);
const at = (host) => ({ host, port: 27185 });

/** A host's screen, with the network's part played by its view alone. */
function inviting(invitation, problem = null, size = {}) {
  const view = {
    ...{ link: 'inviting', problem, verdict: null, rematch: null },
    invitation: { code: CODE, address: null, otherAddresses: [], relay: null, ...invitation },
    chat: { lines: [], muted: false },
  };
  return new Screens((_, store) => {
    const saved = unwrap(decodeSave('host', JSON.parse(fixture('network/host'))));
    const match = remoteMatch(new Autosave(store, saved, 'loaded'), { view: () => view });
    return { screen: 'game', match };
  }, size);
}

it('offers each address in turn, and copies the one on show', async () => {
  const screens = inviting({ address: at('10.0.0.5'), otherAddresses: [at('2001:db8::5')] });
  expect(screens.text).toMatch(/join 10\.0\.0\.5:27185[^]*Tab address 1 of 2/);
  expect(screens.text).not.toContain('public network');
  screens.type('\t', 'c');
  expect(await screens.wait()).toContain('Copied');
  expect(screens.copied).toEqual([
    'battleship join "[2001:db8::5]:27185" ACDE-ACDE-ACDE-ACDE-ACDE',
  ]);
  expect(screens.press('\t')).toContain('join 10.0.0.5');
  expect(screens.text).not.toContain('Copied');
  screens.hasClipboard = false;
  screens.press('c');
  expect(await screens.wait()).toContain('asked to copy');
  expect(screens.text).not.toMatch(/copied/i);
});

it('keeps the whole line, who sees what and the failed step on the smallest terminal', () => {
  const problem =
    'The relay relay.example:4001 cannot be reached (ECONNREFUSED). Check its address.';
  const screens = inviting({ relay: { host: 'relay.example', port: 4001 } }, problem, {
    width: 40,
    height: 16,
  });
  const text = screens.text.replace(/\s+/g, ' ');
  expect(text).toContain('battleship join ACDE-ACDE-ACDE-ACDE-ACDE --relay relay.example:4001');
  expect(text).toContain('sees your address, and never the game.');
  expect(text).toContain(problem);
});
